/// Boards as games and reports draw them: between bars, with dots or blanks for empty cells.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "tool/read/boards/row.h"
#include "tool/read/boards/spelling.h"

namespace fuzz2048::pasted {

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

}  // namespace fuzz2048::pasted
