#include "tool/os/warden/confinement.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>

namespace fuzz2048::warden {
namespace {

/// From this version on, Landlock keeps signals inside.
constexpr int kFirstAbiWithScopes = 6;

/// The command runs below the warden's priority, or processes that keep doubling would starve it.
constexpr int kNiceness = 10;

/// NO_NEW_PRIVS keeps even root from getting the capabilities back through `execve`.
bool drop_capabilities() {
    for (int capability = 0; prctl(PR_CAPBSET_DROP, capability, 0, 0, 0) == 0;) ++capability;
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    return syscall(SYS_capset, &header, none.data()) == 0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

/// This keeps one file from growing far past the scratch limit between two checks of the warden.
bool cap_file_size() {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(limit.rlim_cur, 2 * kMaxScratchBytes);
    return setrlimit(RLIMIT_FSIZE, &limit) == 0;
}

}  // namespace

Confinement::Confinement(const Options& options) : options_(options) {
    if (!options.abi) return;
    if (*options.abi > 0) ruleset_ = ruleset_for(options);
    const bool is_ready = (*options.abi == 0 || ruleset_ >= 0) &&
                          getrandom(&password_, sizeof password_, 0) > 0 && cap_file_size() &&
                          drop_capabilities() && filter_system_calls(password_);
    if (is_ready) return;
    std::perror("the sandbox cannot be set up, and only --no-sandbox does without it");
    _exit(126);
}

void Confinement::execute() const {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (options_.abi) setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNiceness);
    const bool is_confined =
        syscall(SYS_setpgid, 0, 0, password_) == 0 &&
        (ruleset_ < 0 || syscall(SYS_landlock_restrict_self, ruleset_, 0) == 0) &&
        (options_.abi.value_or(kFirstAbiWithScopes) >= kFirstAbiWithScopes || filter_signals());
    if (is_confined) execvp(options_.command[0], options_.command);
    std::perror(options_.command[0]);
}

}  // namespace fuzz2048::warden
