#include "tool/languages/c/c.h"
#include "tool/languages/toolchain.h"

namespace fuzz2048 {
namespace {

constexpr const char* kEveryHeader = "bits/stdc++.h";

/// A header that fails to compile leaves only the file that passes on to the real one.
void precompile(const Compilation& job, Words words, const Path& folder) {
    write_file(folder / kEveryHeader, fmt::format("#include_next <{}>\n", kEveryHeader));
    write_file(folder / "all.h", fmt::format("#include <{}>\n", kEveryHeader));
    append(words, {"-c", "-x", "c++-header", "all.h", "-o", "all.gch"});
    if (job.run(words, folder).succeeded())
        rename(folder / "all.gch", (folder / kEveryHeader) += ".gch");
}

/// A folder for `-I`, or null. GCC passes over what lies there if it does not suit a compilation.
/// The header costs several builds, so it is made only when a machine meets it for the second time.
std::unique_ptr<BuildFolder> precompiled_header_for(const Compilation& job) {
    // The recorder's flags make a header of their own not worth its room.
    if (!job.sandbox || !contains(job.text, kEveryHeader) || job.purpose == Purpose::Watch)
        return nullptr;
    Words words = job.filled(fmt::format("{} {}", job.language.builds.front(), job.flags));
    std::erase_if(words, [](const auto& word) { return !word.starts_with('-') || word == "-o"; });
    words.insert(words.begin(), job.blanks.at("{tool}"));
    const std::string key = toolchain_for(job.language).identity + joined(words, " ");
    bool is_first = false;
    const BuildFolder mark("met " + key, [&](const Path& folder) {
        write_file(folder / "met", "");
        is_first = true;
    });
    if (is_first) return nullptr;
    return std::make_unique<BuildFolder>(
        key, [&](const Path& folder) { precompile(job, words, folder); });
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

/// All headers at once can clash with a program's own names, so they come second.
Words flags_like_visual_studio(const Compilation& job) {
    const std::string usual = " -fpermissive -I. -include {support}/visual_studio.h";
    if (job.language.name == "c") return {usual};
    return {usual, fmt::format(" -std=gnu++20 -include {}{}", kEveryHeader, usual)};
}

void compile_like_visual_studio(const Compilation& job, const ToolRun& strict, const Path& folder) {
    write_file(folder / job.blanks.at("{source}"), with_int_main(job.text));
    for (const char* header : {"stdafx.h", "pch.h", "conio.h", "tchar.h", "windows.h", "Windows.h"})
        write_file(folder / header, "");
    std::string complaint;
    for (const std::string& flags : flags_like_visual_studio(job)) {
        const ToolRun lenient =
            job.run_build(std::string(job.language.builds.front()) + flags, folder);
        if (lenient.succeeded())
            return write_file(folder / kToleratedErrorFile, first_error_in(strict.output));
        if (complaint.empty()) complaint = complaint_of(strict, lenient);
        if (lacks_a_file(lenient)) break;
    }
    job.refuse(complaint);
}

}  // namespace

void compile_with_gcc(Compilation job, const Path& folder) {
    const auto header = job.language.name == "c++" ? precompiled_header_for(job) : nullptr;
    if (header) {
        job.more_files.push_back("-I" + header->path().string());
        job.sandbox->readable.push_back(header->path());
    }
    const ToolRun first = job.run_build(job.language.builds.front(), folder);
    if (first.succeeded()) return;
    if (has_syntax_error(first)) job.refuse(first.output);
    for (std::string_view command : std::span(job.language.builds).subspan(1)) {
        if (!lacks_a_file(first) && job.run_build(command, folder).succeeded()) return;
    }
    compile_like_visual_studio(job, first, folder);
}

}  // namespace fuzz2048
