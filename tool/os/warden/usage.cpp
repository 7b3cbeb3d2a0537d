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

/// The fields of a `stat` file of proc(5), counted from the state. None if the file is gone.
std::vector<std::string> fields_of(const std::filesystem::path& stat) {
    std::string line;
    std::getline(std::ifstream(stat), line, '\0');
    std::istringstream rest(line.substr(line.rfind(')') + 1));
    return {std::istream_iterator<std::string>(rest), {}};
}

/// A process has the state of its first thread, which in Java only waits for the others.
void add_states(const std::filesystem::path& process, Usage& usage) {
    std::error_code gone;
    for (std::filesystem::directory_iterator thread(process / "task", gone), end;
         !gone && thread != end; thread.increment(gone)) {
        const std::vector<std::string> fields = fields_of(thread->path() / "stat");
        if (fields.empty() || thread->path().filename() == std::to_string(gettid())) continue;
        usage.runnable += fields[0] == "R" || fields[0] == "D" ? 1 : 0;
        usage.stopped += fields[0] == "T" ? 1 : 0;
    }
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

void Usage::add(pid_t process, int most_processes) {
    if (processes >= most_processes) return;
    const std::filesystem::path folder = "/proc/" + std::to_string(process);
    const std::vector<std::string> fields = fields_of(folder / "stat");
    if (fields.size() < 22) return;
    for (int times : {11, 12, 13, 14}) {
        seconds += std::stod(fields[times]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    megabytes += std::stol(fields[21]) * sysconf(_SC_PAGESIZE) >> 20;
    threads += std::stol(fields[17]);
    ++processes;
    add_states(folder, *this);
    for (pid_t child : children_of(process)) add(child, most_processes);
}

Usage Usage::measured() {
    Usage usage;
    // They may multiply as they are counted.
    for (pid_t child : children_of(getpid())) usage.add(child, kMaxProcesses + 1);
    return usage;
}

Stop Usage::excess(const Order& order) const {
    if (order.abi && (processes > kMaxProcesses || threads > kMaxThreads)) return Stop::Tasks;
    if (order.megabytes > 0 && megabytes > order.megabytes) return Stop::Memory;
    return overflows(order.writable) ? Stop::Scratch : Stop::None;
}

}  // namespace fuzz2048::warden
