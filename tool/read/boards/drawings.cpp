#include "tool/read/boards/drawings.h"

#include "board/helpers/strings.h"

namespace fuzz2048::pasted {
namespace {

using DrawnLines = std::vector<DrawnLine>;

/// Room for the largest board, with cells several lines tall.
constexpr std::size_t kMostDrawnLines = 8 * kMaxSize;

bool is_border(std::string_view line) {
    return has_only(line, "-+=_|: ") && line.find_first_of("-=_") != kNotFound;
}

std::size_t size_of(const DrawnLine& line) {
    return line.cells.size() / line.boards;
}

bool is_blank(const DrawnLine& line) {
    return numbers_in(line.cells) == 0 && !line.has_dots;
}

bool is_square(const DrawnLines& drawn) {
    return !drawn.empty() && std::ranges::all_of(drawn, [&](const DrawnLine& line) {
        return line.boards == drawn[0].boards && size_of(line) == drawn.size();
    });
}

/// Takes lines of cells, the single borders between them, and blank lines while rows are missing.
DrawnLines take_drawn_lines(Lines& lines, int boxes) {
    DrawnLines drawn;
    int borders = 0;
    for (Lines ahead = lines; borders < 2;) {
        const auto text = ahead.take_short();
        if (!text) break;
        if (auto line = line_between_bars(*text, boxes)) {
            if (borders > 0 && line->cells.size() != drawn.back().cells.size()) break;
            line->number = ahead.number();
            if (drawn.size() < kMostDrawnLines) drawn.push_back(std::move(*line));
            lines = ahead;
            borders = 0;
        } else if (!drawn.empty() && is_border(*text)) {
            drawn.back().ends_row = true;
            ++borders;
            // The drawing takes its own bottom border, so that it is no top for what follows.
            if (borders == 1 && boxes > 0) lines = ahead;
            if (drawn[0].has_outer_bars_only && is_square(drawn)) break;
        } else if (drawn.empty() || !trimmed(*text).empty() || drawn.size() >= size_of(drawn[0])) {
            break;
        }
    }
    return drawn;
}

/// Where cells are several lines tall, all the lines between two borders make one row.
DrawnLines with_tall_rows_joined(const DrawnLines& drawn) {
    DrawnLines rows;
    for (const DrawnLine& line : drawn) {
        if (rows.empty() || rows.back().ends_row) {
            rows.push_back(line);
            continue;
        }
        DrawnLine& row = rows.back();
        if (row.cells.size() != line.cells.size()) return {};
        for (std::size_t at = 0; at < line.cells.size(); ++at) {
            if (row.cells[at] && line.cells[at]) return {};
            if (line.cells[at]) row.cells[at] = line.cells[at];
        }
        row.ends_row = line.ends_row;
    }
    return rows;
}

/// Drops the heading that a Markdown table must have, if it is blank or holds only N.
DrawnLines without_heading(DrawnLines drawn) {
    const DrawnLine& first = drawn.front();
    const bool gives_size = numbers_in(first.cells) == 1 && first.cells[0] == drawn.size() - 1;
    if (gives_size || is_blank(first)) drawn.erase(drawn.begin());
    return drawn;
}

DrawnLines square_of(const DrawnLines& drawn, int boxes) {
    // A number between two bars and in no box is N or an answer.
    if (size_of(drawn[0]) == 1 && boxes == 0) return {};
    if (boxes == 0 && std::ranges::all_of(drawn, is_blank)) return {};
    if (is_square(drawn)) return drawn;
    if (DrawnLines rows = with_tall_rows_joined(drawn); is_square(rows)) return rows;
    const bool has_heading = boxes == 0 && drawn[0].ends_row && numbers_in(drawn[0].cells) == 0;
    DrawnLines rows = without_heading(drawn);
    return has_heading && is_square(rows) ? rows : DrawnLines{};
}

bool is_plain_table(const DrawnLines& drawn, int boxes) {
    const DrawnLines rows = without_heading(drawn);
    return std::ranges::none_of(rows, [&](const DrawnLine& line) {
        const bool has_blanks = numbers_in(line.cells) < line.cells.size();
        return line.has_dots || (has_blanks && boxes > 0) ||
               (has_blank_before_number(line.cells) &&
                numbers_in(line.cells) != numbers_in(rows[0].cells)) ||
               (line.boards > 1 && drawn.size() > 1);
    });
}

}  // namespace

Row row_of(std::span<const std::optional<Tile>> cells, int line) {
    Row row{.type = Row::Type::Numbers, .line = line, .drawn = true};
    for (const std::optional<Tile>& cell : cells) row.add(cell.value_or(0));
    return row;
}

int boxes_in(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with('+') || !is_border(line)) return 0;
    const auto words = words_of(line);
    const bool apart = std::ranges::all_of(words, [](std::string_view word) {
        return word.size() > 2 && word.front() == '+' && word.back() == '+';
    });
    return apart ? static_cast<int>(words.size()) : 1;
}

std::optional<Drawing> drawing_at(Lines lines, int boxes) {
    const DrawnLines drawn = take_drawn_lines(lines, boxes);
    if (drawn.empty()) return std::nullopt;
    Drawing drawing{.end = lines, .is_plain_table = is_plain_table(drawn, boxes)};
    const DrawnLines square = square_of(drawn, boxes);
    for (std::size_t board = 0; !square.empty() && board < square[0].boards; ++board) {
        for (const DrawnLine& line : square) {
            const auto cells = std::span(line.cells).subspan(board * square.size(), square.size());
            drawing.rows.push_back(row_of(cells, line.number));
        }
    }
    return drawing;
}

std::optional<Drawing> dotted_rows_at(Lines lines, std::size_t rows_above,
                                      std::size_t width_above) {
    Drawing drawing{lines};
    std::size_t width = 0;
    while (drawing.rows.size() <= kMaxSize) {
        const auto text = lines.take_short();
        const auto cells = text ? cells_in(without_comment(*text)) : std::nullopt;
        if (!cells || cells->size() < 2 || (width != 0 && cells->size() != width)) break;
        width = cells->size();
        drawing.rows.push_back(row_of(*cells, lines.number()));
        drawing.end = lines;
    }
    const std::size_t height = drawing.rows.size() + (width == width_above ? rows_above : 0);
    return width != 0 && height == width ? std::optional(drawing) : std::nullopt;
}

}  // namespace fuzz2048::pasted
