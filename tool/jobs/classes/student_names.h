/// Gives each student a name that is the same in every run, also in one on a part of their class.
#pragma once

#include "tool/jobs/classes/class_list.h"

namespace fuzz2048 {

/// The rows that one path of the command line stands for.
struct NamedPath {
    Path path;
    std::vector<ClassList::Row> rows;
};

/// Where a class lies, and so what its students' names are relative to.
struct ClassPlace {
    Path root;
    /// False if its students or sections were named one by one, as in `class/*`. The root may then
    /// hold anything, so it is never read.
    bool is_named_whole;

    static ClassPlace around(const std::vector<NamedPath>& paths);
    /// Reads what `to_text` gives. Nothing for an empty text.
    static std::optional<ClassPlace> from_text(const std::string& text);
    std::string to_text() const;

    bool holds(const ClassPlace& other) const;
    bool operator==(const ClassPlace&) const = default;
};

/// Sets `student` in every row that is somebody, and empties it in the others.
void name_students(std::vector<NamedPath>& paths, const ClassPlace& place);

}  // namespace fuzz2048
