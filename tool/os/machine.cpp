#include "tool/os/machine.h"

#include <sched.h>

#include <sys/resource.h>
#include <csignal>
#include <cstdlib>

#include "board/helpers/deadline.h"

namespace fuzz2048 {

int core_count() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool allows_memory(int stack_megabytes, int megabytes) {
    rlimit stack{};
    rlimit space{};
    getrlimit(RLIMIT_STACK, &stack);
    getrlimit(RLIMIT_AS, &space);
    return stack.rlim_max >> 20 >= static_cast<rlim_t>(stack_megabytes) &&
           space.rlim_cur >> 20 >= static_cast<rlim_t>(megabytes);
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
