/// Keeps this machine's paths out of what other people get to read.
#pragma once

#include <string>

namespace fuzz2048 {

/// Leaves the last part of each absolute path. A program's errors and output may hold any.
std::string without_paths(std::string text);

}  // namespace fuzz2048
