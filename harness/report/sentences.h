/// Findings and outcomes in sentences, which every form of report shares.
#pragma once

#include "harness/hunt/finding.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// The wrong call of a function that slides one row. Each board is one row.
struct RowCall {
    Board given;
    Board right;
    Board actual;
};
std::optional<RowCall> row_call_in(const Finding& finding);

/// The finding that a report shows in full. A wrong move leads, and extra lines of output come
/// last.
const Finding& leading_finding(const Outcome& outcome);
/// The first thing that a program was seen to do wrong, or null. An engine's sightings only list
/// lines.
const Sighting* sighting_of(const Finding& finding);
/// The named fault, and those that could not be told from it.
Words faults_in(const Diagnosis& diagnosis);

Remark list_of(std::string_view key, const Words& words);
/// "line 7", or "lines 7-9, 31"
Remark lines_named(const std::string& ranges);

/// "solution.cpp prints 16; the right answer is 8."
Remark headline(const Finding& finding);
/// "move up merges the wrong pair"
Remark in_brief(const Sighting& sighting);
Remark in_brief(const Finding& finding, DirectionSet also_moving);
/// The command that checks the finding again.
std::string again_of(const Finding& finding, Locale locale = Locale::English);

/// The verdict's own line, without the verdict, the warnings or the figures.
Remark summary_of(const Outcome& outcome);
/// A sentence for each finding, or why it could not be checked. `names_faults` adds their ids.
std::string faults_in_words(const Outcome& outcome, const Style& style, bool names_faults);
/// These two are for the table of a class. The first has the warnings too.
std::string cell_of_faults(const Outcome& outcome, const Style& style);
std::string cell_of_marks(const Outcome& outcome);
Remark totals_of(const std::vector<Outcome>& outcomes);
/// Names the files of a class that were not checked. It is empty if there are none.
Remark passed_over_in(const std::vector<Outcome>& outcomes);
Remark effort_of(const Outcome& outcome);

/// "41 of 44 lines; missed: 7, 30-31"
Remark summary_of(const CoveredFile& file);
Remark total_of(const Coverage& coverage);

std::string_view name_of(Verdict verdict);
Remark word_for(Verdict verdict);

}  // namespace fuzz2048
