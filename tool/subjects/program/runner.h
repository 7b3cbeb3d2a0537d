/// A process that runs a program once for each request: the launcher, or a kept runtime.
#pragma once

#include <optional>
#include <string>

#include "tool/os/process.h"
#include "tool/os/scratch.h"
#include "tool/os/warden/warden.h"

namespace fuzz2048 {

/// What a run took. A kept runtime cannot tell.
struct Cost {
    std::uint64_t microseconds = 0;
    std::uint64_t kilobytes = 0;
};

struct ProgramRun {
    int status = 0;
    warden::Stop stop = warden::Stop::None;
    std::string output;
    std::string errors;
    Cost cost = {};
};

/// The program's standard streams are files in memory, so every way of reading them works.
class Runner {
  public:
    /// With `in_scratch`, each run starts in an empty folder; otherwise that is only its TMPDIR.
    Runner(Command command, bool in_scratch);

    /// Nothing if the runner died, flooded its output or passed the deadline; it cannot run again.
    std::optional<ProgramRun> run(std::string_view input, const Deadline& deadline);

    /// What it last wrote to standard error.
    std::string last_words() const { return errors_.tail(400); }

  private:
    std::optional<std::string> await_report(const Deadline& deadline) const;

    Scratch scratch_;
    MemoryFile input_;
    MemoryFile output_;
    MemoryFile errors_;
    Pipe requests_;
    Pipe reports_;
    std::optional<Process> process_;
};

}  // namespace fuzz2048
