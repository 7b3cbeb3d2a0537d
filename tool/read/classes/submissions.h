/// Finds a row for every student in a folder or an archive, as learning platforms export them.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tool/os/scratch.h"
#include "tool/read/classes/archive.h"

namespace fuzz2048 {

/// Why a student has no program. Each comment says what `Submission::detail` then holds.
enum class Obstacle : std::uint8_t {
    None,
    Empty,         ///< nothing
    NoCode,        ///< the names of the files that were there
    Unreadable,    ///< the system's cause
    BadArchive,    ///< libarchive's cause
    Encrypted,     ///< nothing
    Link,          ///< nothing: there is a link in place of the file
    TooLarge,      ///< the limit, such as "16 MiB"
    TooManyFiles,  ///< the limit, such as "50,000"
    TooDeep,       ///< the limit on archives within one another
};

struct Submission {
    Path name;  ///< what the user sees and can type again: class.zip/kim/hw.zip/main.cpp
    Path file;  ///< where it can be read, for as long as its `Submissions` lives
    Obstacle obstacle = Obstacle::None;
    std::string detail = {};
    Path handed_in = {};  ///< the name of the student's folder, archive or file that holds it
    Path student = {};    ///< "kim", or with a section "monday/kim"
    std::vector<Path> barred = {};  ///< what lies beside a loose file and is not its own
};

class Submissions {
  public:
    /// Sorted by name. A plain file gives itself, whatever it is and whether or not it exists; a
    /// folder or archive with nobody in it gives nothing. Throws an Error only if the temporary
    /// folder cannot be written.
    std::vector<Submission> find(const Path& path);

    /// The names of what lay among the students and got no row, from every `find` so far.
    const std::set<Path>& passed_over() const { return passed_over_; }

  private:
    using Rows = std::vector<Submission>;

    /// A file or folder, inside `depth` archives.
    struct Item {
        Path name;
        Path file;
        int depth = 0;

        Item operator/(const Path& part) const { return {name / part, file / part, depth}; }
    };

    struct Opened {
        Item folder;
        std::optional<ArchiveFault> fault;
    };

    Rows rows_at(const Item& place);
    Rows rows_of_class(const Item& folder);
    void account_for(const Item& folder, Rows& rows);
    Rows rows_of_class_archive(const Item& archive_file);
    Rows rows_in_wrapper(const Item& wrapper);
    Rows rows_of_members(const std::vector<Item>& members);
    Rows rows_of_member(const Item& member);
    Rows rows_of_student(const Item& folder, ArchiveLimits& limits);
    Rows rows_of_student_archive(const Item& archive_file, ArchiveLimits& limits);
    Rows rows_of_files(const std::vector<Item>& files, ArchiveLimits& limits);
    bool is_left_out(const Path& file) const;
    Submission row_of_file(const Item& file) const;
    Submission row_of_document(const Item& file) const;
    Opened open_archive(const Item& archive_file, ArchiveLimits& limits);
    bool is_packed_group(const Item& member);

    static std::vector<Item> members_of(const Item& folder);
    static std::vector<Item> files_under(const Item& place);
    static std::vector<Item> sources_in_builds(const Item& folder);
    static bool is_group(const Item& folder);

    std::optional<Scratch> scratch_;  ///< made for the first archive
    std::map<Path, std::pair<Path, std::optional<ArchiveFault>>> unpacked_;
    std::map<Path, ArchiveFault> left_out_;
    std::uint64_t unpacked_bytes_ = 0;
    std::set<Path> passed_over_;
};

}  // namespace fuzz2048
