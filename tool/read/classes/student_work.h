/// Chooses the programs among what one student handed in, or says why there is none.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "tool/read/classes/opened_archives.h"

namespace fuzz2048 {

/// Each student has limits of their own, so that nobody can use up the class's.
constexpr ArchiveLimits kStudentLimits{.entries = 10'000, .total_bytes = std::uint64_t{256} << 20};

/// One row of a class's table.
struct Submission {
    Path name;  ///< what the user sees and can type again: class.zip/kim/hw.zip/main.cpp
    Path file;  ///< where it can be read, for as long as its `Submissions` lives
    Obstacle obstacle = Obstacle::None;
    std::string detail = {};
    Path handed_in = {};  ///< the name of the student's folder, archive or file that holds it
    Path student = {};    ///< "kim", or with a section "monday/kim"
    std::vector<Path> barred = {};  ///< what lies beside a loose file and is not its own

    bool has_program() const { return obstacle == Obstacle::None; }
    /// Whether all could be read, and none of it was code.
    bool lacks_code() const { return obstacle == Obstacle::Empty || obstacle == Obstacle::NoCode; }
};

using SubmissionRows = std::vector<Submission>;

/// Make one for each folder, archive or file that was handed in, since it counts what it unpacks.
class StudentWork {
  public:
    /// The names of other work that gets no row are added to `passed_over`.
    StudentWork(OpenedArchives& archives, std::set<Path>& passed_over)
        : archives_(archives), passed_over_(passed_over) {}

    /// Gives at least one row.
    SubmissionRows rows_of(const ClassItem& item);

  private:
    SubmissionRows rows_of_folder(const ClassItem& folder);
    SubmissionRows rows_of_files(const std::vector<ClassItem>& files);
    SubmissionRows rows_of_archive(const ClassItem& archive_file);

    OpenedArchives& archives_;
    std::set<Path>& passed_over_;
    ArchiveLimits limits_ = kStudentLimits;
};

Submission row_of_fault(const ClassItem& item, const ArchiveFault& fault);
/// The row has an obstacle if the file is a link, or was left out of its archive.
Submission row_of_file(const ClassItem& file, const OpenedArchives& archives);
/// The same for a file that is no source. It has an obstacle, too, if the file holds no code.
Submission row_of_document(const ClassItem& file, const OpenedArchives& archives);

bool any_program(const SubmissionRows& rows);
/// Keeps the rows with a program. If there is none, keeps the row whose obstacle says most.
SubmissionRows best_rows_of(SubmissionRows rows);
/// Drops tests, and sources that another source uses. Two that use each other both stay. So does a
/// whole program that lies `among_students`, since it may be somebody's work.
void drop_companions(SubmissionRows& rows, bool among_students);

}  // namespace fuzz2048
