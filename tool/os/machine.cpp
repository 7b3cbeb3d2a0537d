#include "tool/os/machine.h"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <fstream>

#include "board/helpers/deadline.h"

namespace fuzz2048 {
namespace {

int megabytes_in(rlim_t bytes) {
    return static_cast<int>(std::min<rlim_t>(bytes >> 20, INT_MAX));
}

long kills_for_memory() {
    std::ifstream counters("/proc/vmstat");
    long count = 0;
    for (std::string name; counters >> name >> count;) {
        if (name == "oom_kill") return count;
    }
    return 0;
}

const long kKillsAtStart = kills_for_memory();

}  // namespace

int core_count() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

MemoryLimits memory_limits() {
    rlimit stack{};
    rlimit addresses{};
    rlimit data{};
    getrlimit(RLIMIT_STACK, &stack);
    getrlimit(RLIMIT_AS, &addresses);
    getrlimit(RLIMIT_DATA, &data);
    return {megabytes_in(stack.rlim_max),
            megabytes_in(std::min(addresses.rlim_cur, data.rlim_cur))};
}

bool has_killed_for_memory() {
    return kills_for_memory() > kKillsAtStart;
}

std::string_view setting(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (const char* value = std::getenv(name); value != nullptr && *value != '\0') return value;
    }
    return "";
}

void catch_interruptions() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupt(); };
    action.sa_flags = SA_RESTART | SA_RESETHAND;
    for (int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

}  // namespace fuzz2048
