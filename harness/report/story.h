/// A finding in words and pictures, before any format: the text, JUnit and HTML reports share it.
#pragma once

#include "harness/hunt/finding.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// One move: what the rules do, and what the subject does or seems to do, where that is known.
struct Scene {
    Board before;
    Direction direction;
    Board right;
    std::optional<Board> actual = std::nullopt;
    bool is_accepted = false;  ///< `actual` has at most a rightful spawn more

    bool differs() const { return actual && *actual != right && !is_accepted; }
    /// What each of the two boards is marked against.
    std::optional<Board> against_right() const { return differs() ? actual : std::nullopt; }
    std::optional<Board> against_actual() const { return differs() ? right : actual; }
};

/// The moves of the case, or those by which a fault model comes to the wrong answer.
std::vector<Scene> scenes_of(const Finding& finding);
/// A shortest way to the right answer of a search.
std::vector<Scene> best_scenes_of(const Question& question);
/// A drawn route would point at its directions, so a program's finding needs evidence for one.
bool shows_best_route(const Finding& finding);
Remark directions_of(const std::vector<Scene>& scenes);

/// "In game 3, at move 57:", or the line of a record. Empty for a case that can be put again.
Remark moment_of(const Finding& finding);
/// The boards from which the steps before the failing one were made.
std::vector<Exhibit> lead_up_to(const Finding& finding);

/// "solution.cpp prints 16; the right answer is 8."
Remark headline(const Finding& finding);
Remark board_caption(const Finding& finding);
Remark actual_caption(const Finding& finding);
/// Says how the right answer of a search comes about, by `best`.
Remark way_to_answer(const Finding& finding, const std::vector<Scene>& best);
/// The trace and the output of a run that broke down, in lines.
std::string details_of(const Finding& finding, const Style& style);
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
/// Empty if nothing was.
Remark passed_over_in(const std::vector<Outcome>& outcomes);
Remark effort_of(const Outcome& outcome);

/// "41 of 44 lines; missed: 7, 30-31"
Remark summary_of(const CoveredFile& file);
Remark total_of(const Coverage& coverage);

std::string_view name_of(Verdict verdict);
Remark word_for(Verdict verdict);

}  // namespace fuzz2048
