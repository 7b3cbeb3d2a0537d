#include "oracle/invariants.h"

#include <algorithm>
#include <bit>

#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// Reads the tiles of a line from the wall outward, passing over gaps; 0 after the last.
class TileReader {
  public:
    TileReader(const Board& board, Direction direction, int line)
        : board_(board), direction_(direction), line_(line) {}

    Tile next() {
        while (at_ < board_.shape().length(direction_)) {
            const Tile tile = board_.cells()[cell_index(board_.shape(), direction_, line_, at_++)];
            if (tile != 0) return tile;
        }
        return 0;
    }

  private:
    const Board& board_;
    Direction direction_;
    int line_;
    int at_ = 0;
};

/// How a resulting tile came about: from one `source` tile, or from two.
struct Origin {
    Tile source = 0;
    bool merged = false;
};

/// Matches a line's resulting tiles to its source tiles in order, and shows `visit` each origin
/// with the one before it. Returns whether every tile on both sides is accounted for.
template <typename Visit>
bool account_for(const Step& step, int line, Visit visit) {
    TileReader sources(step.before, step.direction, line);
    TileReader results(step.after, step.direction, line);
    Origin previous;
    while (const Tile result = results.next()) {
        const Tile source = sources.next();
        const bool merged = result != source;
        if (merged && (result != 2 * source || sources.next() != source)) return false;
        visit(previous, Origin{source, merged});
        previous = {source, merged};
    }
    return sources.next() == 0;
}

/// Whether a tile stayed single although the next source tile was its equal, and that one
/// `merged` or not. Lines that merge-once rejects say nothing here.
bool passed_over_twin(const Step& step, bool merged) {
    for (int line = 0; line < step.before.shape().lines(step.direction); ++line) {
        bool found = false;
        const bool sound = account_for(step, line, [&](Origin nearer, Origin farther) {
            found |= !nearer.merged && nearer.source == farther.source && farther.merged == merged;
        });
        if (sound && found) return true;
    }
    return false;
}

/// The sum of v x log2(v) over the tiles. Two tiles of v that merge raise it by 2v.
Tile potential_of(const Board& board) {
    Tile potential = 0;
    for (Tile tile : board.cells()) potential += tile * std::countr_zero(tile);
    return potential;
}

/// Whether some tile has an empty cell or its equal next to it, on the side of the wall.
bool can_give_way(const Board& board, Direction direction) {
    const Shape shape = board.shape();
    for (int line = 0; line < shape.lines(direction); ++line) {
        for (int at = 1; at < shape.length(direction); ++at) {
            const Tile tile = board.cells()[cell_index(shape, direction, line, at)];
            const Tile nearer = board.cells()[cell_index(shape, direction, line, at - 1)];
            if (tile != 0 && (nearer == 0 || nearer == tile)) return true;
        }
    }
    return false;
}

/// A move never makes the largest tile smaller.
bool max_never_decreases(const Step& step) {
    return step.after.max_tile() >= step.before.max_tile();
}

/// A move at most doubles the largest tile.
bool max_at_most_doubles(const Step& step) {
    return step.after.max_tile() <= 2 * step.before.max_tile();
}

/// Each resulting tile is one source tile or two equal neighbours, in order.
bool merge_once(const Step& step) {
    for (int line = 0; line < step.before.shape().lines(step.direction); ++line) {
        if (!account_for(step, line, [](Origin, Origin) {})) return false;
    }
    return true;
}

/// Of three equal tiles, the two nearest the wall merge.
bool wall_pair_first(const Step& step) {
    return !passed_over_twin(step, true);
}

/// No two unmerged equal tiles end next to each other along the move.
bool nothing_left_to_merge(const Step& step) {
    return !passed_over_twin(step, false);
}

/// The tiles add up to what they did before.
bool sum_conserved(const Step& step) {
    return step.after.sum() == step.before.sum();
}

/// No tile has an empty cell between it and the wall.
bool packed_against_the_wall(const Step& step) {
    const Shape shape = step.after.shape();
    const auto empty = [&](int line, int at) {
        return step.after.cells()[cell_index(shape, step.direction, line, at)] == 0;
    };
    for (int line = 0; line < shape.lines(step.direction); ++line) {
        for (int at = 1; at < shape.length(step.direction); ++at) {
            if (empty(line, at - 1) && !empty(line, at)) return false;
        }
    }
    return true;
}

/// The score is the rise in the sum of v x log2(v) over the tiles.
bool score_is_the_rise(const ReportedStep& step) {
    return step.answer.score ==
           static_cast<std::int64_t>(potential_of(step.answer.board) - potential_of(step.before));
}

/// A board moved just when some tile could give way.
bool moved_when_possible(const ReportedStep& step) {
    return step.answer.moved == can_give_way(step.before, step.direction);
}

/// A game is over just when there are tiles, and none can give way in any direction.
bool over_when_stuck(const ReportedStep& step) {
    const Board& after = step.answer.board;
    const bool is_stuck = std::none_of(kDirections.begin(), kDirections.end(),
                                       [&](Direction way) { return can_give_way(after, way); });
    return step.answer.game_over == (is_stuck && after.max_tile() != 0);
}

