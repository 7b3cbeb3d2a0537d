/// The teacher's files: the table of marks, and a page for each student.
#pragma once

#include <map>

#include "tool/cli/reporter.h"
#include "tool/os/files.h"

namespace fuzz2048 {

class MarkFiles {
  public:
    MarkFiles(Flags& flags, const Reporter& reporter);

    bool are_wanted() const { return !table_.empty() || !folder_.empty(); }
    /// Before any work. Throws an Error if a file of the user's would be written over.
    void prepare(const Words& students);
    void write(const std::vector<Outcome>& outcomes) const;

  private:
    void require_room() const;

    const Reporter& reporter_;
    std::string table_;
    std::string folder_;
    std::map<std::string, Path> pages_;
};

}  // namespace fuzz2048
