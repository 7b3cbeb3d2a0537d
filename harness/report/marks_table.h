/// The table of marks as CSV, with one row for each student.
#pragma once

#include <map>

#include "harness/hunt/finding.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// Each row's line, by the name of its student.
using MarkRows = std::map<std::string, std::string>;

/// Of one student's programs, the one that their row tells of.
const Outcome& best_of(const std::vector<Outcome>& programs);

/// `page` is the student's feedback file, or empty.
std::string row_of_marks(const std::vector<Outcome>& programs, const std::string& page,
                         const Style& style);
std::string table_of_marks(const MarkRows& rows);

/// Both also take a table from before the column `page`.
bool is_table_of_marks(std::string_view text);
MarkRows rows_in(std::string_view table);

/// A name as `rows_in` gives it back, since a cell escapes some characters.
std::string as_in_table(const std::string& student);

}  // namespace fuzz2048
