/// A source's companions are the files beside it that it needs: headers, modules and classes.
#pragma once

#include "tool/languages/languages.h"

namespace fuzz2048 {

constexpr std::size_t kMaxCompanions = 64;

/// Gives the companions and theirs in turn, sorted, and relative to the source's folder. None lies
/// outside that folder, even through a link. A file that cannot be read has none.
std::vector<Path> companions_of(const Path& source, const Language& language);

/// The files that have been found so far, of which the source itself is the first.
class CompanionSearch {
  public:
    /// Returns whether there is such a file.
    bool add(const Path& file);
    /// A file with a main function is a program of its own, perhaps another student's.
    void add_unless_main(const Path& file);
    /// Empty if it cannot be read.
    std::string text_of(const Path& file) const;

    Path folder;
    std::vector<Path> found;

  private:
    bool is_there(const Path& file) const;
};

}  // namespace fuzz2048
