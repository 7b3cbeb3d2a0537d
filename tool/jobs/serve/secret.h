/// The last part of the server's address, without which nothing is served.
#pragma once

#include "tool/os/files.h"

namespace fuzz2048 {

std::string new_secret();
/// Makes the file, for its owner alone, if it is missing. Throws an Error if others can read it, or
/// if it holds anything else.
std::string secret_kept_in(const Path& file);

}  // namespace fuzz2048
