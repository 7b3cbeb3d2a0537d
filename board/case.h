/// What anything under test is asked, and what it answers.
#pragma once

#include <optional>
#include <tuple>
#include <variant>
#include <vector>

#include "board/board.h"

namespace fuzz2048 {

/// The task "find the largest tile within this many moves".
struct Search {
    int moves;

    bool operator==(const Search&) const = default;
};

/// One move in a direction, or a search.
using Task = std::variant<Direction, Search>;

struct Question {
    Board board;
    Task task = Direction::Up;

    bool is_search() const { return std::holds_alternative<Search>(task); }
    /// Each of these throws if the question is of the other sort.
    Direction direction() const { return std::get<Direction>(task); }
    int moves() const { return std::get<Search>(task).moves; }

    bool operator==(const Question&) const = default;
};

/// The questions of one run, in order. More than one lets state left by the earlier ones show.
using Case = std::vector<Question>;

/// A search fills `largest`. A move fills `board`, and whichever of the rest the engine knows.
struct Answer {
    Tile largest = 0;
    Board board = {};
    std::optional<std::int64_t> score = std::nullopt;
    std::optional<bool> moved = std::nullopt;
    std::optional<bool> game_over = std::nullopt;
    /// The rest come only in whole games. There `board` is empty if the engine hides a last board.
    std::optional<bool> won = std::nullopt;
    std::optional<DirectionSet> legal = std::nullopt;
    bool gives_up = false;  ///< it goes no further with this game, as at a limit on its length

    bool operator==(const Answer&) const = default;
};

/// Orders cases from small to large: by questions, then N, then tiles, then the sum of tiles.
inline std::tuple<std::size_t, int, int, Tile> weight_of(const Case& questions) {
    int sizes = 0;
    int tiles = 0;
    Tile sum = 0;
    for (const Question& question : questions) {
        sizes += question.board.size();
        tiles += question.board.tile_count();
        sum += question.board.sum();
    }
    return {questions.size(), sizes, tiles, sum};
}

}  // namespace fuzz2048
