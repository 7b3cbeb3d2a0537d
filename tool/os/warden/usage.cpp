// Limits are watched rather than set: an address-space limit kills the JVM and ASan at start, a CPU
// limit never fires on a program that sleeps, and the one on processes counts all of the user's.
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

#include "tool/os/warden/warden.h"

namespace fuzz2048::warden {
namespace {

/// Adds up a process and all below it. The fields are those of proc(5), counted from the state.
void add_usage(pid_t process, Usage& usage) {
    if (usage.processes > kMaxProcesses) return;  // they may multiply as they are counted
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), line, '\0');
    std::istringstream rest(line.substr(line.rfind(')') + 1));
    const std::vector<std::string> fields{std::istream_iterator<std::string>(rest), {}};
    if (fields.size() < 22) return;
    usage.runnable |= fields[0] == "R" || fields[0] == "D";
    for (int times : {11, 12, 13, 14}) {
        usage.seconds += std::stod(fields[times]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    usage.megabytes += std::stol(fields[21]) * sysconf(_SC_PAGESIZE) >> 20;
    usage.threads += std::stol(fields[17]);
    ++usage.processes;
    for (pid_t child : children_of(process)) add_usage(child, usage);
}

/// A folder that cannot be listed could hide any amount.
bool overflows(const std::vector<const char*>& folders) {
    off_t bytes = 0;
    int files = 0;
    for (const char* folder : folders) {
        std::error_code error;
        for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
             !error && entry != end; entry.increment(error)) {
            std::error_code no_file;
            const std::uintmax_t size = entry->file_size(no_file);
            bytes += no_file ? 0 : static_cast<off_t>(size);
            if (++files > kMaxScratchFiles || bytes > kMaxScratchBytes) return true;
        }
        if (error && error != std::errc::no_such_file_or_directory) return true;
    }
    return false;
}

}  // namespace

Usage Usage::measured() {
    Usage usage;
    for (pid_t child : children_of(getpid())) add_usage(child, usage);
    return usage;
}

Stop Usage::excess(const Order& order) const {
    if (order.abi && (processes > kMaxProcesses || threads > kMaxThreads)) return Stop::Tasks;
    if (order.megabytes > 0 && megabytes > order.megabytes) return Stop::Memory;
    return overflows(order.writable) ? Stop::Scratch : Stop::None;
}

}  // namespace fuzz2048::warden
