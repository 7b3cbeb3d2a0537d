// Draws outcomes as text.
#include "harness/report/report.h"

#include <algorithm>
#include <cmath>

#include "harness/report/curves.h"
#include "harness/report/drawing.h"
#include "harness/report/pictures.h"
#include "harness/report/sentences.h"
#include "harness/report/text_blocks.h"

namespace fuzz2048 {
namespace {

std::string draw_curve(const Curve& curve, const Style& style) {
    constexpr std::array kBars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr int kLastColumn = 15;
    std::string text = "    ";
    for (int column = 0; column <= kLastColumn; ++column) {
        const double height = curve.height_at(curve.seconds() * column / kLastColumn);
        text += kBars.at(std::lround(height * (kBars.size() - 1)));
    }
    return text + "  " + one_line(say(curve.caption, style.locale)) + '\n';
}

std::string draw_coverage(const Coverage& coverage, const Style& style) {
    std::size_t width = 0;
    for (const CoveredFile& file : coverage)
        width = std::max(width, columns_of(one_line(file.file)));
    std::string text = '\n' + indented(total_of(coverage), style);
    for (const CoveredFile& file : coverage)
        text += "    " + padded(one_line(file.file), width + 2) +
                say(summary_of(file), style.locale) + '\n';
    return text;
}

}  // namespace

/// The warnings of a pass stand on its line, so that nobody quotes the one without the other.
std::string text_opening(const Outcome& outcome, const Style& style) {
    const bool fails = !outcome.findings.empty();
    if (!fails && outcome.verdict() != Verdict::Pass) return "";
    const Remark verdict = fails ? headline(leading_finding(outcome)) : summary_of(outcome);
    std::string text = label_of(fails ? Verdict::Fail : Verdict::Pass, style) +
                       one_line(say(verdict, style.locale));
    for (const Remark& warning : fails ? Remarks() : outcome.warnings)
        text += "  " + painted(one_line(style.say("story.warning", warning)), "33", style.colour);
    return text + "  (" + say(effort_of(outcome), style.locale) + ")\n";
}

std::string text_after_opening(const Outcome& outcome, const Style& style) {
    std::string text;
    for (const Story& story : stories_of(outcome, style.locale)) {
        const bool is_first = text.empty();
        if (!is_first) text += text_of({block::Gap{}, block::Headline{story.headline}}, style);
        text += text_of(story, is_first ? outcome.warnings : Remarks(), style);
    }
    const bool passes = outcome.verdict() == Verdict::Pass;
    const bool is_campaign = !outcome.checked.empty() || outcome.tried.size() > 1;
    if (!outcome.tried.empty() && (passes || is_campaign)) {
        text += (outcome.findings.empty() ? "" : "\n") +
                indented(Remark("story.tried", joined(say(outcome.tried, style.locale), "\n  ")),
                         style);
    }
    if (passes) {
        for (const Curve& curve : curves_of_edges(outcome.timeline))
            text += draw_curve(curve, style);
    }
    if (outcome.coverage) text += draw_coverage(*outcome.coverage, style);
    for (const Remark& note : outcome.notes) text += indented(Remark("story.note", note), style);
    return text;
}

std::string text_table(const std::vector<Outcome>& outcomes, const Style& style) {
    constexpr std::size_t kWidestName = 60;
    std::size_t width = 0;
    std::size_t width_of_marks = 0;
    for (const Outcome& outcome : outcomes) {
        width = std::clamp(columns_of(one_line(outcome.subject)), width, kWidestName);
        if (outcome.marks)
            width_of_marks = std::max(width_of_marks, cell_of_marks(outcome).size() + 2);
    }
    std::string text;
    for (const Outcome& outcome : outcomes) {
        text += fmt::format("{}{}{:>{}}  {}\n", label_of(outcome.verdict(), style),
                            padded(one_line(outcome.subject), width), cell_of_marks(outcome),
                            width_of_marks, one_line(cell_of_faults(outcome, style)));
    }
    return text + say(totals_of(outcomes), style.locale) + '\n';
}

std::string text_passed_over(const std::vector<Outcome>& outcomes, const Style& style) {
    const Remark names = passed_over_in(outcomes);
    return names.empty() ? "" : one_line(say(names, style.locale)) + '\n';
}

std::string text_explanation(const Question& question, const Style& style) {
    return text_of(explanation_of(question), style);
}

std::string text_fault(const Fault& fault, const Style& style) {
    return painted(fault.id, "1", style.colour) + '\n' +
           text_of(example_blocks(fault, style), style);
}

std::string text_catalogue(const Style& style) {
    std::string text;
    for (const Fault& fault : catalogue())
        text += fmt::format("{:<23}{}\n", fault.id, style.say("fault." + std::string(fault.id)));
    return text;
}

}  // namespace fuzz2048
