// Landlock covers opening, making and removing files. These filters cover the rest.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <sys/resource.h>
#include <array>
#include <cerrno>
#include <cstddef>
#include <sstream>
#include <string>

#include "tool/os/warden/confinement.h"

namespace fuzz2048::warden {
namespace {

/// These act on the process itself, on what it has open, or on paths that Landlock judges.
constexpr const char* kHarmless =
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile splice copy_file_range fsync fdatasync "
    "ftruncate fadvise64 flock stat lstat fstat newfstatat statx statfs fstatfs access faccessat "
    "faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir umask creat mkdir "
    "mkdirat rmdir unlink unlinkat rename renameat renameat2 "
    "brk mmap munmap mremap mprotect madvise msync mincore membarrier get_mempolicy "
    "fork vfork execve execveat exit exit_group wait4 waitid arch_prctl prctl personality "
    "set_tid_address set_robust_list rseq futex sched_yield sched_getaffinity sched_getparam "
    "sched_getscheduler sched_get_priority_min sched_get_priority_max getcpu getpriority "
    "getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups "
    "setresuid setresgid getrlimit setrlimit getrusage times sysinfo uname getrandom "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait "
    "sigaltstack signalfd4 restart_syscall pause alarm kill tgkill "
    "time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep getitimer setitimer "
    "timer_create timer_settime timer_gettime timer_delete timerfd_create timerfd_settime "
    "poll ppoll select pselect6 eventfd eventfd2 epoll_create epoll_create1 epoll_ctl epoll_wait "
    "epoll_pwait epoll_pwait2 recvfrom recvmsg sendto sendmsg getsockname getsockopt setsockopt "
    "shutdown landlock_restrict_self";

/// Any call that is not listed fails as if the kernel lacked it, which makes a C library fall back
/// to an older one. These fail in words that a person will understand.
constexpr const char* kForbidden =
    "socket chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat truncate "
    "link linkat symlink symlinkat mknod mknodat setsid ptrace";

class Filter {
  public:
    Filter() { seccomp_attr_set(context_, SCMP_FLTATR_CTL_OPTIMIZE, 2); }
    Filter(const Filter&) = delete;
    Filter& operator=(const Filter&) = delete;
    ~Filter() { seccomp_release(context_); }

    /// A call that this processor lacks is passed over.
    void add(std::uint32_t action, const char* names,
             std::initializer_list<scmp_arg_cmp> conditions = {}) {
        std::istringstream list(names);
        for (std::string name; list >> name;) {
            const int call = seccomp_syscall_resolve_name(name.c_str());
            has_every_rule_ &=
                call < 0 || seccomp_rule_add_array(context_, action, call, conditions.size(),
                                                   conditions.begin()) == 0;
        }
    }

    void allow_if(const char* names, unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
        add(SCMP_ACT_ALLOW, names, {{argument, SCMP_CMP_MASKED_EQ, mask, value}});
    }

    void allow_values(const char* names, unsigned argument,
                      std::initializer_list<scmp_datum_t> values) {
        for (scmp_datum_t value : values) allow_if(names, argument, UINT32_MAX, value);
    }

    bool load() { return has_every_rule_ && seccomp_load(context_) == 0; }

  private:
    scmp_filter_ctx context_ = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    bool has_every_rule_ = true;
};

}  // namespace

bool filter_system_calls(std::uint64_t password) {
    Filter filter;
    filter.add(SCMP_ACT_ALLOW, kHarmless);
    filter.add(SCMP_ACT_ERRNO(EPERM), kForbidden);
    // fallocate could fill the disk without making a file any longer. Linkers do without it.
    filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
    // Before its third version, Landlock lets a file be emptied as it is opened for reading.
    for (const auto& [name, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
        filter.allow_if(name, flags, O_TRUNC, 0);
        for (int mode : {O_WRONLY, O_RDWR}) filter.allow_if(name, flags, O_ACCMODE, mode);
    }
    filter.allow_if("clone", 0, CLONE_NEWUSER | CLONE_PARENT, 0);
    // A pair of datagram sockets could send to any other.
    filter.allow_if("socketpair", 1, 0xf, SOCK_STREAM);
    filter.allow_if("socketpair", 1, 0xf, SOCK_SEQPACKET);
    filter.allow_values("prlimit64 sched_setaffinity getpgid", 0, {0});
    // With no capability, this can only lower the process's own priority.
    filter.add(SCMP_ACT_ALLOW, "setpriority",
               {{0, SCMP_CMP_EQ, PRIO_PROCESS, 0}, {1, SCMP_CMP_EQ, 0, 0}});
    filter.allow_values("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
    // F_SETOWN would send signals.
    filter.allow_values("fcntl", 1,
                        {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK,
                         F_SETLK, F_SETLKW, F_GETPIPE_SZ, F_SETPIPE_SZ});
    // No process may leave the group, so that one signal ends them all, however fast they multiply.
    filter.add(SCMP_ACT_ALLOW, "setpgid", {{2, SCMP_CMP_EQ, password, 0}});
    return filter.load();
}

/// A process may signal only itself or its group. This runs for each start of a program, which
/// leaves no time for libseccomp. The first filter has checked the architecture.
bool filter_signals() {
    std::array<sock_filter, 8> code{{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_kill, 1, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tgkill, 0, 4),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 0, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(getpid()), 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    }};
    const sock_fprog program{code.size(), code.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace fuzz2048::warden
