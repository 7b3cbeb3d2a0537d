#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>

#include "tool/os/warden/confinement.h"

namespace fuzz2048::warden {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds kTick(0.02);

off_t size_of(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 ? status.st_size : 0;
}

long microseconds_in(const rusage& usage) {
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 + usage.ru_utime.tv_usec +
           usage.ru_stime.tv_usec;
}

class RunMonitor {
  public:
    explicit RunMonitor(const Options& options) : options_(options) {}

    /// Waiting for a core on a busy machine is neither CPU time nor idleness.
    Stop check_running() {
        const Usage usage = Usage::of_descendants();
        const Clock::time_point now = Clock::now();
        const bool is_resting = usage.runnable == 0 && usage.seconds == used_;
        if (is_resting && usage.stopped == 0) idle_ += now - last_check_;
        // Only an unbroken stop counts. A machine that pauses a program soon lets it go on.
        stopped_ = is_resting && usage.stopped > 0 ? stopped_ + kTick : Seconds(0);
        used_ = usage.seconds;
        last_check_ = now;
        if (size_of(STDERR_FILENO) > kMaxOutputBytes && ftruncate(STDERR_FILENO, 0) != 0) {
            return Stop::Output;
        }
        if (size_of(STDOUT_FILENO) > kMaxOutputBytes) return Stop::Output;
        if (const Stop stop = usage.exceeded_limit(options_); stop != Stop::None) return stop;
        if (usage.seconds > options_.seconds) return Stop::CpuTime;
        if ((idle_ + stopped_).count() > options_.seconds + 0.5) return Stop::Idle;
        const bool is_overdue = Seconds(now - start_).count() > 100 * (options_.seconds + 1);
        return is_overdue ? Stop::Starved : Stop::None;
    }

    Stop check_ended(const rusage& usage) const {
        if (size_of(STDOUT_FILENO) > kMaxOutputBytes) return Stop::Output;
        const Stop stop = Usage{.megabytes = usage.ru_maxrss / 1024}.exceeded_limit(options_);
        if (stop != Stop::None) return stop;
        return static_cast<double>(microseconds_in(usage)) > options_.seconds * 1e6 ? Stop::CpuTime
                                                                                    : Stop::None;
    }

  private:
    const Options& options_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_check_ = start_;
    Seconds idle_{0};
    Seconds stopped_{0};
    double used_ = 0;
};

/// As in `posix_spawn`, the child shares this memory until it runs the command. Gives -1 if it
/// never does.
pid_t start(const Confinement& confinement) {
    struct Start {
        const Confinement& confinement;
        bool has_failed = false;
    } start{confinement};
    const auto run = [](void* shared) {
        auto& own = *static_cast<Start*>(shared);
        own.confinement.execute();
        own.has_failed = true;
        return 127;
    };
    alignas(64) static std::array<char, 1 << 17> stack;
    const pid_t child = clone(run, stack.end(), CLONE_VM | CLONE_VFORK | SIGCHLD, &start);
    if (start.has_failed) waitpid(child, nullptr, 0);
    return start.has_failed ? -1 : child;
}

void run_once(const Confinement& confinement, RunMonitor monitor, const sigset_t& child_ended) {
    constexpr timespec kWait{0, static_cast<long>(kTick.count() * 1e9)};
    int status = W_EXITCODE(127, 0);
    Stop stop = Stop::Unstarted;
    rusage usage{};
    if (const pid_t child = start(confinement); child > 0) {
        stop = Stop::None;
        status = SIGKILL;
        while (stop == Stop::None && wait4(child, &status, WNOHANG, &usage) == 0) {
            const bool tick = sigtimedwait(&child_ended, nullptr, &kWait) < 0;
            siginfo_t ended{};
            waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT);
            if (tick || ended.si_pid == 0) stop = monitor.check_running();
        }
        if (stop == Stop::None) stop = monitor.check_ended(usage);
        kill(-child, SIGKILL);
        end_descendants();
        constexpr timespec kNoWait{};
        sigtimedwait(&child_ended, nullptr, &kNoWait);
    }
    dprintf(kReports, "%d %d %ld %ld\n", status, static_cast<int>(stop), microseconds_in(usage),
            usage.ru_maxrss);
}

void set_soft_limit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

}  // namespace

int launch(const Options& options) {
    for (int own : {kRequests, kReports}) fcntl(own, F_SETFD, FD_CLOEXEC);
    set_soft_limit(RLIMIT_STACK, static_cast<rlim_t>(options.stack_megabytes) << 20);
    set_soft_limit(RLIMIT_FSIZE, 32 * kMaxOutputBytes);
    const Confinement confinement(options);
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, nullptr);
    for (char request = 0; read(kRequests, &request, 1) == 1;) {
        run_once(confinement, RunMonitor(options), child_ended);
    }
    return 0;
}

}  // namespace fuzz2048::warden
