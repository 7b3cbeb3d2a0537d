#include "tool/os/installation.h"

#include <unistd.h>

#include <algorithm>
#include <limits>
#include <map>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

std::vector<Path> folders_on_path() {
    const char* setting = std::getenv("PATH");
    const std::string lines = replaced(setting != nullptr ? setting : "/usr/bin:/bin", ":", "\n");
    std::vector<Path> folders;
    for (std::string_view folder : lines_of(lines)) {
        folders.push_back(std::filesystem::absolute(folder.empty() ? "." : folder));
    }
    return folders;
}

bool is_program(const Path& path) {
    return access(path.c_str(), X_OK) == 0 && !is_directory(path);
}

/// The plain name counts as the highest version. The file of another tool gives 0.
int version_in(const std::string& file, std::string_view name) {
    if (file == name) return std::numeric_limits<int>::max();
    if (!file.starts_with(std::string(name) + '-')) return 0;
    return std::atoi(file.c_str() + name.size() + 1);
}

Path place_of_support_file(std::string_view name) {
    return installation_folder() / "libexec/fuzz2048" / name;
}

}  // namespace

bool has_support_file(std::string_view name) {
    return exists(place_of_support_file(name));
}

Path support_file(std::string_view name) {
    Path path = place_of_support_file(name);
    if (exists(path)) return path;
    throw MachineError("{} is missing: {}", path.string(),
                       name.starts_with("fuzz-")
                           ? "the fuzz targets are built only by Clang; use ./run"
                           : "reinstall or rebuild fuzz2048");
}

Path own_command() {
    static const Path command = std::filesystem::read_symlink("/proc/self/exe");
    return command;
}

Path installation_folder() {
    return own_command().parent_path().parent_path();
}

Path include_folder() {
    return installation_folder() / "include";
}

std::string find_tool(std::initializer_list<std::string_view> names, std::string_view package) {
    for (std::string_view name : names) {
        for (const Path& folder : folders_on_path()) {
            if (is_program(folder / name)) return folder / name;
        }
    }
    throw MachineError("{} is not installed; on Debian or Ubuntu: sudo apt-get install {}",
                       *names.begin(), package);
}

std::vector<std::string> versions_of_tool(std::string_view name) {
    std::multimap<int, Path, std::greater<>> found;
    for (const Path& folder : folders_on_path()) {
        std::error_code unreadable;
        for (std::filesystem::directory_iterator entry(folder, unreadable), end;
             !unreadable && entry != end; entry.increment(unreadable)) {
            const int version = version_in(entry->path().filename(), name);
            if (version > 0 && is_program(*entry)) found.emplace(version, *entry);
        }
    }
    std::vector<std::string> tools;
    for (const auto& tool : found) {
        const auto is_same = [&](const Path& other) { return equivalent(other, tool.second); };
        if (std::ranges::none_of(tools, is_same)) tools.push_back(tool.second);
    }
    return tools;
}

}  // namespace fuzz2048
