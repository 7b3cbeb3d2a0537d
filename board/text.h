/// Writing boards as text.
#pragma once

#include <string>

#include "base/remark.h"
#include "base/strings.h"
#include "board/case.h"

namespace fuzz2048 {

/// The direction's name in the reader's language.
inline Remark word_for(Direction direction) {
    return Remark("word." + std::string(name_of(direction)));
}

/// One line a row, single spaces, no trailing space.
std::string write_rows(const Board& board);
/// "4" for a square, and "4x5", rows by columns, for a rectangle.
std::string write_shape(Shape shape);
/// Nothing unless each side is from 1 to `kMaxSize`.
std::optional<Shape> shape_in(std::string_view word);
/// The shape on its own line, then the rows.
std::string write_board(const Board& board);
/// Each board, followed by its direction if it has one. `read_boards` reads this back.
std::string write_case(const Case& questions);

}  // namespace fuzz2048
