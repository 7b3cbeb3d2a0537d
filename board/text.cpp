#include "board/text.h"

namespace fuzz2048 {

std::string write_rows(const Board& board) {
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            text += std::to_string(static_cast<std::int64_t>(board.at(row, column)));
            text += column + 1 < board.columns() ? ' ' : '\n';
        }
    }
    return text;
}

std::string write_shape(Shape shape) {
    return std::to_string(shape.rows) +
           (shape.is_square() ? "" : 'x' + std::to_string(shape.columns));
}

std::optional<Shape> shape_in(std::string_view word) {
    const std::size_t cross = word.find_first_of("xX");
    const Tile rows = number_in(trimmed(word.substr(0, cross))).value_or(0);
    const Tile columns = number_in(trimmed(word.substr(cross + 1))).value_or(0);
    if (std::min(rows, columns) < 1 || std::max(rows, columns) > kMaxSize) return std::nullopt;
    return Shape(static_cast<int>(rows), static_cast<int>(columns));
}

std::string write_board(const Board& board) {
    return write_shape(board.shape()) + '\n' + write_rows(board);
}

std::string write_case(const Case& questions) {
    std::string text;
    for (const Question& question : questions) {
        text += write_board(question.board);
        if (!question.is_search()) text.append(name_of(question.direction())).push_back('\n');
    }
    return text;
}

}  // namespace fuzz2048
