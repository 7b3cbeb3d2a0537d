// Limits are watched rather than set: an address-space limit kills the JVM and ASan at start, a CPU
// limit never fires on a program that sleeps, and the one on processes counts all of the user's.
#include <unistd.h>

#include <filesystem>
#include <string>

#include "tool/os/warden/warden.h"

namespace fuzz2048::warden {
namespace {

/// Each thread is counted. A process shows only the state of its first, which in Java just waits.
void add_states(const std::filesystem::path& process, Usage& usage) {
    for (const auto& thread : proc_entries_in(process / "task")) {
        const std::vector<std::string> fields = stat_fields_of(thread);
        if (fields.empty() || thread.filename() == std::to_string(gettid())) continue;
        usage.runnable += fields[0] == "R" || fields[0] == "D" ? 1 : 0;
        usage.stopped += fields[0] == "T" ? 1 : 0;
    }
}

/// A folder that cannot be listed counts as over the limits, since it could hide any amount.
bool are_over_scratch_limits(const std::vector<const char*>& folders) {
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
    const std::vector<std::string> fields = stat_fields_of(folder);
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

Usage Usage::of_descendants() {
    Usage usage;
    // The count stops just past the limit, since processes may multiply while they are counted.
    for (pid_t child : children_of(getpid())) usage.add(child, kMaxProcesses + 1);
    return usage;
}

Stop Usage::exceeded_limit(const Options& options) const {
    if (options.abi && (processes > kMaxProcesses || threads > kMaxThreads)) return Stop::Tasks;
    if (options.megabytes > 0 && megabytes > options.megabytes) return Stop::Memory;
    return are_over_scratch_limits(options.writable) ? Stop::Scratch : Stop::None;
}

}  // namespace fuzz2048::warden
