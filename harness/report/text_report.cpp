#include "harness/report/text_report.h"

#include <algorithm>

#include "board/helpers/printable.h"
#include "board/text.h"
#include "harness/games/games.h"
#include "harness/report/drawing.h"
#include "harness/report/sightings.h"
#include "harness/report/story.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// A whole route of larger boards would scroll the verdict out of sight.
constexpr int kLargestRouteDrawn = 8;
constexpr std::size_t kMostScenesDrawn = 4;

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
    const char* colour = verdict == Verdict::Pass   ? "1;32"
                         : verdict == Verdict::Fail ? "1;31"
                                                    : "1;33";
    return painted(padded(say(word_for(verdict), style.locale), 5), colour, style.colour) + ' ';
}

std::string draw_scene(const Scene& scene, const Remark& before, const Remark& actual,
                       const Style& style) {
    std::vector<Panel> panels{
        {say(before, style.locale), scene.before},
        {style.say("list.colon", word_for(scene.direction), Remark("caption.rules")), scene.right,
         scene.against_right()}};
    if (scene.actual)
        panels.push_back({say(actual, style.locale), *scene.actual, scene.against_actual()});
    return draw(panels, style.colour);
}

std::string draw_route(const Remark& caption, const Board& start, const std::vector<Scene>& scenes,
                       const Style& style) {
    std::vector<Panel> panels{{say(caption, style.locale), start}};
    for (const Scene& scene : scenes)
        panels.push_back(
            {style.say("caption.step", panels.size(), word_for(scene.direction)), scene.right});
    return draw(panels, style.colour);
}

/// The first move in which the model leaves the rules, or else its whole route.
std::string draw_model(const Finding& finding, const Style& style) {
    const std::vector<Scene> scenes = scenes_of(finding);
    if (scenes.empty()) return "";
    const auto slip = std::find_if(scenes.begin(), scenes.end(), std::mem_fn(&Scene::differs));
    if (slip == scenes.end()) {
        return '\n' +
               indented(Remark("story.seems-to-get", finding.text.actual, scenes.size()), style) +
               draw_route(Remark("caption.start"), finding.question().board, scenes, style);
    }
    const Remark before = slip == scenes.begin()
                              ? Remark("caption.start")
                              : Remark("caption.after", directions_of({scenes.begin(), slip}));
    return '\n' + draw_scene(*slip, before, actual_caption(finding), style);
}

bool draws_best_route(const Finding& finding) {
    return shows_best_route(finding) && finding.question().board.size() <= kLargestRouteDrawn;
}

/// A program's route depends on what watching finds, so it comes later.
std::string draw_failing_board(const Finding& finding, const Style& style) {
    const Board& board = finding.question().board;
    if (finding.kind() == Kind::TimeLimit && board.size() > kLargestRouteDrawn &&
        !finding.path.empty())
        return indented(Remark("story.large-board", board.size(), one_line(finding.path)), style);
    const bool has_route = finding.subject.origin != Origin::Program && draws_best_route(finding);
    return draw_route(board_caption(finding), board,
                      has_route ? best_scenes_of(finding.question()) : std::vector<Scene>{}, style);
}

std::string draw_search(const Finding& finding, const Style& style) {
    const std::vector<Scene> best = best_scenes_of(finding.question());
    std::string text;
    if (finding.subject.origin == Origin::Program && draws_best_route(finding) && !best.empty())
        text += '\n' + draw_route(Remark("caption.start"), finding.question().board, best, style);
    if (best.empty() ? !is_breakdown(finding.kind()) : shows_best_route(finding))
        text += indented(way_to_answer(finding, best), style);
    return text + draw_model(finding, style);
}

std::string draw_moves(const Finding& finding, const Style& style) {
    const std::vector<Scene> scenes = scenes_of(finding);
    const std::size_t failing = finding.mismatch.question;
    std::string text;
    for (std::size_t at = failing - std::min(failing, kMostScenesDrawn - 1); at <= failing; ++at) {
        const Remark before = scenes.size() > 1 ? Remark("caption.case", at + 1, scenes.size())
                                                : board_caption(finding);
        text += draw_scene(scenes.at(at), before, actual_caption(finding), style);
    }
    return text;
}

std::string draw_exhibits(const std::vector<Exhibit>& exhibits, const Style& style) {
    std::vector<Panel> panels;
    for (const Exhibit& exhibit : exhibits) {
        if (exhibit.board.size() > 0)
            panels.push_back({say(exhibit.caption, style.locale), exhibit.board});
    }
    return draw(panels, style.colour);
}

std::string draw_moment(const Finding& finding, const Style& style) {
    std::string text = indented(moment_of(finding), style) +
                       draw_exhibits(lead_up_to(finding), style) +
                       draw_exhibits(finding.exhibits, style);
    if (finding.questions.empty()) return text;
    return text + draw_scene(scenes_of(finding).back(), board_caption(finding),
                             actual_caption(finding), style);
}

