/// Keeps this machine's paths out of what other people get to read.
#pragma once

#include <string>
#include <string_view>

namespace fuzz2048 {

/// Leaves the last part of each absolute path. A program's errors and output may hold any. What
/// only looks like a path in the reader's own `source` is no secret, and stays as it is.
std::string without_paths(std::string text, std::string_view source);

}  // namespace fuzz2048
