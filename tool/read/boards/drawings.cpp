#include "tool/read/boards/drawings.h"

#include "board/helpers/strings.h"
#include "tool/read/boards/drawn_line.h"

namespace fuzz2048::pasted {
namespace {

using Sketch = std::vector<DrawnLine>;

/// Room for the largest board, with cells several lines tall.
constexpr std::size_t kTallestSketch = 8 * kMaxSize;

bool is_border(std::string_view line) {
    return has_only(line, "-+=_|: ") && line.find_first_of("-=_") != kNowhere;
}

std::size_t size_of(const DrawnLine& line) {
    return line.cells.size() / line.boards;
}

std::size_t numbers_in(const DrawnLine& line) {
    return line.cells.size() - std::count(line.cells.begin(), line.cells.end(), std::nullopt);
}

bool is_blank(const DrawnLine& line) {
    return numbers_in(line) == 0 && !line.has_dots;
}

bool is_square(const Sketch& sketch) {
    return !sketch.empty() && std::all_of(sketch.begin(), sketch.end(), [&](const DrawnLine& line) {
        return line.boards == sketch[0].boards && size_of(line) == sketch.size();
    });
}

/// Takes lines of cells, the single borders between them, and blank lines while rows are missing.
Sketch take_sketch(Lines& lines, int boxes) {
    Sketch sketch;
    int borders = 0;
    for (Lines ahead = lines; borders < 2;) {
        const auto text = ahead.take_short();
        if (!text) break;
        if (auto line = barred_line(*text, boxes)) {
            if (borders > 0 && line->cells.size() != sketch.back().cells.size()) break;
            line->number = ahead.number();
            if (sketch.size() < kTallestSketch) sketch.push_back(std::move(*line));
            lines = ahead;
            borders = 0;
        } else if (!sketch.empty() && is_border(*text)) {
            sketch.back().ends_band = true;
            // Its own bottom border is no top for what follows.
            if (++borders == 1 && boxes > 0) lines = ahead;
            if (sketch[0].shares_bars && is_square(sketch)) break;
        } else if (sketch.empty() || !trimmed(*text).empty() ||
                   sketch.size() >= size_of(sketch[0])) {
            break;
        }
    }
    return sketch;
}

/// Where cells are several lines tall, all the lines between two borders make one row.
Sketch with_bands_joined(const Sketch& sketch) {
    Sketch rows;
    for (const DrawnLine& line : sketch) {
        if (rows.empty() || rows.back().ends_band) {
            rows.push_back(line);
            continue;
        }
        DrawnLine& row = rows.back();
        if (row.cells.size() != line.cells.size()) return {};
        for (std::size_t at = 0; at < line.cells.size(); ++at) {
            if (row.cells[at] && line.cells[at]) return {};
            if (line.cells[at]) row.cells[at] = line.cells[at];
        }
        row.ends_band = line.ends_band;
    }
    return rows;
}

/// A Markdown table must have a heading, which is left blank or given N.
Sketch without_heading(Sketch sketch) {
    const DrawnLine& first = sketch.front();
    const bool gives_size = numbers_in(first) == 1 && first.cells[0] == sketch.size() - 1;
    if (gives_size || is_blank(first)) sketch.erase(sketch.begin());
    return sketch;
}

Sketch square_of(const Sketch& sketch, int boxes) {
    // A number between two bars and in no box is N or an answer.
    if (size_of(sketch[0]) == 1 && boxes == 0) return {};
    if (boxes == 0 && std::all_of(sketch.begin(), sketch.end(), is_blank)) return {};
    if (is_square(sketch)) return sketch;
    if (Sketch rows = with_bands_joined(sketch); is_square(rows)) return rows;
    const bool has_heading = boxes == 0 && sketch[0].ends_band && numbers_in(sketch[0]) == 0;
    Sketch rows = without_heading(sketch);
    return has_heading && is_square(rows) ? rows : Sketch{};
}

bool is_plain_table(const Sketch& sketch, int boxes) {
    const Sketch rows = without_heading(sketch);
    return std::none_of(rows.begin(), rows.end(), [&](const DrawnLine& line) {
        const bool has_blanks = numbers_in(line) < line.cells.size();
        return line.has_dots || (has_blanks && boxes > 0) ||
               (has_hole(line.cells) && numbers_in(line) != numbers_in(rows[0])) ||
               (line.boards > 1 && sketch.size() > 1);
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
    const bool apart = std::all_of(words.begin(), words.end(), [](std::string_view word) {
        return word.size() > 2 && word.front() == '+' && word.back() == '+';
    });
    return apart ? static_cast<int>(words.size()) : 1;
}

std::optional<Drawing> drawing_at(Lines lines, int boxes) {
    const Sketch sketch = take_sketch(lines, boxes);
    if (sketch.empty()) return std::nullopt;
    Drawing drawing{.end = lines, .is_plain_table = is_plain_table(sketch, boxes)};
    const Sketch square = square_of(sketch, boxes);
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
