// Runs a command within the limits of its Order, and leaves nothing of it behind.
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

[[noreturn]] void become(const Order& order) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close(kLifeline);
    // An older ASan may crash at start on kernels that randomize addresses widely. Containers
    // refuse this call, so what we build with it is also linked at a fixed address.
    if (std::getenv("ASAN_OPTIONS") != nullptr) personality(ADDR_NO_RANDOMIZE);
    if (order.seconds > 0) _exit(launch(order));
    Confinement(order).execute();
    _exit(127);
}

/// Ends as the command did, so that the harness sees its signal.
int mirror(int status) {
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
    return 128 + WTERMSIG(status);
}

/// A launcher watches each of its runs, and any other command is watched from here.
bool is_over_a_limit(const Order& order) {
    const Stop stop = Usage::measured().excess(order);
    if (stop == Stop::None) return false;
    dprintf(STDERR_FILENO, "\nerror: operation not permitted: it is over its limit on %s\n",
            stop == Stop::Memory  ? "memory"
            : stop == Stop::Tasks ? "processes and threads"
                                  : "files");
    return true;
}

int keep(const Order& order) {
    const rlimit no_cores{0, 0};
    setrlimit(RLIMIT_CORE, &no_cores);
    sigset_t watched;
    sigemptyset(&watched);
    for (int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&watched, signal);
    sigprocmask(SIG_BLOCK, &watched, nullptr);
    const pid_t child = fork();
    if (child == 0) become(order);
    if (child < 0) return 126;
    for (int passed_on : {STDIN_FILENO, STDOUT_FILENO, kRequests, kReports}) close(passed_on);

    std::array<pollfd, 2> events{{{kLifeline, POLLIN, 0}, {signalfd(-1, &watched, 0), POLLIN, 0}}};
    const bool is_watched = order.seconds == 0 && order.megabytes > 0;
    int status = SIGKILL;
    while (waitpid(child, &status, WNOHANG) == 0) {
        const int ready = poll(events.data(), events.size(), is_watched ? 20 : -1);
        if (ready < 0) continue;
        if (is_watched && events[0].revents == 0 && is_over_a_limit(order)) break;
        if (ready == 0) continue;
        signalfd_siginfo signal{};
        if (events[0].revents != 0 || read(events[1].fd, &signal, sizeof signal) < 0) break;
        if (signal.ssi_signo != SIGCHLD) break;
    }
    kill(-child, SIGKILL);
    end_descendants();
    return mirror(status);
}

Order order_in(char** words) {
    Order order;
    for (; words[0] != nullptr && words[1] != nullptr && order.command == nullptr; words += 2) {
        const std::string_view option = words[0];
        if (option == "--seconds") order.seconds = std::atof(words[1]);
        if (option == "--megabytes") order.megabytes = std::atol(words[1]);
        if (option == "--stack") order.stack_megabytes = std::atol(words[1]);
        if (option == "--confine") order.abi = std::atoi(words[1]);
        if (option == "--read") order.readable.push_back(words[1]);
        if (option == "--write") order.writable.push_back(words[1]);
        if (option == "--watch") order.keeps_watch = std::atoi(words[1]) != 0;
        if (option == "--") order.command = words + 1;
    }
    return order;
}

}  // namespace
}  // namespace fuzz2048::warden

int main(int, char** arguments) {
    namespace warden = fuzz2048::warden;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const warden::Order order = warden::order_in(arguments + 1);
    if (order.command != nullptr && !order.keeps_watch) warden::become(order);
    if (order.command != nullptr) return warden::keep(order);
    std::fputs("fuzz2048-warden is a part of fuzz2048, and is not run by hand\n", stderr);
    return 2;
}
