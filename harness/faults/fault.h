/// What a catalogue entry is made of: a way of moving a line, of searching, of reporting and of
/// keeping a game.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "board/case.h"
#include "harness/faults/line_moves.h"

namespace fuzz2048 {

/// A depth-first search; the defaults are the right one.
struct SearchStyle {
    enum class Reads : std::uint8_t { EveryBoard, LastBoard, Merges };
    enum class Skips : std::uint8_t { Nothing, Affected, Idle, Unmerged, Repeat, Reversal };
    enum class Restores : std::uint8_t { Always, Never, BelowOnly, FromOneCopy };

    int extra_moves = 0;
    std::optional<int> fixed_moves = std::nullopt;
    Reads reads = Reads::EveryBoard;
    Skips skips = Skips::Nothing;
    Restores restores = Restores::Always;
    bool skips_seen = false;
    bool remembers_start = true;
    bool remembers_last = true;
    unsigned unscanned_walls = 0;  ///< a bit for each Direction
    std::array<Direction, 4> order = kDirections;

    bool operator==(const SearchStyle&) const = default;
};

/// A move that was made rightly. At the start of a game the first two boards are empty.
struct Turn {
    const Board& before;
    const Board& slid;  ///< before the spawn
    Tile win;
};

/// Indexes of `Board::cells`, in order.
using Cells = std::vector<int>;

Cells free_cells(const Turn& turn);

/// `answer` with "game over", the win and the legal moves as its board has them.
Answer with_right_status(Answer answer, Tile win);

/// The defaults are the original game's.
struct GameStyle {
    /// A tile spawns on any of these alike, and not at all if there are none.
    Cells (*spawn_cells)(const Turn&) = free_cells;
    std::optional<double> fours = std::nullopt;
    /// How many tiles every game but the first starts with.
    std::optional<int> restart_tiles = std::nullopt;
    /// Spoils a right answer, whose board has the spawn on it.
    void (*misreport)(const Turn&, Answer&) = nullptr;
};

/// Spoils what an engine says about a move that it made rightly.
using Misreport = void (*)(const Question&, Answer&);

/// One of the shapes that a fault takes in real code.
struct Variant {
    line_moves::LineMove line_move = line_moves::by_the_rules;
    SearchStyle search = {};
    Misreport misreport = nullptr;
    GameStyle game = {};
};

enum class Stage : std::uint8_t { Move, Search, Report, Game };

/// Its explanation and its hint are in the tables of `report/`, under its id.
struct Fault {
    std::string_view id;
    Stage stage;
    /// Where the first variant shows: the top rows of a board that moves left, or is searched. A
    /// fault in whole games has none.
    std::vector<std::vector<Tile>> example;
    std::vector<Variant> variants;

    /// Whether it can affect some directions and spare others.
    bool has_directions() const {
        return stage == Stage::Move ||
               variants.front().search.skips == SearchStyle::Skips::Affected;
    }
};

const std::vector<Fault>& catalogue();

/// Throws an Error that lists the ids.
const Fault& fault_named(std::string_view id);

/// The example as a case that the fault's first variant gets wrong.
Case example_of(const Fault& fault);

std::vector<Fault> move_faults();
std::vector<Fault> search_faults();
std::vector<Fault> report_faults();
std::vector<Fault> game_faults();

}  // namespace fuzz2048