/// Notes start in one column, unless a line is too long for that.
std::string draw_listing(const Sighting& sighting, const Style& style) {
    constexpr std::size_t kFarthestNote = 64;
    const std::vector<Row> rows = rows_of(sighting);
    if (rows.empty()) return "";
    const std::size_t digits = std::to_string(rows.back().number).size();
    std::size_t width = 0;
    for (const Row& row : rows) {
        if (row.number > 0 && !row.notes.empty())
            width = std::clamp(columns_of(row.code), width, kFarthestNote);
    }
    std::string text = indented(sighting.listing.title, style);
    for (const Row& row : rows) {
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

std::string draw_sightings(const Diagnosis& diagnosis, bool has_drawn_move, const Style& style) {
    std::string text;
    for (const Sighting& sighting : diagnosis.seen) {
        if (sighting.file.empty())
            text += '\n' + indented(Remark("story.seen", sighting.summary), style);
        std::vector<Panel> panels;
        for (const Picture& picture : pictures_of(sighting))
            panels.push_back({say(picture.caption, style.locale), picture.board, picture.against});
        if (!has_drawn_move && !panels.empty()) text += '\n' + draw(panels, style.colour);
        text += '\n' + draw_listing(sighting, style);
        const Remarks remarks = remarks_on(sighting, diagnosis.fault);
        if (!remarks.empty()) text += '\n';
        for (const Remark& remark : remarks) text += indented(remark, style);
    }
    return text;
}

std::string boards_of(const Finding& finding, const Style& style) {
    if (finding.moment) return draw_moment(finding, style);
    if (finding.questions.empty())
        return indented(Remark("story.input", one_line(finding.text.input.substr(0, 300))), style);
    return (finding.question().is_search() ? draw_failing_board : draw_moves)(finding, style);
}

std::string text_below_boards(const Finding& finding, const Style& style) {
    std::string text;
    if (!finding.questions.empty()) {
        const bool is_search = finding.question().is_search();
        text += (is_search ? draw_search(finding, style) : "") +
                draw_sightings(finding.diagnosis, !is_search, style);
    }
    text += '\n' + indented(details_of(finding, style));
    for (const Remark& line : diagnosis_lines(finding)) text += indented(line, style);
    return finding.path.empty()
               ? text
               : text + indented(Remark("story.again", one_line(again_of(finding, style.locale))),
                                 style);
}

/// The warnings and the figures, which follow the first headline on its line.
std::string end_of_verdict(const Outcome& outcome, const Style& style) {
    std::string text;
    for (const Remark& warning : outcome.warnings)
        text += "  " + painted(one_line(style.say("story.warning", warning)), "33", style.colour);
    return text + "  (" + say(effort_of(outcome), style.locale) + ')';
}

std::string opening_of(const Finding& finding, const std::string& end_of_line, const Style& style) {
    return label_of(Verdict::Fail, style) + one_line(say(headline(finding), style.locale)) +
           end_of_line + "\n\n" + boards_of(finding, style);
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

Remark reports_of(const Answer& answer) {
    const auto word = [](bool truth) { return Remark(truth ? "word.yes" : "word.no"); };
    return Remark("story.reports", *answer.score, word(*answer.moved), word(*answer.game_over));
}

}  // namespace

std::string text_opening(const Outcome& outcome, const Style& style) {
    const std::string end = end_of_verdict(outcome, style);
    if (!outcome.findings.empty()) return opening_of(outcome.findings.front(), end, style);
    if (outcome.verdict() != Verdict::Pass) return "";
    return label_of(Verdict::Pass, style) + one_line(say(summary_of(outcome), style.locale)) + end +
           '\n';
}

std::string text_after_opening(const Outcome& outcome, const Style& style) {
    std::string text;
    for (const Finding& finding : outcome.findings) {
        if (&finding != &outcome.findings.front()) text += '\n' + opening_of(finding, "", style);
        text += text_below_boards(finding, style);
    }
    const bool passes = outcome.verdict() == Verdict::Pass;
    const bool is_campaign = !outcome.checked.empty() || outcome.tried.size() > 1;
    if (!outcome.tried.empty() && (passes || is_campaign)) {
        text += (outcome.findings.empty() ? "" : "\n") +
                indented(Remark("story.tried", joined(say(outcome.tried, style.locale), "\n  ")),
                         style);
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
    const Remark start("caption.start");
    if (question.is_search())
        return draw_route(start, question.board, best_scenes_of(question), style);
    return draw_scene(
        {question.board, question.direction(), spec::moved(question.board, question.direction())},
        start, {}, style);
}

std::string text_fault(const Fault& fault, const Style& style) {
    const std::string id(fault.id);
    std::string text = painted(id, "1", style.colour) + '\n' +
                       indented(Remark("fault." + id), style) +
                       indented(Remark("hint." + id), style) + '\n';
    if (fault.stage == Stage::Game) {
        Finding example = example_in_games(model_named(id));
        example.subject.name = style.say("word.model");
        return text + indented(headline(example), style) + draw_moment(example, style);
    }
    const Case example = example_of(fault);
    const Question& question = example.back();
    const Answer right = right_answers(example).back();
    const Answer wrong = model_named(id).answer(example).back();
    if (question.is_search())
        return text + text_explanation(question, style) +
               indented(Remark("story.with-fault", right.largest, wrong.largest), style);
    if (example.size() > 1) text += text_explanation(example.front(), style);
    text += draw_scene({question.board, question.direction(), right.board, wrong.board},
                       Remark("caption.start"), Remark("caption.with-fault"), style);
    return wrong.score ? text + indented(Remark("story.reports-compared", reports_of(right),
                                                reports_of(wrong)),
                                         style)
                       : text;
}

std::string text_catalogue(const Style& style) {
    std::string text;
    for (const Fault& fault : catalogue())
        text += fmt::format("{:<23}{}\n", fault.id, style.say("fault." + std::string(fault.id)));
    return text;
}

}  // namespace fuzz2048
