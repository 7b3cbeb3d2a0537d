/// What the scanner hands the reader: rows of numbers, and the marks between them.
#pragma once

#include <vector>

#include "board/board.h"

namespace fuzz2048::pasted {

/// Of two answers to one board, the one with the higher rank is the stated answer.
enum class AnswerRank : std::uint8_t {
    Own,      ///< "my answer: 4"
    Printed,  ///< "output: 4", which may be what a wrong program gave
    Plain,    ///< "ans 8"
    Correct,  ///< "correct answer: 8"
};

struct Row {
    enum class Type : std::uint8_t {
        Numbers,
        Answer,       ///< "=> 16"; its one number is the answer
        AnswerLabel,  ///< "Sample output 1"; the next lone number is an answer
        Move,         ///< "left"; its one number is the Direction
        Shape,        ///< "4x5"; its two numbers are the rows and the columns
        Label,
        MixedLine,  ///< a label with a digit in it, which may be a spoiled row
        End,
    };

    /// A whole input on one line fits. The numbers of a longer row are counted, but not kept.
    static constexpr std::size_t kMostKept = kMaxSize * kMaxSize + 1;

    Type type = Type::End;
    int line = 0;
    std::size_t width = 0;
    std::vector<Tile> numbers = {};
    AnswerRank rank = AnswerRank::Plain;
    bool drawn = false;  ///< it comes from a square drawing, so none of its numbers is N

    void add(Tile number) {
        if (width++ < kMostKept) numbers.push_back(number);
    }
};

}  // namespace fuzz2048::pasted
