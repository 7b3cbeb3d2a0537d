#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "board/text.h"
#include "harness/report/campaign_page.h"
#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "harness/report/sightings.h"
#include "harness/report/story.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kPageStyle =
#include "embedded/page.css"
    ;
constexpr std::string_view kPageScript =
#include "embedded/page.js"
    ;

constexpr std::string_view kGenerator = R"(<meta name="generator" content="fuzz2048">)";

/// In words, since on a narrow screen the outlined cells may be out of sight.
Remark differences_in(const Scene& scene) {
    constexpr std::size_t kMostNamed = 3;
    const int size = scene.right.columns();
    Remarks cells;
    for (int cell = 0; cell < scene.right.shape().cells() && cells.size() <= kMostNamed; ++cell) {
        if (scene.right.cells()[cell] == scene.actual->cells()[cell]) continue;
        cells.emplace_back(cells.size() == kMostNamed ? "page.more-cells" : "page.cell",
                           cell / size + 1, cell % size + 1);
    }
    return {"list.semicolons", std::move(cells)};
}

/// What a figure's cells are, or why they are outlined.
enum class CellStyle : std::uint8_t { Wrong, Written, Counts };

class Page {
  public:
    explicit Page(Style style) : style_(std::move(style)) {}

    std::string of(const std::vector<Outcome>& outcomes, bool is_final) const {
        std::string body =
            is_final ? "" : paragraph(Remark("page.unfinished"), R"(class="warning")");
        if (outcomes.size() > 1) body += table_of(outcomes, is_final);
        if (const Remark names = passed_over_in(outcomes); !names.empty()) body += paragraph(names);
        for (std::size_t index = 0; index < outcomes.size(); ++index)
            body += section_of(outcomes[index], index, outcomes.size() > 1);
        const Remark title = is_final ? title_of(outcomes) : Remark("page.running");
        return html_page(Remark("page.title", title),
                         is_final ? "" : R"(<meta http-equiv="refresh" content="5">)", body, "",
                         style_);
    }

