/// The cells in one line of a drawing.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "board/board.h"

namespace fuzz2048::pasted {

/// A cell with no number in it is empty.
using DrawnCells = std::vector<std::optional<Tile>>;

/// Whether a cell is blank before a number, so that the numbers alone would shift.
inline bool has_hole(const DrawnCells& cells) {
    return !std::is_partitioned(cells.begin(), cells.end(),
                                [](const std::optional<Tile>& cell) { return cell.has_value(); });
}

struct DrawnLine {
    DrawnCells cells;
    std::size_t boards = 1;    ///< side by side, each with an equal share of the cells
    bool shares_bars = false;  ///< a whole row stands between two bars
    bool has_dots = false;     ///< or other signs that stand for an empty cell
    bool ends_band = false;    ///< it is underlined, or a border follows it
    int number = 0;
};

/// `| 2  . [4]|` or `| 2 |   |__4|`, perhaps several side by side, under a border of `boxes`.
std::optional<DrawnLine> barred_line(std::string_view line, int boxes);

/// `2 . 4`
std::optional<DrawnCells> cells_in(std::string_view text);

}  // namespace fuzz2048::pasted
