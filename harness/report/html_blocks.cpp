// Draws the blocks of a finding on a page.
#include <bit>

#include "board/helpers/base64.h"
#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "harness/report/story.h"

namespace fuzz2048 {
namespace {

std::string cell_of(const Picture& picture, int row, int column, const Style& style) {
    const Tile tile = picture.board.at(row, column);
    std::string face = tile == 0 ? "" : std::to_string(static_cast<std::int64_t>(tile));
    int rank = tile == 0 ? 0 : std::clamp<int>(std::countr_zero(tile), 1, 12);
    if (picture.holds_counts) {
        face = std::to_string(tile);
        rank = 1;
    }
    std::string classes =
        fmt::format("rank{} digits{}", rank, std::min<std::size_t>(face.size(), 5));
    if (const auto mark = picture.marks.find(row * picture.board.columns() + column);
        mark != picture.marks.end()) {
        constexpr std::array kClasses{" differs", " written", " new", " can-merge"};
        constexpr std::array kWords{"page.differs", "page.written", "page.new", "page.can-merge"};
        classes += kClasses.at(mark->second);
        face += element("span", R"(class="spoken")", ' ' + style.say(kWords.at(mark->second)));
    }
    return element("td", fmt::format(R"(class="{}")", classes), face);
}

/// A large board scrolls, and its caption stays.
std::string board_of(const Picture& picture, const Style& style) {
    std::string rows;
    for (int row = 0; row < picture.board.rows(); ++row) {
        std::string cells;
        for (int column = 0; column < picture.board.columns(); ++column)
            cells += cell_of(picture, row, column, style);
        rows += element("tr", "", cells);
    }
    return element(
        "figure", fmt::format(R"(style="--size:{}")", picture.board.columns()),
        element("figcaption", "", html_of(picture.caption, style)) +
            element("div", R"(class="scrolls")", element("table", R"(class="board")", rows)));
}

std::string html_listing(const std::vector<ListingRow>& rows, const Style& style) {
    std::string lines;
    for (const ListingRow& row : rows) {
        std::string html = row.number == 0 ? "" : source_line(row.number, row.code, row.is_marked);
        for (const Remark& note : row.notes)
            html += element("span", row.number == 0 ? R"(class="function")" : R"(class="note")",
                            html_of(note, style));
        lines += element(row.is_current ? "mark" : "span",
                         fmt::format(R"(data-line="{}")", row.number), html);
    }
    return element("pre", R"(class="source" tabindex="0")", lines);
}

std::string panel_of(const Figure& figure, std::string_view classes, const Style& style) {
    std::string boards;
    for (const Picture& picture : figure.pictures) boards += board_of(picture, style);
    if (!boards.empty()) boards = element("div", R"(class="boards")", boards);
    const std::string label = figure.label.empty() ? "" : paragraph(figure.label, style);
    if (figure.rows.empty())
        return element("div", fmt::format(R"(class="{}")", classes), label + boards);
    return element(
        "div", fmt::format(R"(class="{} beside")", classes),
        boards + element("div", R"(class="listing")", label + html_listing(figure.rows, style)));
}

struct HtmlOfBlock {
    const Style& style;

    std::string heading(const Remark& text) const {
        return element("h3", "", html_of(text, style));
    }

    std::string operator()(const Remark& sentence) const { return paragraph(sentence, style); }
    std::string operator()(block::Gap) const { return ""; }
    std::string operator()(const block::Headline& block) const {
        return paragraph(block.text, style, kHeadline);
    }
    std::string operator()(const block::Complaint& block) const {
        return paragraph(block.text, style, R"(class="complaint")");
    }
    std::string operator()(const block::Verbatim& block) const { return preformatted(block.text); }
    std::string operator()(const block::Screenshots& block) const {
        std::string html;
        for (std::size_t at = 0; at < block.pictures.size(); ++at) {
            const std::string caption =
                html_of(Remark(at == 0 ? "page.screen-before" : "page.screen-after"), style);
            html += element("figure", "",
                            element("figcaption", "", caption) +
                                fmt::format(R"(<img alt="{}" src="data:image/png;base64,{}">)",
                                            caption, to_base64(block.pictures[at])));
        }
        return element("div", R"(class="screenshots")", html);
    }
    std::string operator()(const block::Input& input) const {
        return heading(Remark("page.input")) + preformatted(input.text, "copy");
    }
    std::string operator()(const block::Again& again) const {
        return heading(Remark("page.again")) +
               paragraph(Remark("page.run-in", style.folder), style, kAside) +
               preformatted(again.command, "copy command");
    }
    /// Without scripts every step shows, one under another.
    std::string operator()(const block::Drawing& drawing) const {
        std::string html;
        for (const Figure& step : drawing.steps) html += panel_of(step, "step", style);
        if (html.empty()) {
            for (const Figure& figure : drawing.still) html += panel_of(figure, "still", style);
            return html;
        }
        return element("div",
                       fmt::format(R"(class="stepper" role="group" aria-label="{}")",
                                   html_of(drawing.title, style)),
                       html);
    }
};

std::string html_of_blocks(const Blocks& blocks, const Style& style) {
    std::string html;
    for (const Block& block : blocks) html += std::visit(HtmlOfBlock{style}, block);
    return html;
}

/// What a terminal shows only with --verbose opens on a click.
std::string folded(const Remark& summary, const Blocks& blocks, const Style& style) {
    if (blocks.empty()) return "";
    return element("details", style.is_verbose ? "open" : "",
                   element("summary", "", html_of(summary, style)) + html_of_blocks(blocks, style));
}

}  // namespace

std::string html_stories(const Outcome& outcome, const Style& style) {
    std::string articles;
    for (const Story& story : stories_of(outcome, style.locale)) {
        std::string html = paragraph(story.headline, style, kHeadline) +
                           html_of_blocks(story.main, style) +
                           folded(Remark("page.evidence"), story.evidence, style);
        for (const Story::OtherFault& other : story.others)
            html += folded(other.summary, other.blocks, style);
        articles += element("article", "", html + html_of_blocks(story.ending, style));
    }
    return articles;
}

}  // namespace fuzz2048
