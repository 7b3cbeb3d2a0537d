/// The one reader of boards, as people paste and save them. docs/formats.md lists what it takes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/case.h"

namespace fuzz2048 {

struct BoardEntry {
    Board board;
    int line = 0;
    std::optional<Direction> direction = std::nullopt;
    std::optional<Tile> stated_answer = std::nullopt;

    /// Its move if it has a direction, and otherwise a search of this depth.
    Question question(int moves) const {
        return {board, direction ? Task(*direction) : Search{moves}};
    }
};

/// What a caller takes besides square boards of tiles.
struct ReaderOptions {
    bool takes_rectangles = false;                  ///< under a line such as "4x5"
    std::optional<Shape> rectangle = std::nullopt;  ///< the shape of rows with no such line
    /// A part of a record of play may hold no board, and any number that a wrong move left.
    bool is_part_of_record = false;
    int lines_before = 0;
};

/// At least one board, or an Error that gives `source`, the line and the cause.
std::vector<BoardEntry> read_boards(std::string bytes, std::string_view source,
                                    const ReaderOptions& options = {});

using VisitBoard = std::function<void(const BoardEntry&)>;
/// The same boards, one at a time, from text that `to_utf8` gave. An Error may follow some boards.
void for_each_board(std::string_view text, std::string_view source, const VisitBoard& visit,
                    const ReaderOptions& options = {});

}  // namespace fuzz2048
