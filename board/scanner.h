/// The first half of the reader: turns pasted text into rows of numbers and the marks between them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/board.h"

namespace fuzz2048 {

struct Row {
    enum class Type : std::uint8_t {
        Numbers,
        Answer,       ///< "=> 16"; its one number is the answer
        AnswerLabel,  ///< "Sample output 1"; the next lone number is an answer
        Move,         ///< "left"; its one number is the Direction
        Label,
        MixedLine,  ///< a label with a digit in it, which may be a spoiled row
    };

    Type type;
    int line;
    std::uint32_t first;
    std::uint32_t width;
};

struct Scan {
    std::vector<Row> rows;
    std::vector<Tile> numbers;

    std::span<const Tile> numbers_of(const Row& row) const {
        return std::span(numbers).subspan(row.first, row.width);
    }
};

/// Throws an Error that names `source` and the line, for a malformed number.
Scan scan(std::string bytes, std::string_view source);

}  // namespace fuzz2048
