#include "board/text.h"

#include "board/helpers/error.h"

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

Case read_case(std::string_view text, int moves) {
    Case questions;
    std::size_t cells_due = 0;
    for (std::string_view line : lines_of(text)) {
        if (line.starts_with('#') || line.starts_with("=>")) continue;
        for (std::string_view word : words_of(line)) {
            const std::optional<Tile> tile = number_in(word);
            if (cells_due > 0 && tile && *tile <= kMaxTile) {
                const std::span<Tile> cells = questions.back().board.cells();
                cells[cells.size() - cells_due--] = *tile;
            } else if (cells_due == 0 && shape_in(word)) {
                cells_due = questions.emplace_back(Question{Board(*shape_in(word)), Search{moves}})
                                .board.cells()
                                .size();
            } else if (cells_due == 0 && !questions.empty() && direction_named(word)) {
                questions.back().task = *direction_named(word);
            } else {
                throw Error("\"{}\" is no part of a board", word.substr(0, 40));
            }
        }
    }
    if (cells_due > 0) throw Error("the last board lacks {}", counted(cells_due, "cell"));
    return questions;
}

}  // namespace fuzz2048
