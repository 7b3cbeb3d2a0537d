/// Findings and outcomes in sentences, which every form of report shares.
#pragma once

#include "harness/hunt/finding.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// "solution.cpp prints 16; the right answer is 8."
Remark headline(const Finding& finding);
/// The broken rule, and then the fault, what it means, what to change and the evidence.
Remarks diagnosis_lines(const Finding& finding);
/// The command that checks the finding again.
std::string again_of(const Finding& finding, Locale locale = Locale::English);

/// The verdict's own line, without the verdict, the warnings or the figures.
Remark summary_of(const Outcome& outcome);
/// "merge-twice (left)", the kind, or why it could not be checked, and then the warnings: for one
/// cell of a table.
Words short_causes(const Outcome& outcome, const Style& style);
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
