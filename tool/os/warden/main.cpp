// Runs a command within the limits of its Options, and leaves nothing of it behind.
#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "tool/os/warden/confinement.h"

namespace fuzz2048::warden {
namespace {

[[noreturn]] void become_command(const Options& options) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close(kLifeline);
    // An older ASan may crash at start on kernels that randomize addresses widely. Containers
    // refuse this call, so what we build with it is also linked at a fixed address.
    if (std::getenv("ASAN_OPTIONS") != nullptr) personality(ADDR_NO_RANDOMIZE);
    if (options.seconds > 0) _exit(launch(options));
    Confinement(options).execute();
    _exit(127);
}

/// Ends as the command did, so that the harness sees its signal.
int end_like(int status) {
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
    return 128 + WTERMSIG(status);
}

/// A launcher watches each of its runs, and any other command is watched from here.
bool is_over_a_limit(const Options& options) {
    const Stop stop = Usage::of_descendants().exceeded_limit(options);
    if (stop == Stop::None) return false;
    const char* limit = "files";
    if (stop == Stop::Memory) limit = "memory";
    if (stop == Stop::Tasks) limit = "processes and threads";
    dprintf(STDERR_FILENO, "\nerror: operation not permitted: it is over its limit on %s\n", limit);
    return true;
}

int supervise(const Options& options) {
    const rlimit no_cores{0, 0};
    setrlimit(RLIMIT_CORE, &no_cores);
    sigset_t watched;
    sigemptyset(&watched);
    for (int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&watched, signal);
    sigprocmask(SIG_BLOCK, &watched, nullptr);
    const pid_t child = fork();
    if (child == 0) become_command(options);
    if (child < 0) return 126;
    for (int passed_on : {STDIN_FILENO, STDOUT_FILENO, kRequests, kReports}) close(passed_on);

    std::array<pollfd, 2> events{{{kLifeline, POLLIN, 0}, {signalfd(-1, &watched, 0), POLLIN, 0}}};
    const bool is_watched = options.seconds == 0 && options.megabytes > 0;
    int status = SIGKILL;
    while (waitpid(child, &status, WNOHANG) == 0) {
        const int ready = poll(events.data(), events.size(), is_watched ? 20 : -1);
        if (ready < 0) continue;
        if (is_watched && events[0].revents == 0 && is_over_a_limit(options)) break;
        if (ready == 0) continue;
        signalfd_siginfo signal{};
        if (events[0].revents != 0 || read(events[1].fd, &signal, sizeof signal) < 0) break;
        if (signal.ssi_signo != SIGCHLD) break;
    }
    kill(-child, SIGKILL);
    end_descendants();
    return end_like(status);
}

Options options_in(char** words) {
    Options options;
    for (; words[0] != nullptr && words[1] != nullptr && options.command == nullptr; words += 2) {
        const std::string_view option = words[0];
        if (option == "--seconds") options.seconds = std::atof(words[1]);
        if (option == "--megabytes") options.megabytes = std::atol(words[1]);
        if (option == "--stack") options.stack_megabytes = std::atol(words[1]);
        if (option == "--confine") options.abi = std::atoi(words[1]);
        if (option == "--read") options.readable.push_back(words[1]);
        if (option == "--write") options.writable.push_back(words[1]);
        if (option == "--watch") options.supervises = std::atoi(words[1]) != 0;
        if (option == "--") options.command = words + 1;
    }
    return options;
}

}  // namespace
}  // namespace fuzz2048::warden

int main(int, char** arguments) {
    namespace warden = fuzz2048::warden;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const warden::Options options = warden::options_in(arguments + 1);
    if (options.command != nullptr && !options.supervises) warden::become_command(options);
    if (options.command != nullptr) return warden::supervise(options);
    std::fputs("fuzz2048-warden is a part of fuzz2048, and is not run by hand\n", stderr);
    return 2;
}
