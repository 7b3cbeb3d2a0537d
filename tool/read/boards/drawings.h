/// Boards with dots or blanks for their empty cells, as games draw and spreadsheets save them.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "tool/read/boards/row.h"
#include "tool/read/boards/spelling.h"

namespace fuzz2048::pasted {

/// A cell with no number in it is empty.
using DrawnCells = std::vector<std::optional<Tile>>;

inline std::size_t numbers_in(const DrawnCells& cells) {
    return cells.size() - std::count(cells.begin(), cells.end(), std::nullopt);
}

/// Read without such a blank, the numbers after it would shift.
inline bool has_blank_before_number(const DrawnCells& cells) {
    return !std::is_partitioned(cells.begin(), cells.end(),
                                [](const std::optional<Tile>& cell) { return cell.has_value(); });
}

struct DrawnLine {
    DrawnCells cells;
    std::size_t boards = 1;            ///< side by side, each with an equal share of the cells
    bool has_outer_bars_only = false;  ///< a whole row stands between two bars
    bool has_dots = false;             ///< or other signs that stand for an empty cell
    bool ends_row = false;             ///< it is underlined, or a border follows it
    int number = 0;
};

/// Reads `| 2  . [4]|` or `| 2 |   |__4|`, perhaps several side by side, under a border of `boxes`.
std::optional<DrawnLine> line_between_bars(std::string_view line, int boxes);

/// Reads cells with no bars between them, as in `2 . 4`.
std::optional<DrawnCells> cells_in(std::string_view text);

struct Drawing {
    Lines end;  ///< just after its last line
    /// Board by board, from left to right. None if the lines make no square.
    std::vector<Row> rows = {};
    /// Its numbers may be read as any other rows are, since no empty cell would be lost.
    bool is_plain_table = false;
};

Row row_of(std::span<const std::optional<Tile>> cells, int line);

/// How many boxes a border such as `+---+  +---+` shows; 0 for any other line.
int boxes_in(std::string_view line);

/// The drawing whose first row is the next of `lines`, under a border of so many `boxes`.
std::optional<Drawing> drawing_at(Lines lines, int boxes);

/// The rest of a board with no bars and with dots for empty cells, if the next of `lines` make a
/// square together with the `rows_above` rows of `width_above` numbers just before them.
std::optional<Drawing> dotted_rows_at(Lines lines, std::size_t rows_above, std::size_t width_above);

/// The lines of equally many cells that come next in `lines`, if the first has several cells. They
/// give rows only if they have a blank and make a square, with or without a line for N above it.
std::optional<Drawing> sheet_at(Lines lines);

}  // namespace fuzz2048::pasted
