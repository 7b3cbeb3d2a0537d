#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "tool/os/warden/warden.h"

namespace fuzz2048::warden {
namespace {

std::vector<pid_t> listed_children_of(pid_t parent) {
    std::vector<pid_t> children;
    std::error_code gone;
    for (std::filesystem::directory_iterator
             thread("/proc/" + std::to_string(parent) + "/task", gone),
         end;
         !gone && thread != end; thread.increment(gone)) {
        std::ifstream list(thread->path() / "children");
        for (pid_t child = 0; list >> child;) children.push_back(child);
    }
    return children;
}

/// The name in a process's `stat` may hold anything, so the fields are counted from its end.
pid_t parent_of(const std::filesystem::path& process) {
    std::string stat;
    std::getline(std::ifstream(process / "stat"), stat, '\0');
    char state = 0;
    pid_t parent = 0;
    std::istringstream(stat.substr(stat.rfind(')') + 1)) >> state >> parent;
    return parent;
}

std::vector<pid_t> children_among_all(pid_t parent) {
    std::vector<pid_t> children;
    std::error_code gone;
    for (std::filesystem::directory_iterator entry("/proc", gone), end; !gone && entry != end;
         entry.increment(gone)) {
        const pid_t process = std::atoi(entry->path().filename().c_str());
        if (process > 0 && parent_of(entry->path()) == parent) children.push_back(process);
    }
    return children;
}

}  // namespace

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
