/// Rewrites a copy of a source that reads its board from a local file. Line numbers stay.
#pragma once

#include <string>

namespace fuzz2048 {

/// Points each call that opens a file to read at standard input, and each that redirects standard
/// output back at it.
std::string with_files_redirected(std::string source, bool hash_comments);

}  // namespace fuzz2048
