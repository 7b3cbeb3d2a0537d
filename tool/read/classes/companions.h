/// The files beside a source that it leans on: headers, modules and classes.
#pragma once

#include <vector>

#include "tool/languages/languages.h"

namespace fuzz2048 {

constexpr std::size_t kMaxCompanions = 64;

/// Theirs too, sorted, and relative to the source's folder, which none of them leaves, even
/// through a link. A file that cannot be read has none.
std::vector<Path> companions_of(const Path& source, const Language& language);

}  // namespace fuzz2048