/// A line moves the same with the other lines cleared.
bool lines_independent(const MoveTrial& trial) {
    const Board together = trial.move(trial.board, trial.direction);
    for (int line = 0; line < trial.board.shape().lines(trial.direction); ++line) {
        Board alone(trial.board.shape());
        set_line(alone, trial.direction, line, line_of(trial.board, trial.direction, line));
        if (line_of(trial.move(alone, trial.direction), trial.direction, line) !=
            line_of(together, trial.direction, line)) {
            return false;
        }
    }
    return true;
}

/// Turning or mirroring the board and the direction turns or mirrors the result.
bool move_survives_symmetry(const MoveTrial& trial) {
    const Board after = trial.move(trial.board, trial.direction);
    return std::all_of(kSymmetries.begin() + 1, kSymmetries.end(), [&](const Symmetry& turn) {
        return trial.move(turn(trial.board), turn(trial.direction)) == turn(after);
    });
}

/// One more move never gives a smaller answer.
bool deeper_never_less(const SearchTrial& trial) {
    return trial.moves == 0 ||
           trial.search(trial.board, trial.moves) >= trial.search(trial.board, trial.moves - 1);
}

/// Turning or mirroring the board keeps the answer.
bool answer_survives_symmetry(const SearchTrial& trial) {
    const Tile answer = trial.search(trial.board, trial.moves);
    return std::all_of(kSymmetries.begin() + 1, kSymmetries.end(), [&](const Symmetry& turn) {
        return trial.search(turn(trial.board), trial.moves) == answer;
    });
}

/// Doubling every tile doubles the answer.
bool doubling_doubles(const SearchTrial& trial) {
    Board doubled = trial.board;
    for (Tile& tile : doubled.cells()) tile *= 2;
    return trial.search(doubled, trial.moves) == 2 * trial.search(trial.board, trial.moves);
}

/// No moves give the largest tile, and k moves give the best of k - 1 after each move.
bool best_of_next_moves(const SearchTrial& trial) {
    if (trial.moves == 0) return trial.search(trial.board, 0) == trial.board.max_tile();
    Tile best = 0;
    for (Direction direction : kDirections) {
        best = std::max(best, trial.search(spec::moved(trial.board, direction), trial.moves - 1));
    }
    return trial.search(trial.board, trial.moves) == best;
}

constexpr auto kStepInvariants = std::to_array<Invariant<Step>>({
    {"max-never-decreases", max_never_decreases},
    {"max-at-most-doubles", max_at_most_doubles},
    {"merge-once", merge_once},
    {"wall-pair-first", wall_pair_first},
    {"nothing-left-to-merge", nothing_left_to_merge},
    {"sum-conserved", sum_conserved},
    {"packed-against-the-wall", packed_against_the_wall},
});

constexpr auto kReportInvariants = std::to_array<Invariant<ReportedStep>>({
    {"score-is-the-rise", score_is_the_rise},
    {"moved-when-possible", moved_when_possible},
    {"over-when-stuck", over_when_stuck},
});

constexpr auto kMoveInvariants = std::to_array<Invariant<MoveTrial>>({
    {"lines-independent", lines_independent},
    {"move-survives-symmetry", move_survives_symmetry},
});

constexpr auto kSearchInvariants = std::to_array<Invariant<SearchTrial>>({
    {"deeper-never-less", deeper_never_less},
    {"answer-survives-symmetry", answer_survives_symmetry},
    {"doubling-doubles", doubling_doubles},
    {"best-of-next-moves", best_of_next_moves},
});

template <typename List, typename Evidence>
std::vector<std::string> broken_among(const List& invariants, const Evidence& evidence) {
    std::vector<std::string> names;
    for (const auto& invariant : invariants) {
        if (!invariant.holds(evidence)) names.emplace_back(invariant.name);
    }
    return names;
}

}  // namespace

std::vector<std::string> broken_invariants(const Step& step) {
    assert(step.before.shape() == step.after.shape());
    return broken_among(kStepInvariants, step);
}

std::vector<std::string> broken_invariants(const ReportedStep& step) {
    return broken_among(kReportInvariants, step);
}

std::vector<std::string> broken_invariants(const MoveTrial& trial) {
    return broken_among(kMoveInvariants, trial);
}

std::vector<std::string> broken_invariants(const SearchTrial& trial) {
    return broken_among(kSearchInvariants, trial);
}

std::vector<std::string> invariant_names() {
    std::vector<std::string> names;
    for (const auto& invariant : kStepInvariants) names.emplace_back(invariant.name);
    for (const auto& invariant : kReportInvariants) names.emplace_back(invariant.name);
    for (const auto& invariant : kMoveInvariants) names.emplace_back(invariant.name);
    for (const auto& invariant : kSearchInvariants) names.emplace_back(invariant.name);
    return names;
}

}  // namespace fuzz2048