    std::string section_of(const Outcome& outcome, std::size_t index, bool has_table) const {
        std::string html = element("h2", "", badge_of(outcome) + ' ' + escaped(outcome.subject));
        for (const std::string& error : say(outcome.errors, style_.locale)) html += block_of(error);
        if (outcome.is_running) {
            html +=
                paragraph(Remark("page.so-far", outcome.findings.size()), R"(class="headline")");
        } else if (outcome.verdict() == Verdict::Pass) {
            html += paragraph(Remark("page.no-failure"), R"(class="headline")");
        }
        if (outcome.marks)
            html += paragraph(Remark("story.marks", outcome.marks->passed, outcome.marks->boards));
        for (const Remark& warning : outcome.warnings)
            html += paragraph(Remark("story.warning", warning), R"(class="warning")");
        html += plots_of(outcome.timeline, style_);
        for (const Finding& finding : outcome.findings) html += article_of(finding);
        if (outcome.coverage) html += sources_of(*outcome.coverage, style_);
        if (!outcome.tried.empty())
            html += paragraph(
                Remark("story.tried", joined(say(outcome.tried, style_.locale), "\n")), kAside);
        for (const Remark& note : outcome.notes)
            html += paragraph(Remark("story.note", note), kAside);
        if (has_table)
            html += element(
                "p", "",
                element("a", fmt::format(R"(href="#row{}")", index), text(Remark("page.back"))));
        return element("section", fmt::format(R"(id="subject{}")", index),
                       html + paragraph(effort_of(outcome), kAside)) +
               '\n';
    }

  private:
    std::string text(const Remark& remark) const { return html_of(remark, style_); }
    std::string paragraph(const Remark& remark, std::string_view attributes = "") const {
        return fuzz2048::paragraph(remark, style_, attributes);
    }
    std::string heading(std::string_view key) const { return element("h3", "", text(Remark(key))); }

    static Remark title_of(const std::vector<Outcome>& outcomes) {
        if (outcomes.size() != 1) return totals_of(outcomes);
        return Remark("list.colon", word_for(outcomes.front().verdict()), outcomes.front().subject);
    }

    std::string cell_of(Tile tile, bool differs, CellStyle look) const {
        const bool is_count = look == CellStyle::Counts;
        const bool is_written = look == CellStyle::Written;
        const std::string face =
            tile == 0 && !is_count ? "" : std::to_string(static_cast<std::int64_t>(tile));
        const std::string classes =
            fmt::format(R"(class="rank{} digits{}{}")",
                        is_count    ? 1
                        : tile == 0 ? 0
                                    : std::clamp<int>(std::countr_zero(tile), 1, 12),
                        std::min<std::size_t>(face.size(), 5),
                        !differs     ? ""
                        : is_written ? " written"
                                     : " differs");
        return element(
            "td", classes,
            differs
                ? face + element("span", R"(class="spoken")",
                                 ' ' + text(Remark(is_written ? "page.written" : "page.differs")))
                : face);
    }

    std::string figure_of(const Remark& caption, const Board& board,
                          const std::optional<Board>& against = std::nullopt,
                          CellStyle look = CellStyle::Wrong) const {
        std::string rows = element("caption", "", text(caption));
        for (int row = 0; row < board.rows(); ++row) {
            std::string cells;
            for (int column = 0; column < board.columns(); ++column) {
                cells +=
                    cell_of(board.at(row, column),
                            against && against->at(row, column) != board.at(row, column), look);
            }
            rows += element("tr", "", cells);
        }
        return element("figure", fmt::format(R"(style="--size:{}")", board.columns()),
                       element("table", R"(class="board")", rows));
    }

    /// Without scripts every step shows, one under another.
    std::string stepper_of(std::string_view title, const std::vector<Scene>& scenes,
                           const Remark& actual) const {
        std::string steps;
        for (std::size_t at = 0; at < scenes.size(); ++at) {
            const Scene& scene = scenes[at];
            std::string boards =
                figure_of(Remark("caption.before"), scene.before) +
                figure_of(Remark("caption.rules"), scene.right, scene.against_right());
            if (scene.actual) boards += figure_of(actual, *scene.actual, scene.against_actual());
            const Remark step("page.step", at + 1, scenes.size(), word_for(scene.direction));
            const Remark label =
                scene.differs() ? Remark("page.step-differs", step, differences_in(scene)) : step;
            steps += element("div", R"(class="step")",
                             paragraph(label) + element("div", R"(class="boards")", boards));
        }
        const std::string attributes =
            fmt::format(R"(class="stepper" role="group" aria-label="{}")", text(Remark(title)));
        return steps.empty() ? "" : heading(title) + element("div", attributes, steps);
    }

    std::string listing_of(const Sighting& sighting, std::optional<std::size_t> write) const {
        std::string rows;
        for (const Row& row : rows_of(sighting, write)) {
            std::string html =
                row.number == 0 ? "" : source_line(row.number, row.code, row.is_marked);
            for (const Remark& note : row.notes)
                html += element("span", row.number == 0 ? R"(class="function")" : R"(class="note")",
                                text(note));
            const bool stands_out =
                write ? row.number == sighting.writes[*write].line : row.is_marked;
            rows += element(stands_out ? "mark" : "span", "", html);
        }
        return element("pre", R"(class="source" tabindex="0")", rows);
    }

    std::string step_of(const Remark& label, const std::string& boards,
                        const std::string& listing) const {
        return element("div", R"(class="step beside")",
                       element("div", R"(class="boards")", boards) +
                           element("div", R"(class="listing")", paragraph(label) + listing));
    }

    std::string lines_of_engine(const Sighting& sighting) const {
        std::string html =
            element("h3", "", text(sighting.listing.title)) + listing_of(sighting, std::nullopt);
        for (const Remark& fact : sighting.facts) html += paragraph(fact);
        return html;
    }

    /// Opens on the boards and the whole listing. The steps after it are the move's writes.
    std::string watched_of(const Sighting& sighting, const std::string& named) const {
        if (!sighting.file.empty()) return lines_of_engine(sighting);
        const Remark title("story.seen", sighting.summary);
        std::string boards;
        for (const Picture& picture : pictures_of(sighting))
            boards += figure_of(picture.caption, picture.board, picture.against);
        std::string steps =
            step_of(sighting.listing.title, boards, listing_of(sighting, std::nullopt));
        const std::vector<Write>& writes = sighting.writes;
        for (std::size_t at = 0; at < writes.size(); ++at) {
            const Board& earlier = at > 0 ? writes[at - 1].board : sighting.before;
            steps += step_of(
                Remark("page.write", at + 1, writes.size(), writes[at].line),
                figure_of(Remark("caption.after-line", writes[at].line), writes[at].board,
                          earlier.shape() == writes[at].board.shape() ? std::optional(earlier)
                                                                      : std::nullopt,
                          CellStyle::Written),
                listing_of(sighting, at));
        }
        std::string html =
            element("h3", "", text(title)) +
            (writes.empty() ? "" : paragraph(Remark("page.whole-move"), kAside)) +
            element(
                "div",
                fmt::format(R"(class="stepper watched" role="group" aria-label="{}")", text(title)),
                steps);
        for (const Remark& remark : remarks_on(sighting, named)) html += paragraph(remark);
        return html;
    }

    std::string exhibits_of(const std::vector<Exhibit>& exhibits) const {
        std::string boards;
        for (const Exhibit& exhibit : exhibits)
            boards += figure_of(exhibit.caption, exhibit.board, std::nullopt,
                                exhibit.holds_counts ? CellStyle::Counts : CellStyle::Wrong);
        return boards.empty() ? "" : element("div", R"(class="boards")", boards);
    }

    std::string moment_in(const Finding& finding) const {
        const Remark moment = moment_of(finding);
        std::string html = (moment.empty() ? "" : paragraph(moment)) +
                           exhibits_of(lead_up_to(finding)) + exhibits_of(finding.exhibits);
        if (finding.questions.empty()) return html;
        const Scene scene = scenes_of(finding).back();
        std::string boards =
            figure_of(board_caption(finding), scene.before) +
            figure_of(Remark("list.colon", word_for(scene.direction), Remark("caption.rules")),
                      scene.right, scene.against_right());
        if (scene.actual)
            boards += figure_of(actual_caption(finding), *scene.actual, scene.against_actual());
        return html + element("div", R"(class="boards")", boards);
    }

    std::string boards_of(const Finding& finding) const {
        const Diagnosis& diagnosis = finding.diagnosis;
        std::string seen;
        for (const Sighting& sighting : diagnosis.seen)
            seen += watched_of(sighting, diagnosis.fault);
        if (finding.moment) return moment_in(finding) + seen;
        const Question& question = finding.question();
        if (!question.is_search())
            return stepper_of("page.moves", scenes_of(finding), actual_caption(finding)) + seen;
        std::string board =
            element("div", R"(class="boards")", figure_of(board_caption(finding), question.board));
        const std::vector<Scene> best = best_scenes_of(question);
        // Below what was seen, and under its own heading, the route misleads nobody.
        if (!best.empty() && seen.empty() && !shows_best_route(finding)) return board;
        return board +
               (best.empty() || shows_best_route(finding) ? paragraph(way_to_answer(finding, best))
                                                          : "") +
               seen + stepper_of("page.goes-wrong", scenes_of(finding), actual_caption(finding)) +
               stepper_of("page.best", best, {});
    }

    std::string article_of(const Finding& finding) const {
        std::string html = paragraph(headline(finding), R"(class="headline")");
        for (const Remark& line : diagnosis_lines(finding)) html += paragraph(line);
        if (const std::string details = details_of(finding, style_); !details.empty())
            html += block_of(details);
        if (finding.moment || !finding.questions.empty()) html += boards_of(finding);
        // What went wrong in a game or in its dice has no input that could be given.
        if (!finding.moment) html += heading("page.input") + block_of(finding.text.input, "copy");
        if (!finding.path.empty())
            html += heading("page.again") +
                    paragraph(Remark("page.run-in", style_.folder), kAside) +
                    block_of(again_of(finding, style_.locale), "copy command");
        return element("article", "", html);
    }

    std::string badge_of(const Outcome& outcome) const {
        if (outcome.is_running)
            return element("span", R"(class="verdict")", text(Remark("page.running")));
        return element("span", fmt::format(R"(class="verdict {}")", name_of(outcome.verdict())),
                       text(word_for(outcome.verdict())));
    }

    std::string row_of(const Outcome& outcome, std::size_t index) const {
        const bool has_board =
            !outcome.findings.empty() && !outcome.findings.front().questions.empty();
        std::string cells;
        for (const std::string& cell :
             {element("a", fmt::format(R"(href="#subject{}")", index), escaped(outcome.subject)),
              badge_of(outcome), escaped(joined(short_causes(outcome, style_), "; ")),
              has_board ? std::to_string(outcome.findings.front().question().board.size()) : ""}) {
            cells += element("td", "", cell);
        }
        return element("tr", fmt::format(R"(id="row{}")", index), cells);
    }

    std::string table_of(const std::vector<Outcome>& outcomes, bool is_final) const {
        std::string headers;
        for (const char* column : {"table.program", "table.verdict", "table.fault", "table.size"}) {
            headers += element("th", R"(scope="col")",
                               element("button", R"(type="button")", text(Remark(column))));
        }
        std::string rows;
        for (std::size_t index = 0; index < outcomes.size(); ++index)
            rows += row_of(outcomes[index], index);
        return paragraph(is_final ? totals_of(outcomes)
                                  : Remark("page.totals-so-far", totals_of(outcomes))) +
               element(
                   "table", R"(class="class")",
                   element("thead", "", element("tr", "", headers)) + element("tbody", "", rows)) +
               '\n';
    }

    Style style_;
};

}  // namespace

std::string html_page(const Remark& title, std::string_view head, std::string_view body,
                      std::string_view script, const Style& style) {
    std::string words;  // that the script adds to the page
    for (const std::string key : {"page.previous", "page.next", "page.keys", "page.opens-at",
                                  "page.copy", "page.copied", "page.selected"})
        words += fmt::format(R"( data-{}="{}")", key.substr(key.find('.') + 1),
                             html_of(Remark(key), style));
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<meta charset="utf-8">
{}
<meta name="color-scheme" content="light dark">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; connect-src 'self'">
<title>{}</title>{}
<style>{}</style>
<main{}><h1>fuzz2048</h1>
{}</main>
<script>{}{}</script>
</html>
)",
                       code_of(style.locale), kGenerator, html_of(title, style), head, kPageStyle,
                       words, body, kPageScript, script);
}

std::string html_section(const Outcome& outcome, const Style& style) {
    return Page(style).section_of(outcome, 0, false);
}

std::string html_report(const std::vector<Outcome>& outcomes, const Style& style) {
    return Page(style).of(outcomes, true);
}

std::string unfinished_html_report(const std::vector<Outcome>& outcomes, const Style& style) {
    return Page(style).of(outcomes, false);
}

bool is_html_report(std::string_view text) {
    const std::string head = first_lines(text, 8);
    return head.starts_with("<!DOCTYPE html>") &&
           (contains(head, kGenerator) || contains(head, "<title>fuzz2048 report</title>"));
}

}  // namespace fuzz2048
