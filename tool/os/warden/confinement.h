/// Takes a process's rights away, in two steps. The first is slow and leaves a launcher able to
/// watch and to kill, so it is taken once. The second is taken by each child before it runs.
#pragma once

#include <cstdint>

#include "tool/os/warden/warden.h"

namespace fuzz2048::warden {

class Confinement {
  public:
    /// If the options ask for a sandbox, drops all capabilities and filters the system calls.
    explicit Confinement(const Options& options);

    /// Makes this process lead a group that it cannot leave, confines it, and runs the command.
    /// Returns only if that fails, having said why.
    void execute() const;

  private:
    const Options& options_;
    int ruleset_ = -1;
    std::uint64_t password_ = 0;
};

/// A Landlock ruleset for the folders that the options name, or -1.
int ruleset_for(const Options& options);

/// Each installs a seccomp filter, and returns whether it could. After the first, `setpgid` works
/// only with `password` as its third argument.
bool filter_system_calls(std::uint64_t password);
bool filter_signals();

}  // namespace fuzz2048::warden
