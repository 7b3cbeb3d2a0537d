// Draws outcomes, and the blocks of their findings, as text.
#include "harness/report/report.h"

#include <algorithm>
#include <cmath>

#include "board/helpers/printable.h"
#include "harness/report/blocks.h"
#include "harness/report/curves.h"
#include "harness/report/drawing.h"
#include "harness/report/story.h"

namespace fuzz2048 {
namespace {

std::string indented(std::string_view text) {
    const std::string safe = printable(text);
    std::string block;
    for (std::string_view line : lines_of(safe)) block.append("  ").append(line).push_back('\n');
    return block;
}

std::string indented(const Remark& remark, const Style& style) {
    return indented(say(remark, style.locale));
}

std::string one_line(std::string_view text) {
    return replaced(printable(text), "\n", "\\n");
}

std::string label_of(Verdict verdict, const Style& style) {
    constexpr std::array kColours{"1;32", "1;31", "1;33"};  // green, red and yellow
    const char* colour = kColours.at(static_cast<std::size_t>(verdict));
    return painted(padded(say(word_for(verdict), style.locale), 5), colour, style.colour) + ' ';
}

/// Notes start in one column, unless a line is too long for that.
std::string draw_listing(const std::vector<ListingRow>& rows, const Style& style) {
    constexpr std::size_t kFarthestNote = 64;
    const std::size_t digits = std::to_string(rows.back().number).size();
    std::size_t width = 0;
    for (const ListingRow& row : rows) {
        if (row.number > 0 && !row.notes.empty())
            width = std::clamp(columns_of(row.code), width, kFarthestNote);
    }
    std::string text;
    for (const ListingRow& row : rows) {
        const Words notes = say(row.notes, style.locale);
        if (row.number == 0) {
            text += "    " + one_line(notes.front()) + '\n';
            continue;
        }
        std::string start = fmt::format("  {} {:>{}} | {}", row.is_marked ? '>' : ' ', row.number,
                                        digits, one_line(row.code));
        if (notes.empty()) text += start.substr(0, start.find_last_not_of(' ') + 1) + '\n';
        for (const std::string& note : notes) {
            text += padded(start, digits + 7 + width) + "    " +
                    painted(one_line(note), "33", style.colour) + '\n';
            start = fmt::format("{:>{}}", '|', digits + 6);
        }
    }
    return text;
}

std::string draw_figure(const Figure& figure, const Style& style) {
    std::string text = draw(figure.pictures, style);
    if (figure.rows.empty()) return text;
    return (text.empty() ? "" : text + '\n') + indented(figure.label, style) +
           draw_listing(figure.rows, style);
}

struct TextOfBlock {
    const Style& style;

    std::string operator()(const Remark& sentence) const { return indented(sentence, style); }
    std::string operator()(block::Gap) const { return "\n"; }
    std::string operator()(const block::Heading& heading) const { return (*this)(heading.text); }
    std::string operator()(const block::Verbatim& block) const { return indented(block.text); }
    std::string operator()(const block::Input&) const { return ""; }
    std::string operator()(const block::Again& again) const {
        return indented(Remark("story.again", one_line(again.command)), style);
    }
    std::string operator()(const block::Drawing& drawing) const {
        std::string text;
        for (const Figure& figure : drawing.still) text += draw_figure(figure, style);
        return text;
    }
};

std::string text_of(const Blocks& blocks, const Style& style) {
    std::string text;
    for (const Block& block : blocks) text += std::visit(TextOfBlock{style}, block);
    return text;
}

/// The warnings and the figures, which follow the first headline on its line.
std::string end_of_verdict(const Outcome& outcome, const Style& style) {
    std::string text;
    for (const Remark& warning : outcome.warnings)
        text += "  " + painted(one_line(style.say("story.warning", warning)), "33", style.colour);
    return text + "  (" + say(effort_of(outcome), style.locale) + ')';
}

std::string headline_and_opening(const Finding& finding, const std::string& end_of_line,
                                 const Style& style) {
    return label_of(Verdict::Fail, style) + one_line(say(headline(finding), style.locale)) +
           end_of_line + "\n\n" + text_of(opening_of(finding), style);
}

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

std::string text_opening(const Outcome& outcome, const Style& style) {
    const std::string end = end_of_verdict(outcome, style);
    if (!outcome.findings.empty())
        return headline_and_opening(outcome.findings.front(), end, style);
    if (outcome.verdict() != Verdict::Pass) return "";
    return label_of(Verdict::Pass, style) + one_line(say(summary_of(outcome), style.locale)) + end +
           '\n';
}

std::string text_after_opening(const Outcome& outcome, const Style& style) {
    std::string text;
    for (const Finding& finding : outcome.findings) {
        if (&finding != &outcome.findings.front())
            text += '\n' + headline_and_opening(finding, "", style);
        text += text_of(rest_of(finding, style.locale), style);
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
    for (const Outcome& outcome : outcomes)
        width = std::clamp(columns_of(one_line(outcome.subject)), width, kWidestName);
    std::string text;
    for (const Outcome& outcome : outcomes) {
        text += label_of(outcome.verdict(), style) + padded(one_line(outcome.subject), width) +
                "  " + one_line(joined(short_causes(outcome, style), "; ")) + '\n';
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
