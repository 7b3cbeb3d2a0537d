#include "tool/jobs/replay/debug.h"

#include <unistd.h>

#include "board/helpers/error.h"
#include "board/helpers/shell.h"
#include "harness/generate/codec.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "tool/jobs/built_in.h"
#include "tool/jobs/fuzz/engine_rig.h"
#include "tool/os/installation.h"
#include "tool/subjects/engine/engine_protocol.h"
#include "tool/subjects/engine/native_engine.h"

namespace fuzz2048 {
namespace {

struct Breakpoint {
    std::string function;
    std::size_t calls_before = 0;
};

void run_gdb(Command command, const Path& input, const Breakpoint& stop, const Words& more = {}) {
    // Then gdb stops where a sanitizer reports.
    command.environment.insert(
        command.environment.end(),
        {"ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:verify_asan_link_order=0",
         "UBSAN_OPTIONS=abort_on_error=1"});
    Words script = gdb_script_for(command);
    script.insert(script.begin(), {"set confirm off"});
    script.insert(script.end(), more.begin(), more.end());
    script.push_back("tbreak " + stop.function);
    if (stop.calls_before > 0) script.push_back(fmt::format("ignore $bpnum {}", stop.calls_before));
    script.push_back(fmt::format("run {} < {}",
                                 shell_command({command.words.begin() + 1, command.words.end()}),
                                 shell_word(input.string())));
    const Scratch scratch;
    write_file(scratch.path() / "script", joined(script, "\n") + '\n');
    // Not under the warden, since gdb needs the terminal's Ctrl-C.
    if (std::system(shell_command({find_tool({"gdb"}, "gdb"), "-q", "-x", scratch.path() / "script",
                                   command.words.front()})
                        .c_str()) < 0)
        throw Error("cannot start gdb");
}

void run_pdb(const Command& command) {
    Process process(command, {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO});
    process.wait({});
}

Breakpoint start_of_built_in(const Finding& finding) {
    const std::string& name = finding.subject.name;
    const bool is_search = finding.question().is_search();
    if (name.starts_with("planted ")) return {"fuzz2048::Model::answer"};
    if (name.starts_with("the ")) return {"fuzz2048::check_built_ins"};
    return {fmt::format("fuzz2048::{}::{}", replaced(name, "-", "_"),
                        is_search        ? "search"
                        : name == "spec" ? "moved"
                                         : "move"),
            finding.mismatch.question};
}

/// A `merge` is called for each line, so it is stopped at the first that went wrong.
Breakpoint start_of_engine(const Finding& finding, bool merges) {
    if (finding.moment) {
        const std::size_t moves = finding.moment->script->moves.size();
        return moves == 0 ? Breakpoint{"fuzz2048_new_game"}
                          : Breakpoint{"fuzz2048_play", moves - 1};
    }
    if (!merges) return {"fuzz2048_move", finding.mismatch.question};
    Breakpoint stop{"fuzz2048_merge"};
    for (const Question& earlier : std::span(finding.questions).first(finding.mismatch.question))
        stop.calls_before += earlier.board.shape().lines(earlier.direction());
    const Direction direction = finding.question().direction();
    const Board right = spec::moved(finding.question().board, direction);
    for (int line = 0;
         finding.actual_board.shape() == right.shape() &&
         line + 1 < right.shape().lines(direction) &&
         line_of(right, direction, line) == line_of(finding.actual_board, direction, line);
         ++line)
        ++stop.calls_before;
    return stop;
}

std::string requests_of(const Finding& finding) {
    std::string requests;
    if (finding.moment) {
        requests = write_start({finding.moment->shape, finding.moment->script->seed});
        for (Direction direction : finding.moment->script->moves) requests += write_play(direction);
        return requests;
    }
    for (const Question& question :
         std::span(finding.questions).first(finding.mismatch.question + 1))
        requests += write_request(question);
    return requests;
}

Path kept_input(std::string_view text, const RunOptions& options) {
    Path path = options.out / "debug" / (digest_of(text).substr(0, 8) + ".in");
    write_file(path, text);
    return path;
}

/// The arguments of a command whose files lie in a folder that will be gone, as Java's classes do.
/// That folder is copied to where the printed command will find it.
std::string arguments_with_copy(Words command, const Path& folder, const std::string& subject,
                                const RunOptions& options) {
    const Path kept = absolute(options.out / "debug" / digest_of(subject).substr(0, 8));
    if (!is_empty(folder))
        copy(folder, kept,
             std::filesystem::copy_options::recursive |
                 std::filesystem::copy_options::overwrite_existing);
    for (std::string& word : command) word = replaced(word, folder.string(), kept.string());
    return shell_command({command.begin() + 1, command.end()});
}

std::string command_for(const EngineRig& rig, const Path& input, const RunOptions& options) {
    const Language* language = language_of(rig.source.adapter);
    if (language == nullptr)
        return fmt::format("{} < {}  # under your debugger", rig.source.command,
                           shell_word(input.string()));
    return replaced(
        replaced(std::string(language->debug), "{input}", shell_word(input.string())), "{file}",
        arguments_with_copy(rig.build.serve.words, rig.scratch.path(), rig.source.name(), options));
}

}  // namespace

void debug_built_in(const Finding& finding, const std::string& plant) {
    if (finding.moment)
        throw Error("a fault that is planted in whole games has no code of its own to debug");
    const Scratch scratch;
    const Path input = scratch.path() / "input";
    const Words sources{"directory " + support_file("source").string()};
    if (finding.questions.empty()) {
        write_file(input, finding.text.input);
        run_gdb({{target_broken_by(finding, {plant}).value().binary, input}}, input,
                {"LLVMFuzzerTestOneInput"}, sources);
        return;
    }
    const Domain& domain = fuzzed_domain_of(finding.question());
    write_file(input, encode(finding.questions, domain));
    if (decode(read_file(input), domain) != finding.questions)
        throw Error("{} is larger than any case that the fuzz targets take", finding.path);
    run_gdb(
        {{support_file("fuzz-replay"), domain.searches() ? "solve" : "move", input},
         {"FUZZ2048_PLANT=" + plant, "LLVM_PROFILE_FILE=" + (scratch.path() / "counts").string()}},
        input, start_of_built_in(finding), sources);
}

std::string debug_program(const Finding& finding, const Solution& solution, const Judging& judging,
                          const RunOptions& options) {
    const std::string text = judging.problem->write_input(finding.questions);
    const Build build =
        Candidate(solution, judging, 1).build_to_debug(finding.kind() == Kind::UndefinedBehaviour);
    const Language* language = build.language;
    if (language == nullptr || !language->debug.empty()) {
        const std::string input = shell_word(kept_input(text, options).string());
        if (language == nullptr)
            return fmt::format(
                "{} < {}  # under your debugger",
                solution.command.empty() ? shell_command(build.run) : solution.command, input);
        const std::string file =
            language->syntax == Syntax::Java
                ? arguments_with_copy(build.run, build.folder->path(), solution.name(), options)
                : shell_word(as_operand(solution.path));
        return replaced(replaced(std::string(language->debug), "{input}", input), "{file}", file);
    }
    const Scratch scratch;
    const Path input = scratch.path() / "input";
    write_file(input, text);
    Command command{build.run, build.environment, scratch.path(), build.sandbox};
    command.use_scratch(scratch.path());
    if (language->is_c_or_cpp()) {
        run_gdb(command, input, {"main"}, {"directory " + build.copy.parent_path().string()});
    } else {
        command.words.insert(command.words.end() - 1, support_file("runners/debug.py"));
        command.words.insert(command.words.end(), {absolute(solution.path), input});
        run_pdb(command);
    }
    return "";
}

std::string debug_engine(const Finding& finding, const EngineSource& source,
                         const RunOptions& options) {
    EngineRig rig(source.built_for(EngineSource::Purpose::Debugging));
    const std::string requests = requests_of(finding);
    if (!is_c_or_cpp(source.adapter) && source.syntax() != Syntax::Python)
        return command_for(rig, kept_input(requests, options), options);
    const Path input = rig.scratch.path() / "requests";
    write_file(input, requests);
    Command command = rig.build.serve;
    if (source.syntax() == Syntax::Python) {
        command.environment.push_back("FUZZ2048_DEBUG=" + input.string());
        run_pdb(command);
    } else {
        run_gdb(command, input, start_of_engine(finding, rig.only_merges(finding)));
    }
    return "";
}

}  // namespace fuzz2048
