#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

#include "tool/os/warden/warden.h"

namespace fuzz2048::warden {
namespace {

std::vector<pid_t> listed_children_of(pid_t parent) {
    std::vector<pid_t> children;
    for (const auto& thread : proc_entries_in("/proc/" + std::to_string(parent) + "/task")) {
        std::ifstream list(thread / "children");
        for (pid_t child = 0; list >> child;) children.push_back(child);
    }
    return children;
}

std::vector<pid_t> children_among_all(pid_t parent) {
    std::vector<pid_t> children;
    for (const auto& folder : proc_entries_in("/proc")) {
        const pid_t process = std::atoi(folder.filename().c_str());
        if (process <= 0) continue;
        const std::vector<std::string> fields = stat_fields_of(folder);
        if (fields.size() > 1 && fields[1] == std::to_string(parent)) children.push_back(process);
    }
    return children;
}

}  // namespace

std::vector<std::filesystem::path> proc_entries_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> entries;
    std::error_code gone;
    std::filesystem::directory_iterator entry(folder, gone);
    for (; !gone && entry != end(entry); entry.increment(gone)) entries.push_back(*entry);
    return entries;
}

/// The fields are counted from the end of the process's name, which may hold anything.
std::vector<std::string> stat_fields_of(const std::filesystem::path& folder) {
    std::string line;
    std::getline(std::ifstream(folder / "stat"), line, '\0');
    std::istringstream rest(line.substr(line.rfind(')') + 1));
    return {std::istream_iterator<std::string>(rest), {}};
}

/// Kernels without CONFIG_PROC_CHILDREN keep no lists, and every process must be asked.
std::vector<pid_t> children_of(pid_t parent) {
    static const bool has_lists = access("/proc/thread-self/children", R_OK) == 0;
    return has_lists ? listed_children_of(parent) : children_among_all(parent);
}

/// Orphans come to this process, a subreaper, so killing its children again and again gets all.
void end_descendants() {
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        const std::vector<pid_t> children = children_of(getpid());
        if (children.empty()) return;
        for (pid_t child : children) {
            kill(-child, SIGKILL);
            kill(child, SIGKILL);
        }
        for (pid_t child : children) waitpid(child, nullptr, 0);
    }
}

}  // namespace fuzz2048::warden
