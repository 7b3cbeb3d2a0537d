/// Turns the name of an archive's entry into a path that is safe to make and possible to type.
#pragma once

#include <string_view>

#include "tool/os/files.h"

namespace fuzz2048 {

/// Relative, in UTF-8, without `..`, and short enough for a file system. It may be empty.
Path safe_entry_name(std::string_view name);

/// "main.cpp" for 1, then "main~2.cpp".
Path numbered_name(const Path& name, std::size_t number);

}  // namespace fuzz2048
