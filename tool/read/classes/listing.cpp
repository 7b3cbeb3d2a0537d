#include "tool/read/classes/listing.h"

#include <algorithm>

#include "board/helpers/strings.h"
#include "tool/languages/encoding.h"
#include "tool/languages/languages.h"
#include "tool/read/classes/class_files.h"

namespace fuzz2048 {
namespace {

/// Whether the contents of a folder show it to be an environment, a build or our own output.
bool is_tool_folder(const Path& folder) {
    for (const char* sign : {"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"}) {
        if (is_present(folder / sign)) return true;
    }
    // A build in the source's own folder has both.
    if (is_present(folder / "CMakeCache.txt")) return !is_present(folder / "CMakeLists.txt");
    const auto parts = folders_in(folder);
    return !parts.empty() && std::ranges::all_of(parts, [](const Path& part) {
        return is_listed(part.filename().string(), "findings progress shards corpus");
    });
}

/// Whether fuzz2048 wrote this page or JUnit file.
bool is_own_report(const Path& file) {
    if (!is_listed(file.extension().string(), ".html .htm .xml")) return false;
    const std::string text = text_if_readable(file);
    return contains(text, "<title>fuzz2048") || contains(text, "<h1>fuzz2048") ||
           (contains(text, "<testsuites") && contains(text, "fuzz2048"));
}

}  // namespace

std::vector<ClassItem> items_in(const ClassItem& folder) {
    std::vector<ClassItem> items;
    // `python -m venv .` makes the environment in the very folder that holds the work.
    const bool is_environment = is_present(folder.file / "pyvenv.cfg");
    for (const Path& path : folders_in(folder.file)) {
        const std::string name = path.filename();
        if (is_ignored_name(path) || is_symlink(path)) continue;
        if (is_environment && is_listed(name, "bin lib Lib Scripts include Include share"))
            continue;
        if (!is_tool_folder(path) || has_source_file(path)) items.push_back(folder / name);
    }
    for (const Path& path : files_in(folder.file)) {
        if (!is_ignored_name(path) && !is_own_report(path))
            items.push_back(folder / path.filename());
    }
    return items;
}

std::vector<ClassItem> files_under(const ClassItem& item) {
    if (!is_folder(item.file)) return {item};
    std::vector<ClassItem> files;
    for (const ClassItem& inner : items_in(item)) append(files, files_under(inner));
    return files;
}

std::vector<ClassItem> sources_in_builds(const ClassItem& folder) {
    std::vector<ClassItem> sources;
    for (const Path& build : folders_in(folder.file)) {
        if (!is_build_name(build) || is_symlink(build)) continue;
        for (const Path& file : files_in(build)) {
            if (is_source_file(file))
                sources.push_back(folder / build.filename() / file.filename());
        }
    }
    for (const ClassItem& item : items_in(folder)) {
        if (is_folder(item.file)) append(sources, sources_in_builds(item));
    }
    return sources;
}

bool is_source_file(const Path& path) {
    return language_of(path) != nullptr && !is_folder(path);
}

bool has_source_file(const Path& folder) {
    return std::ranges::any_of(files_in(folder), is_source_file);
}

std::string text_if_readable(const Path& file) {
    std::error_code ignored;
    try {
        return file_size(file, ignored) <= kMaxDocumentBytes ? to_text(read_file(file)) : "";
    } catch (const Error&) {
        return "";
    }
}

}  // namespace fuzz2048
