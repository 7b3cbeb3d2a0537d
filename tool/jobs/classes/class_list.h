/// The programs that a path stands for: itself, or a row for each student of a folder or archive.
#pragma once

#include "tool/jobs/job.h"
#include "tool/read/classes/submissions.h"

namespace fuzz2048 {

/// The files that it unpacks last as long as it does.
class ClassList {
  public:
    struct Row {
        Source source;
        Remark obstacle = {};  ///< why there is no program to check
        ErrorKind obstacle_kind = ErrorKind::Usage;
        Path handed_in = source.path;  ///< the student's folder, archive or file that holds it
        std::string student = {};
        bool is_student = true;  ///< and not a mistyped path, or a class that cannot be opened
    };

    /// Each row is `wanted` with a path of its own. There is always one.
    std::vector<Row> rows_of(const Source& wanted);
    /// For an engine, which is made of several files: a row for each student's work as a whole.
    std::vector<Row> students_at(const Path& path, const Source& engine);
    /// Unpacks a program or an engine's submission. Throws an Error unless there is just one.
    Source only_source(const Source& wanted);

    /// Searches the row's source for failures, unless it has an obstacle.
    Outcome search(const Row& row, const RunOptions& options) const;

  private:
    Submissions submissions_;
};

}  // namespace fuzz2048
