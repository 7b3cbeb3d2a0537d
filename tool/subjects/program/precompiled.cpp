#include "tool/subjects/program/precompiled.h"

#include <algorithm>

namespace fuzz2048 {
namespace {

constexpr const char* kEveryHeader = "bits/stdc++.h";

/// The compiler and those of its flags that a header depends on.
Words header_compiler_for(const Compilation& job) {
    Words all = filled(job.language.builds.front(), job.blanks);
    all.insert(all.end(), job.more_words.begin(), job.more_words.end());
    Words words{all.front()};
    std::copy_if(all.begin(), all.end(), std::back_inserter(words),
                 [](const std::string& word) { return word.starts_with('-') && word != "-o"; });
    return words;
}

/// A header that fails to compile leaves only the file that passes on to the real one.
void precompile(const Compilation& job, Words words, const Path& folder) {
    write_file(folder / kEveryHeader, fmt::format("#include_next <{}>\n", kEveryHeader));
    write_file(folder / "all.h", fmt::format("#include <{}>\n", kEveryHeader));
    words.insert(words.end(), {"-c", "-x", "c++-header", "all.h", "-o", "all.gch"});
    if (job.run_step(words, folder).succeeded())
        rename(folder / "all.gch", (folder / kEveryHeader) += ".gch");
}

}  // namespace

std::unique_ptr<BuildFolder> precompiled_header_for(const Compilation& job) {
    const std::string& source = job.files.at(job.blanks.at("{source}"));
    if (!job.sandbox || !contains(source, kEveryHeader)) return nullptr;
    const Words words = header_compiler_for(job);
    const std::string key = job.compiler_key() + joined(words, " ");
    bool is_first = false;
    const BuildFolder mark("met " + key, [&](const Path& folder) {
        write_file(folder / "met", "");
        is_first = true;
    });
    if (is_first) return nullptr;
    return std::make_unique<BuildFolder>(
        key, [&](const Path& folder) { precompile(job, words, folder); });
}

void supply_go_packages(const Compilation& job, const Path& folder) {
    if (!job.sandbox) return;
    const BuildFolder packages(job.compiler_key(), [&](const Path& own) {
        make_folder(own / kGoCache);
        job.run_step(filled("{tool} build -p 4 bufio fmt os sort strconv strings", job.blanks),
                     own);
    });
    copy(packages.path() / kGoCache, folder / kGoCache, std::filesystem::copy_options::recursive);
}

}  // namespace fuzz2048
