/// The teacher's files: the table of marks, and a page for each student. A run replaces only the
/// rows and pages of the students whom it has marked.
#pragma once

#include <map>

#include "tool/cli/reporter.h"
#include "tool/jobs/classes/student_names.h"

namespace fuzz2048 {

class MarkFiles {
  public:
    MarkFiles(Flags& flags, const Reporter& reporter);

    bool are_wanted() const { return !table_.empty() || !folder_.empty(); }
    /// The class that the files were made from if `place` is a part of it, and otherwise `place`.
    ClassPlace whole_class_of(const ClassPlace& place) const;
    /// Call it before any work. Throws an Error if a file of the user's would be written over, if
    /// the files are of another class, or if they would mix marks of two scales. `scale` stands for
    /// all that the marks depend on besides the programs.
    void prepare(const std::vector<ClassList::Row>& rows, const ClassPlace& place,
                 const std::string& scale);
    /// Takes the outcome of a row.
    void add(const Outcome& outcome);
    void write() const;

  private:
    struct Student {
        std::vector<ClassList::Row> rows = {};
        std::vector<Outcome> programs = {};
        std::string page = {};  ///< relative to the folder; empty if there is none
    };

    /// What a file says of the run that wrote it. Both are empty if it has no label.
    struct Label {
        std::string scale;
        std::optional<ClassPlace> place;
    };

    /// A row or a page that an earlier run has left.
    struct EarlierMark {
        Path file;
        std::string name;
        Label label;
    };

    static Label label_of(const Path& file);
    std::vector<EarlierMark> earlier_rows_and_pages() const;
    /// Gives null for a student who is not in this run.
    const Student* student_of(const EarlierMark& earlier) const;
    bool is_kept(const EarlierMark& earlier) const;
    bool keeps(const Student& student, const std::vector<EarlierMark>& earlier) const;
    void name_pages();
    void refuse_to_overwrite() const;
    void write_table(const std::vector<EarlierMark>& earlier) const;
    void write_pages(const std::vector<EarlierMark>& earlier) const;

    const Reporter& reporter_;
    std::string table_;
    std::string folder_;
    std::string label_;  ///< is kept with each file, and gives the scale and the class
    std::map<std::string, Student> students_;
};

}  // namespace fuzz2048
