#include "tool/jobs/replay/replay.h"

#include "board/helpers/shell.h"

namespace fuzz2048 {
namespace {

/// The arguments of a run whose files lie in a folder that will be gone, as Java's classes do.
/// That folder is copied to `kept`, where the printed command will find it.
std::string arguments_with_copy(const Build& build, const Path& kept) {
    using std::filesystem::copy_options;
    const Path& folder = build.folder->path();
    if (!is_empty(folder))
        copy(folder, kept, copy_options::recursive | copy_options::overwrite_existing);
    Words words(build.command.words.begin() + 1, build.command.words.end());
    for (std::string& word : words) word = replaced(word, folder.string(), kept.string());
    return shell_command(words);
}

std::string command_to_debug(const Source& source, const Build& build, const std::string& input,
                             const Path& folder) {
    const Path file = folder / (digest_of(input).substr(0, 8) + ".in");
    write_file(file, input);
    Blanks blanks{{"{input}", shell_word(file.string())},
                  {"{file}", shell_word(as_operand(source.path))}};
    if (build.language == nullptr)
        return fmt::format(
            "{} < {}  # under your debugger",
            source.command.empty() ? shell_command(build.command.words) : source.command,
            blanks["{input}"]);
    const bool is_engine = source.role == Origin::Engine;
    if (is_engine || contains(build.language->debug_command, "{arguments}"))
        blanks["{file}"] = blanks["{arguments}"] =
            arguments_with_copy(build, absolute(folder / digest_of(source.name()).substr(0, 8)));
    return filled_in(build.language->debug_command, blanks);
}

}  // namespace

std::string start_debugger(const Source& source, const Build& build, const std::string& input,
                           const Breakpoint& stop, const RunOptions& options) {
    if (build.language == nullptr || build.language->debug == nullptr)
        return command_to_debug(source, build, input, options.out / "debug");
    const Scratch scratch;
    write_file(scratch.path() / "input", input);
    Command command = build.command;
    command.use_scratch(scratch.path());
    if (source.role == Origin::Program) command.folder = scratch.path();
    build.language->debug(command, scratch.path() / "input", stop);
    return "";
}

}  // namespace fuzz2048
