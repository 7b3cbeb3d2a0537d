/// Writing boards as text.
#pragma once

#include <string>

#include "board/case.h"
#include "board/helpers/remark.h"
#include "board/helpers/strings.h"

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
/// Each board, followed by its direction if it has one.
std::string write_case(const Case& questions);
/// Reads that back, and throws an Error at anything else. A board with no direction is searched
/// `moves` deep. Lines that start with # or => are passed over.
Case read_case(std::string_view text, int moves);

}  // namespace fuzz2048
