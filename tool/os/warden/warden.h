/// fuzz2048-warden: the small process between the harness and everything that it starts.
/// It links nothing of the harness, so that starting a program from it costs little.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace fuzz2048::warden {

/// For each run, a runner reads one byte from `kRequests` and writes one line to `kReports`.
constexpr int kRequests = 3;
constexpr int kReports = 4;
/// The harness holds the other end of this pipe, which closes when the harness is done or dies.
constexpr int kLifeline = 5;

constexpr off_t kMaxOutputBytes = off_t{16} << 20;

/// The limits of the sandbox, for all of a command's processes together.
constexpr int kMaxProcesses = 64;
constexpr int kMaxThreads = 512;
constexpr off_t kMaxScratchBytes = off_t{256} << 20;
constexpr int kMaxScratchFiles = 10'000;
constexpr int kMaxToolMegabytes = 4096;

/// Why the warden stopped a run, or that it could not start one.
enum class Stop : int { None, CpuTime, Idle, Memory, Output, Unstarted, Tasks, Scratch, Starved };

/// The command line: `[--OPTION VALUE]... -- COMMAND...`
struct Options {
    double seconds = 0;  ///< if given, the command is run once for each request
    long megabytes = 0;
    long stack_megabytes = 0;
    std::optional<int> abi;  ///< of Landlock; none if the command is not confined
    std::vector<const char*> readable;
    std::vector<const char*> writable;
    bool supervises = true;  ///< or else it only confines itself and becomes the command, for gdb
    char** command = nullptr;
};

/// The entries of a folder in /proc. The list ends early if the folder's process ends.
std::vector<std::filesystem::path> proc_entries_in(const std::filesystem::path& folder);
/// The fields of a process's or a thread's `stat` file, from the state on. None if it has ended.
std::vector<std::string> stat_fields_of(const std::filesystem::path& folder);
std::vector<pid_t> children_of(pid_t parent);

/// Kills and reaps every descendant, also those that left their process group.
void end_descendants();

/// What some processes use together.
struct Usage {
    double seconds = 0;
    long megabytes = 0;
    int processes = 0;
    long threads = 0;
    int runnable = 0;  ///< threads, besides the one that measures, that run or wait for a core
    int stopped = 0;   ///< threads that a signal holds

    static Usage of_descendants();
    /// Adds a process and all below it, until that many have been counted.
    void add(pid_t process, int most_processes);
    /// Checks the limits on memory, processes, threads and scratch files.
    Stop exceeded_limit(const Options& options) const;
};

/// Runs the command once for each request, within limits. Reports the wait status, the Stop, the
/// microseconds of CPU time and the kilobytes of memory.
int launch(const Options& options);

}  // namespace fuzz2048::warden
