#include "tool/languages/c/c.h"
#include "tool/languages/toolchain.h"

namespace fuzz2048 {
namespace {

constexpr const char* kEveryHeader = "bits/stdc++.h";

/// A header that fails to compile leaves only the file that passes on to the real one.
void precompile(const Compilation& compilation, Words words, const Path& folder) {
    write_file(folder / kEveryHeader, fmt::format("#include_next <{}>\n", kEveryHeader));
    write_file(folder / "all.h", fmt::format("#include <{}>\n", kEveryHeader));
    append(words, {"-c", "-x", "c++-header", "all.h", "-o", "all.gch"});
    if (compilation.run(words, folder).succeeded())
        rename(folder / "all.gch", (folder / kEveryHeader) += ".gch");
}

/// Gives a folder for `-I`, or null. GCC ignores the header if it does not suit a compilation.
/// It costs several builds, so it is made only when a machine needs it for the second time.
std::unique_ptr<BuildFolder> precompiled_header_for(const Compilation& compilation) {
    // A watched build gets none, since the recorder's flags would need a second, large header.
    if (!compilation.sandbox || !contains(compilation.text, kEveryHeader) ||
        compilation.purpose == Purpose::Watch)
        return nullptr;
    Words words = compilation.filled(
        fmt::format("{} {}", compilation.language.builds.front(), compilation.flags));
    std::erase_if(words, [](const auto& word) { return !word.starts_with('-') || word == "-o"; });
    words.insert(words.begin(), compilation.blanks.at("{tool}"));
    const std::string key = toolchain_for(compilation.language).identity + joined(words, " ");
    bool is_first = false;
    const BuildFolder mark("met " + key, [&](const Path& folder) {
        write_file(folder / "met", "");
        is_first = true;
    });
    if (is_first) return nullptr;
    return std::make_unique<BuildFolder>(
        key, [&](const Path& folder) { precompile(compilation, words, folder); });
}

/// No other standard of the language would mend these.
bool lacks_a_file(const ToolRun& run) {
    return contains(run.output, "No such file") || contains(run.output, "undefined reference");
}

/// No compiler would mend a missing semicolon or brace.
bool has_syntax_error(const ToolRun& run) {
    const std::string error = first_error_in(run.output);
    return contains(error, "error: expected") &&
           (contains(error, "‘;’") || contains(error, "end of input"));
}

/// Starts at the first error that both builds gave, since Visual Studio would give that one too.
std::string complaint_of(const ToolRun& strict, const ToolRun& lenient) {
    const auto lines = lines_of(strict.output);
    const auto shared = std::find_if(lines.begin(), lines.end(), [&](std::string_view line) {
        return contains(line, "error: ") && !contains(line, "ld returned") &&
               contains(lenient.output, line);
    });
    return shared == lines.end() ? lenient.output
                                 : strict.output.substr(shared->data() - strict.output.data());
}

/// All headers are included only in the second try, since they can clash with a program's names.
Words flags_like_visual_studio(const Compilation& compilation) {
    const std::string usual = " -fpermissive -I. -include {support}/visual_studio.h";
    if (compilation.language.name == "c") return {usual};
    return {usual, fmt::format(" -std=gnu++20 -include {}{}", kEveryHeader, usual)};
}

void compile_like_visual_studio(const Compilation& compilation, const ToolRun& strict,
                                const Path& folder) {
    write_file(folder / compilation.blanks.at("{source}"), with_int_main(compilation.text));
    for (const char* header : {"stdafx.h", "pch.h", "conio.h", "tchar.h", "windows.h", "Windows.h"})
        write_file(folder / header, "");
    std::string complaint;
    for (const std::string& flags : flags_like_visual_studio(compilation)) {
        const ToolRun lenient =
            compilation.run_build(std::string(compilation.language.builds.front()) + flags, folder);
        if (lenient.succeeded())
            return write_file(folder / kToleratedErrorFile, first_error_in(strict.output));
        if (complaint.empty()) complaint = complaint_of(strict, lenient);
        if (lacks_a_file(lenient)) break;
    }
    compilation.refuse(complaint);
}

}  // namespace

void compile_with_gcc(Compilation compilation, const Path& folder) {
    const auto header =
        compilation.language.name == "c++" ? precompiled_header_for(compilation) : nullptr;
    if (header) {
        compilation.more_files.push_back("-I" + header->path().string());
        compilation.sandbox->readable.push_back(header->path());
    }
    const ToolRun first = compilation.run_build(compilation.language.builds.front(), folder);
    if (first.succeeded()) return;
    if (has_syntax_error(first)) compilation.refuse(first.output);
    for (std::string_view command : std::span(compilation.language.builds).subspan(1)) {
        if (!lacks_a_file(first) && compilation.run_build(command, folder).succeeded()) return;
    }
    compile_like_visual_studio(compilation, first, folder);
}

}  // namespace fuzz2048
