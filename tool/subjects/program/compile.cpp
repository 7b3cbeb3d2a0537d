#include "tool/subjects/program/compile.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "tool/languages/source.h"
#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"
#include "tool/os/machine.h"
#include "tool/subjects/program/cache.h"

namespace fuzz2048 {
namespace {

constexpr const char* kComplaintFile = "tolerated.txt";

std::string first_error_in(std::string_view output) {
    for (std::string_view line : lines_of(output)) {
        if (contains(line, "undefined reference"))
            return std::string(line.substr(line.find("undefined reference"), 160));
        if (contains(line, "error") || contains(line, "Error"))
            return std::string(trimmed(line).substr(0, 160));
    }
    return std::string(trimmed(first_lines(output, 1)).substr(0, 160));
}

/// No other standard of the language would mend these.
bool lacks_a_file(const ToolRun& run) {
    return contains(run.output, "No such file") || contains(run.output, "undefined reference");
}

/// Nor would any compiler mend a missing semicolon or brace.
bool has_syntax_error(const ToolRun& run) {
    const std::string error = first_error_in(run.output);
    return contains(error, "error: expected") &&
           (contains(error, "‘;’") || contains(error, "end of input"));
}

/// Leaves out the errors that Visual Studio would not give, and those that only imitating it
/// causes.
std::string complaint_of(const ToolRun& strict, const ToolRun& lenient) {
    const auto lines = lines_of(strict.output);
    const auto shared = std::find_if(lines.begin(), lines.end(), [&](std::string_view line) {
        return contains(line, "error: ") && !contains(line, "ld returned") &&
               contains(lenient.output, line);
    });
    return shared == lines.end() ? lenient.output
                                 : strict.output.substr(shared->data() - strict.output.data());
}

ToolRun attempt(const Compilation& job, const Path& folder, std::string_view command) {
    Words words = filled(command, job.blanks);
    if (!job.links_statically) std::erase(words, "-static");
    words.insert(words.end(), job.more_words.begin(), job.more_words.end());
    ToolRun run = job.run_step(words, folder);
    if (!run.status) throw BuildFailure(Remark("error.compiler-hangs", job.name), job.language);
    return run;
}

void supply_visual_studio(const Compilation& job, const Path& folder) {
    const Path copy = job.blanks.at("{source}");
    write_file(folder / copy, with_int_main(job.files.at(copy)));
    for (const char* header : {"stdafx.h", "pch.h", "conio.h", "tchar.h", "windows.h", "Windows.h"})
        write_file(folder / header, "");
}

}  // namespace

Words filled(std::string_view command, const Blanks& blanks) {
    Words words;
    for (std::string_view pattern : words_of(command)) {
        std::string word(pattern);
        for (const auto& blank : blanks)
            word = replaced(std::move(word), blank.first, blank.second);
        words.push_back(std::move(word));
    }
    return words;
}

std::string Compilation::compiler_key() const {
    return toolchain_for(language).identity;
}

std::string Compilation::recipe() const {
    if (!sandbox) return "";
    std::string all = fmt::format("{} {} {} {}", compiler_key(), sandbox->abi > 0, links_statically,
                                  joined(more_words, " "));
    for (const auto& commands : {language.builds, language.lenient_builds}) {
        for (std::string_view command : commands) all += joined(filled(command, blanks), " ");
    }
    const Path runners = support_file("runners");
    for (const Path& folder : {runners, runners.parent_path()}) {
        for (const Path& file : files_in(folder)) all += stamp_of(file);
    }
    for (const auto& [path, text] : files)
        all += fmt::format("{} {}\n{}", path.string(), text.size(), text);
    return all;
}

ToolRun Compilation::run_step(const Words& words, const Path& folder) const {
    // GCC adds the headers that it reads to this file. Go would start a thread for every core,
    // and a process for its telemetry.
    Command command{words,
                    {"LC_ALL=C.UTF-8", fmt::format("SUNPRO_DEPENDENCIES={}", kInputsFile),
                     "GO111MODULE=off", "GOMAXPROCS=4", "CGO_ENABLED=0", "GO_TELEMETRY_CHILD=2"},
                    folder,
                    sandbox};
    command.use_scratch(folder);
    if (sandbox || setting({"GOCACHE", "XDG_CACHE_HOME", "HOME"}).empty())
        command.environment.push_back("GOCACHE=" + (folder / kGoCache).string());
    ToolRun run = run_tool(command);
    if (interrupted()) throw Error(Remark("error.interrupted"));
    make_executable(folder / "program");
    return run;
}

void Compilation::run_in(const Path& folder) const {
    for (const auto& file : files) write_file(folder / file.first, file.second);
    const auto with_own_name = [&](const std::string& output) {
        return replaced(output.substr(0, 4000), blanks.at("{source}"),
                        Path(name).filename().string());
    };
    const ToolRun first = attempt(*this, folder, language.builds.front());
    if (first.succeeded()) return;
    const bool is_hopeless = has_syntax_error(first);
    for (std::string_view command : std::span(language.builds).subspan(1)) {
        if (!is_hopeless && !lacks_a_file(first) && attempt(*this, folder, command).succeeded())
            return;
    }
    std::string complaint = first.output;
    for (const std::string_view& command : language.lenient_builds) {
        if (is_hopeless) break;
        supply_visual_studio(*this, folder);
        const ToolRun lenient = attempt(*this, folder, command);
        if (lenient.succeeded())
            return write_file(folder / kComplaintFile, first_error_in(first.output));
        if (&command == language.lenient_builds.data()) complaint = complaint_of(first, lenient);
        if (lacks_a_file(lenient)) break;
    }
    complaint = with_own_name(complaint);
    if (contains(complaint, "Missing parentheses in call to 'print'"))
        throw SubmissionError(Remark("error.python2", name, first_error_in(complaint)));
    const Remark error("error.no-build", name, first_error_in(complaint),
                       trimmed(first_lines(complaint, 12)));
    if (sandbox && shows_refusal(error.flattened())) throw Error(with_refusal(error, true));
    throw BuildFailure(error, language);
}

std::optional<std::string> Compilation::complaint_in(const Path& folder) {
    return exists(folder / kComplaintFile) ? std::optional(read_file(folder / kComplaintFile))
                                           : std::nullopt;
}

}  // namespace fuzz2048
