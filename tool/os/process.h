/// A child process under a warden, which ends it and all it started, even if the harness is killed.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "board/helpers/deadline.h"
#include "board/helpers/strings.h"
#include "tool/os/files.h"
#include "tool/os/sandbox.h"

namespace fuzz2048 {

/// The limits of a command that is run anew for each request of a Runner.
struct EachRun {
    double seconds;
    int stack_megabytes;
};

struct Command {
    Words words;
    Words environment = {};  ///< NAME=VALUE, over the sandbox's or else the harness's own
    Path folder = {};        ///< the harness's own if empty
    std::optional<Sandbox> sandbox = std::nullopt;
    std::optional<int> megabytes = std::nullopt;  ///< past which it is killed
    std::optional<EachRun> each_run = std::nullopt;

    /// Gives the command a folder for its temporary files. In a sandbox, that is also its home.
    void use_scratch(const Path& scratch);
};

struct Pipe {
    Pipe();
    Descriptor read_end;
    Descriptor write_end;
};

/// A nameless file in memory. A child can reopen it as /dev/stdin, and it never fills up as a pipe
/// does.
class MemoryFile {
  public:
    MemoryFile();

    int number() const { return file_.number(); }
    std::size_t size() const;
    void replace(std::string_view bytes);
    /// At most the last `limit` bytes.
    std::string tail(std::size_t limit) const;

  private:
    Descriptor file_;
};

class Process {
  public:
    /// `descriptors` become the child's 0, 1, 2 and, if given, 3 and 4; -1 is /dev/null.
    Process(const Command& command, const std::vector<int>& descriptors);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// The wait status, if it has ended by the deadline.
    std::optional<int> wait(const Deadline& deadline);

  private:
    Descriptor lifeline_;
    pid_t warden_ = -1;
    std::optional<int> status_;
};

struct ToolRun {
    std::optional<int> status;  ///< nothing if it ran out of time
    std::string output;         ///< both streams

    bool succeeded() const { return status == 0; }
};

/// Runs a compiler or the like to its end.
ToolRun run_tool(const Command& command, double seconds = 120);

/// Every sanitized binary gets these settings. LeakSanitizer is off: it needs /proc, and under load
/// it reports a leak while one of libFuzzer's threads is just starting.
Words sanitizer_environment();

/// What gdb must be told so that it runs the command in its sandbox, folder and environment.
Words gdb_script_for(const Command& command);

/// "SIGSEGV (Segmentation fault)"
std::string signal_name(int signal);

}  // namespace fuzz2048
