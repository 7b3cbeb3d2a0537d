/// Finds a row for every student in a folder or an archive, as learning platforms export them.
#pragma once

#include <set>
#include <vector>

#include "tool/read/classes/student_work.h"

namespace fuzz2048 {

class Submissions {
  public:
    /// The rows are sorted by name. A plain file gives itself, whatever it is and whether or not it
    /// exists; a folder or archive with nobody in it gives nothing. Throws an Error only if the
    /// temporary folder cannot be written.
    SubmissionRows find(const Path& path);

    /// The names of what lay among the students and got no row, from every `find` so far.
    const std::set<Path>& passed_over() const { return passed_over_; }

  private:
    SubmissionRows rows_at(const ClassItem& item);
    SubmissionRows rows_of_class(const ClassItem& folder);
    SubmissionRows rows_in_wrapper(const ClassItem& wrapper);
    SubmissionRows rows_of_students(const std::vector<ClassItem>& items);
    void note_items_without_rows(const ClassItem& folder, SubmissionRows& rows);
    bool may_hold_students(const ClassItem& item) const;
    bool is_section(const ClassItem& item);

    OpenedArchives archives_;
    std::set<Path> passed_over_;
};

}  // namespace fuzz2048
