/// Reads a text file of any length, a line at a time.
#pragma once

#include <functional>

#include "tool/os/files.h"

namespace fuzz2048 {

/// Each line comes in UTF-8, without its ending, until `visit` returns false. "-" is standard
/// input. A file that is not in UTF-8 is held whole, and so may not be over `kMaxFileBytes`.
void for_each_line(const Path& path, const std::function<bool(std::string_view)>& visit);

}  // namespace fuzz2048
