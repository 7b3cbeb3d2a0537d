/// The programs that a path stands for: itself, or a row for each student of a folder or an
/// archive.
#pragma once

#include "tool/read/classes/submissions.h"
#include "tool/subjects/engine/engine_build.h"
#include "tool/subjects/program/build.h"

namespace fuzz2048 {

/// Keeps what it has unpacked for as long as it lives.
class ClassList {
  public:
    struct Row {
        Solution solution;
        Remark obstacle = {};  ///< why there is no program to check
        ErrorKind obstacle_kind = ErrorKind::Usage;
        Path handed_in = solution.path;  ///< the student's folder, archive or file that holds it
        std::string student = {};
        bool is_somebody = true;  ///< and not a mistyped path, or a class that cannot be opened
    };

    /// Each row is `wanted` with a path of its own. There is always one.
    std::vector<Row> rows_of(const Solution& wanted);
    /// The same, for a path that must stand for one program.
    Solution one(const Solution& wanted);

    struct Student {
        Work work;
        Remark obstacle = {};
    };
    /// For engines, which are made of several files: each student's work as a whole.
    std::vector<Student> students_at(const Path& path);
    /// The same, for a path that stands for one student.
    Work work_at(const Path& path);

    Words passed_over() const {
        return {submissions_.passed_over().begin(), submissions_.passed_over().end()};
    }

  private:
    Submissions submissions_;
};

}  // namespace fuzz2048
