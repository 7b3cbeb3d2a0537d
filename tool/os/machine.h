/// What this machine and this process's environment offer.
#pragma once

#include <initializer_list>
#include <string_view>

namespace fuzz2048 {

int core_count();

/// Whether `ulimit` lets a child have this much stack, and this much memory.
bool allows_memory(int stack_megabytes, int megabytes);

/// The first of these environment variables that is set and not empty, or else "".
std::string_view setting(std::initializer_list<const char*> names);

/// From here on, Ctrl-C or SIGTERM makes every Deadline pass. A second one ends the process.
void catch_interruptions();

}  // namespace fuzz2048
