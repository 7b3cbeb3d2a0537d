/// What this machine and this process's environment offer.
#pragma once

#include <initializer_list>
#include <string_view>

namespace fuzz2048 {

int core_count();

/// The most that `ulimit` lets a child have; INT_MAX where it sets no limit.
struct MemoryLimits {
    int stack_megabytes;
    int address_megabytes;
};
MemoryLimits memory_limits();

/// Whether the kernel has killed any process for lack of memory since this one began.
bool has_killed_for_memory();

/// The first of these environment variables that is set and not empty, or else "".
std::string_view setting(std::initializer_list<const char*> names);

/// From here on, Ctrl-C or SIGTERM makes every Deadline pass. A second one ends the process.
void catch_interruptions();

/// From here on, a thread slows the work clock by the share of the processors that this process
/// and its descendants want and do not get.
void start_work_meter();

}  // namespace fuzz2048
