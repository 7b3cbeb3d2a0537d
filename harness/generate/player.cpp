#include "harness/generate/player.h"

#include <bit>

#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

/// With much room any sensible move will do, so the player looks less far ahead.
int moves_ahead(int room) {
    if (room > 12) return 1;
    return room > 2 ? 2 : 3;
}

/// Expectimax on exponents. It has a move of its own, for speed; nothing is judged by it.
class Lookahead {
  public:
    explicit Lookahead(const Board& board)
        : cells_(board.shape().cells()),
          moves_(moves_ahead(cells_ - board.tile_count())),
          stack_(static_cast<std::size_t>(cells_) * (moves_ + 1)) {
        for (int cell = 0; cell < cells_; ++cell) {
            const Tile tile = board.cells()[cell];
            stack_[cell] = static_cast<Rank>(tile == 0 ? 0 : std::countr_zero(tile));
        }
        const Shape shape = board.shape();
        for (Direction direction : kDirections) {
            const int wall = cell_index(shape, direction, 0, 0);
            walks_.at(static_cast<std::size_t>(direction)) = {
                shape.lines(direction), shape.length(direction), wall,
                cell_index(shape, direction, 1, 0) - wall,
                cell_index(shape, direction, 0, 1) - wall};
        }
    }

    /// How many cells the move leaves free; nothing if it changes nothing.
    std::optional<int> room_after(Direction direction) {
        Rank* after = &stack_[cells_];
        if (!slide(stack_.data(), after, direction)) return std::nullopt;
        return static_cast<int>(std::count(after, after + cells_, 0));
    }

    double value_of(Direction direction) { return value_of(stack_.data(), direction, moves_); }

  private:
    using Rank = std::uint8_t;

    struct Walk {
        int lines;
        int length;
        std::ptrdiff_t wall;
        std::ptrdiff_t to_next_line;
        std::ptrdiff_t to_next_cell;
    };

    static constexpr double kLost = -1e9;

    bool slide(const Rank* from, Rank* to, Direction direction) const {
        const Walk& walk = walks_[static_cast<std::size_t>(direction)];
        std::fill(to, to + cells_, 0);
        for (int line = 0; line < walk.lines; ++line) {
            const std::ptrdiff_t wall = walk.wall + line * walk.to_next_line;
            std::ptrdiff_t place = wall - walk.to_next_cell;
            Rank open = 0;
            for (int at = 0; at < walk.length; ++at) {
                const Rank rank = from[wall + at * walk.to_next_cell];
                if (rank == 0) continue;
                if (rank != open) place += walk.to_next_cell;
                to[place] = rank == open ? rank + 1 : rank;
                open = rank == open ? 0 : rank;
            }
        }
        return !std::equal(to, to + cells_, from);
    }

    /// A good board has lines that only rise or only fall, neighbours that are alike, and room.
    double value_of(const Rank* board) const {
        double value = 0;
        for (Direction direction : {Direction::Up, Direction::Left}) {
            const Walk& walk = walks_[static_cast<std::size_t>(direction)];
            for (int line = 0; line < walk.lines; ++line) {
                const Rank* wall = board + line * walk.to_next_line;
                int rises = 0;
                int falls = 0;
                int previous = 0;
                for (int at = 0; at < walk.length; ++at) {
                    const int rank = wall[at * walk.to_next_cell];
                    const int height = rank * rank * rank;
                    if (at > 0) rises += std::max(height - previous, 0);
                    if (at > 0) falls += std::max(previous - height, 0);
                    const int pair_bonus = height == previous ? 30 : 0;
                    value += rank == 0 ? 12 : pair_bonus - height / 2;
                    previous = height;
                }
                value -= 3 * std::min(rises, falls);
            }
        }
        return value;
    }

    /// Each level of the search has the board after `board` in the stack.
    double value_of(Rank* board, Direction direction, int moves) {
        Rank* after = board + cells_;
        if (!slide(board, after, direction)) return kLost;
        if (moves == 1) return value_of(after);
        double sum = 0;
        int free = 0;
        for (Rank& cell : std::span(after, cells_)) {
            if (cell != 0) continue;
            cell = 1;
            sum += 0.9 * value_of_best(after, moves - 1);
            cell = 2;
            sum += 0.1 * value_of_best(after, moves - 1);
            cell = 0;
            ++free;
        }
        return sum / free;
    }

    double value_of_best(Rank* board, int moves) {
        double best = kLost;
        for (Direction direction : kDirections)
            best = std::max(best, value_of(board, direction, moves));
        return best;
    }

    int cells_;
    int moves_;
    std::vector<Rank> stack_;
    std::array<Walk, 4> walks_{};
};

}  // namespace

Direction Player::choose(const Board& board, Random& random) const {
    Lookahead lookahead(board);
    const bool idles = random.percent(idle_percent);
    // Ties go to the first in a random order, so that no corner is always the player's own.
    const int first = random.below(4);
    std::optional<std::pair<double, Direction>> best;
    for (int turn = 0; turn < 4; ++turn) {
        const Direction direction = kDirections.at((first + turn) % 4);
        const std::optional<int> room = lookahead.room_after(direction);
        if (!room && idles) return direction;
        if (!room) continue;
        double value = -*room;  // for AvoidsMerges
        if (strategy == Strategy::Careful) value = lookahead.value_of(direction);
        if (strategy == Strategy::Careless) value = random.fraction();
        if (!best || value > best->first) best = {value, direction};
    }
    return best ? best->second : kDirections.at(first);
}

}  // namespace fuzz2048
