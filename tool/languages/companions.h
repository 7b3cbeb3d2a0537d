/// The files beside a source that it leans on: headers, modules and classes.
#pragma once

#include "tool/languages/languages.h"

namespace fuzz2048 {

constexpr std::size_t kMaxCompanions = 64;

/// Theirs too, sorted, and relative to the source's folder, which none of them leaves, even
/// through a link. A file that cannot be read has none.
std::vector<Path> companions_of(const Path& source, const Language& language);

/// The files that have been found so far, of which the source itself is the first.
class CompanionSearch {
  public:
    /// Returns whether there is such a file.
    bool add(const Path& file);
    /// One with a main is a program in its own right, perhaps another student's.
    void add_unless_main(const Path& file);
    /// Empty if it cannot be read.
    std::string text_of(const Path& file) const;

    Path folder;
    std::vector<Path> found;

  private:
    bool is_there(const Path& file) const;
};

}  // namespace fuzz2048
