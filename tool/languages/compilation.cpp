#include "tool/languages/compilation.h"

#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"

namespace fuzz2048 {

std::string first_error_in(std::string_view output) {
    for (std::string_view line : lines_of(output)) {
        if (contains(line, "undefined reference"))
            return std::string(line.substr(line.find("undefined reference"), 160));
        if (contains(line, "error") || contains(line, "Error"))
            return std::string(trimmed(line).substr(0, 160));
    }
    return std::string(trimmed(first_lines(output, 1)).substr(0, 160));
}

Compilation::Compilation(const Source& source, const Language& language, Purpose purpose)
    : source(source),
      language(language),
      purpose(purpose),
      blanks{{"{support}", support_file("runners")},
             {"{original}", std::filesystem::current_path() / source.file()}},
      build{.language = &language} {}

void Compilation::use_toolchain() {
    blanks["{tool}"] = toolchain_for(language).tool;
    confine_to(toolchain_for(language).sandbox);
}

void Compilation::confine_to(Sandbox toolchain) {
    if (!source.is_confined()) return;
    for (const std::string& extra : source.extras) {
        const bool names_folder = extra.starts_with("-I") || extra.starts_with("-L");
        const Path path = extra.substr(names_folder ? 2 : 0);
        if (!path.empty()) toolchain.readable.push_back(path);
    }
    sandbox = std::move(toolchain);
}

Words Compilation::filled(std::string_view command) const {
    Words words;
    for (std::string_view word : words_of(command)) words.push_back(filled_in(word, blanks));
    return words;
}

std::string Compilation::recipe() const {
    if (!sandbox) return "";
    std::string all = fmt::format("{} {} {} {}", toolchain_for(language).identity, sandbox->abi > 0,
                                  joined(filled(flags), " "), joined(more_files, " "));
    for (std::string_view command : language.builds) all += joined(filled(command), " ");
    const Path runners = support_file("runners");
    for (const Path& folder : {runners, runners.parent_path()}) {
        for (const Path& file : files_in(folder)) all += stamp_of(file);
    }
    for (const auto& [path, bytes] : files)
        all += fmt::format("{} {}\n{}", path.string(), bytes.size(), bytes);
    return all;
}

ToolRun Compilation::run(const Words& words, const Path& folder) const {
    const bool is_engine = source.role == Origin::Engine;
    Command command{words, environment, is_engine ? "" : folder, sandbox};
    command.environment.emplace_back("LC_ALL=C.UTF-8");
    command.use_scratch(folder);
    ToolRun step = run_tool(command, is_engine ? 600 : 120);
    if (interrupted()) throw Error(Remark("error.interrupted"));
    if (!step.status)
        throw BuildFailure(Remark("error.compiler-hangs", source.name()), *build.language);
    make_executable(folder / "program");
    return step;
}

ToolRun Compilation::run_build(std::string_view command, const Path& folder) const {
    Words words = filled(fmt::format("{} {}", command, flags));
    append(words, more_files);
    return run(words, folder);
}

void Compilation::try_each_build(const Path& folder) const {
    Words complaints;
    for (std::string_view command : language.builds) {
        const ToolRun step = run_build(command, folder);
        if (step.succeeded()) return;
        complaints.push_back(step.output);
    }
    if (!complaints.empty()) refuse(complaints.front());
}

void Compilation::refuse(const std::string& output) const {
    const std::string complaint = replaced(output.substr(0, 4000), blanks.at("{source}"),
                                           Path(source.path).filename().string());
    if (language.refuse_old_version != nullptr)
        language.refuse_old_version(source.name(), complaint);
    const Remark error("error.no-build", source.name(), first_error_in(complaint),
                       trimmed(first_lines(complaint, 12)));
    const Remark with_advice = with_refusal(error, sandbox.has_value());
    if (with_advice != error || source.role == Origin::Engine) throw Error(with_advice);
    throw BuildFailure(error, *build.language);
}

}  // namespace fuzz2048
