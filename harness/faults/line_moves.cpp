// The catalogue's faults in a move: first the ways to move one line, and then their list.
#include "harness/faults/line_moves.h"

#include <algorithm>
#include <utility>

#include "harness/faults/fault.h"

namespace fuzz2048 {
namespace line_moves {
namespace {

/// Closes the gaps, and returns the part of the line that holds tiles.
Line pack(Line line) {
    std::size_t count = 0;
    for (Tile& cell : line) {
        const Tile tile = std::exchange(cell, 0);
        line[count] = tile;
        count += tile != 0 ? 1 : 0;
    }
    return line.first(count);
}

bool try_merge(Tile& nearer, Tile& farther) {
    if (nearer == 0 || nearer != farther) return false;
    nearer += std::exchange(farther, 0);
    return true;
}

/// Leaves a gap behind each merge, and returns the largest tile made.
Tile merge_neighbours(Line line) {
    Tile largest = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
        if (try_merge(line[at - 1], line[at])) largest = std::max(largest, line[at - 1]);
    }
    return largest;
}

/// Piles the tiles against the wall. A merged tile may take the `next` to arrive, and may fall
/// into the one behind it up to `falls` times.
void pile(Line line, bool takes_next, int falls) {
    std::size_t count = 0;
    bool top_is_merged = false;
    for (Tile& cell : pack(line)) {
        Tile tile = std::exchange(cell, 0);
        top_is_merged =
            count > 0 && (takes_next || !top_is_merged) && try_merge(line[count - 1], tile);
        if (!top_is_merged) line[count++] = tile;
        for (int fall = 0; top_is_merged && fall < falls; ++fall, --count) {
            if (count < 2 || !try_merge(line[count - 2], line[count - 1])) break;
        }
    }
}

/// Holds each tile until the next shows whether it merges. Returns the tile held at the end.
Tile hold_and_write(Line line, Tile held, bool writes_last) {
    std::array<Tile, kMaxSize + 1> written;
    std::size_t count = 0;
    for (Tile tile : pack(line)) {
        if (held != 0) written[count++] = held == tile ? 2 * held : held;
        held = held == tile ? 0 : tile;
    }
    if (writes_last) written[count++] = held;
    for (std::size_t at = 0; at < line.size(); ++at) line[at] = at < count ? written[at] : 0;
    return held;
}

void merge_twice(Line line, Context&) {
    pile(line, true, 0);
}

/// The search for a partner across a gap goes on after it has found one.
void merge_twice_past_gaps(Line line, Context&) {
    for (std::size_t near = 0; near + 1 < line.size(); ++near) {
        if (line[near + 1] != 0) {
            try_merge(line[near], line[near + 1]);
            continue;
        }
        for (std::size_t far = near + 2; far < line.size(); ++far) {
            if (line[far] != 0 && !try_merge(line[near], line[far])) break;
        }
    }
    pack(line);
}

void merge_backward(Line line, Context&) {
    pile(line, false, kMaxSize);
}

void merge_backward_once(Line line, Context&) {
    pile(line, false, 1);
}

void merge_on_arrival(Line line, Context&) {
    pile(line, true, kMaxSize);
}

void repeat_until_stable(Line line, Context&) {
    while (merge_neighbours(pack(line)) != 0) {
    }
}

void far_pair_first(Line line, Context&) {
    const Line tiles = pack(line);
    std::reverse(tiles.begin(), tiles.end());
    merge_neighbours(tiles);
    std::reverse(tiles.begin(), tiles.end());
    pack(tiles);
}

void merge_before_sliding(Line line, Context&) {
    merge_neighbours(line);
    pack(line);
}

void merge_through_tile(Line line, Context&) {
    for (std::size_t near = 0; near < line.size(); ++near) {
        for (std::size_t far = near + 1; far < line.size(); ++far) {
            if (try_merge(line[near], line[far])) break;
        }
    }
    pack(line);
}

void take_two_at_a_time(Line line, Context&) {
    const Line tiles = pack(line);
    for (std::size_t at = 1; at < tiles.size(); at += 2) try_merge(tiles[at - 1], tiles[at]);
    pack(tiles);
}

void merge_one_pair(Line line, Context&) {
    const Line tiles = pack(line);
    for (std::size_t at = 1; at < tiles.size(); ++at) {
        if (try_merge(tiles[at - 1], tiles[at])) break;
    }
    pack(tiles);
}

void never_merge(Line line, Context&) {
    pack(line);
}

void leave_gap_after_merge(Line line, Context&) {
    merge_neighbours(pack(line));
}

void slide_one_step(Line line, Context&) {
    for (std::size_t at = 1; at < line.size(); ++at) {
        if (line[at - 1] == 0) {
            std::swap(line[at - 1], line[at]);
        } else {
            try_merge(line[at - 1], line[at]);
        }
    }
}

void drop_held_tile(Line line, Context&) {
    hold_and_write(line, 0, false);
}

void keep_tail(Line line, Context& context) {
    std::array<Tile, kMaxSize> before;
    std::copy(line.begin(), line.end(), before.begin());
    by_the_rules(line, context);
    for (std::size_t at = pack(line).size(); at < line.size(); ++at) line[at] = before[at];
}

void refill_reversed(Line line, Context& context) {
    by_the_rules(line, context);
    const Line tiles = pack(line);
    std::reverse(tiles.begin(), tiles.end());
}

void pack_at_far_wall(Line line, Context& context) {
    by_the_rules(line, context);
    std::rotate(line.begin(), line.begin() + std::ssize(pack(line)), line.end());
}

void skip_first_line(Line line, Context& context) {
    if (context.line != 0) by_the_rules(line, context);
}

void skip_last_line(Line line, Context& context) {
    if (context.line != context.lines - 1) by_the_rules(line, context);
}

void leave_far_cell(Line line, Context& context) {
    by_the_rules(line.first(line.size() - 1), context);
}

void lose_far_cell(Line line, Context& context) {
    line.back() = 0;
    by_the_rules(line, context);
}

void carry_held_tile(Line line, Context& context) {
    context.held = hold_and_write(line, context.held, true);
}

/// A tile above `kLargest` is stored as `kStored`.
template <Tile kLargest, Tile kStored>
void overflow(Line line, Context& context) {
    by_the_rules(line, context);
    for (Tile& tile : line) tile = tile > kLargest ? kStored : tile;
}

}  // namespace

void by_the_rules(Line line, Context& context) {
    const Line tiles = pack(line);
    const Tile largest = merge_neighbours(tiles);
    if (largest != 0) pack(tiles);
    context.largest_merge = std::max(context.largest_merge, largest);
}

template <Tile largest>
void merge_up_to(Line line, Context&) {
    const Line tiles = pack(line);
    for (std::size_t at = 1; at < tiles.size(); ++at) {
        if (tiles[at] <= largest) try_merge(tiles[at - 1], tiles[at]);
    }
    pack(tiles);
}

void keep_flags_on_cells(Line line, Context&) {
    std::size_t count = 0;
    for (Tile& cell : line) {
        const Tile tile = cell & ~kMergedFlag;
        cell &= kMergedFlag;
        if (tile == 0) continue;
        if (count > 0 && line[count - 1] == tile) {
            line[count - 1] = 2 * tile | kMergedFlag;
        } else {
            line[count++] |= tile;
        }
    }
}

void keep_flags_on_tiles(Line line, Context&) {
    for (Tile& cell : line) cell = cell == kMergedFlag ? 0 : cell;
    const Line tiles = pack(line);
    for (std::size_t at = 1; at < tiles.size(); ++at) {
        if ((tiles[at] & kMergedFlag) == 0 && try_merge(tiles[at - 1], tiles[at]))
            tiles[at - 1] |= kMergedFlag;
    }
    pack(tiles);
}

}  // namespace line_moves

std::vector<Fault> move_faults() {
    using namespace line_moves;
    constexpr Tile kTop16 = Tile{1} << 15;
    constexpr Tile kTop32 = Tile{1} << 31;
    // A move that loses tiles makes it matter whether the search reads every board or the last.
    const SearchStyle last_board{.reads = SearchStyle::Reads::LastBoard};
    return {
        {"merge-twice", Stage::Move, {{2, 2, 4, 0}}, {{merge_twice}, {merge_twice_past_gaps}}},
        {"merge-backward", Stage::Move, {{4, 2, 2, 0}}, {{merge_backward}, {merge_backward_once}}},
        {"merge-until-stable",
         Stage::Move,
         {{4, 2, 2, 8}},
         {{merge_on_arrival}, {repeat_until_stable}}},
        {"far-pair-first", Stage::Move, {{2, 2, 2, 0}}, {{far_pair_first}}},
        {"no-merge-across-gap", Stage::Move, {{2, 0, 2, 0}}, {{merge_before_sliding}}},
        {"merge-through-tile", Stage::Move, {{2, 4, 2, 0}}, {{merge_through_tile}}},
        {"pair-skipped", Stage::Move, {{2, 4, 4, 0}}, {{take_two_at_a_time}}},
        {"one-merge-a-line", Stage::Move, {{2, 2, 2, 2}}, {{merge_one_pair}}},
        {"never-merges", Stage::Move, {{2, 2, 0, 0}}, {{never_merge}}},
        {"merges-up-to-64", Stage::Move, {{128, 128, 0, 0}}, {{merge_up_to<64>}}},
        {"merges-up-to-256", Stage::Move, {{512, 512, 0, 0}}, {{merge_up_to<256>}}},
        {"gap-after-merge", Stage::Move, {{2, 2, 4, 0}}, {{leave_gap_after_merge}}},
        {"one-step-slide", Stage::Move, {{0, 0, 0, 2}}, {{slide_one_step}}},
        {"last-tile-dropped",
         Stage::Move,
         {{2, 4, 0, 0}},
         {{drop_held_tile}, {drop_held_tile, last_board}}},
        {"stale-tail", Stage::Move, {{0, 0, 2, 4}}, {{keep_tail}}},
        {"line-reversed", Stage::Move, {{2, 4, 0, 0}}, {{refill_reversed}}},
        {"wrong-wall", Stage::Move, {{0, 2, 4, 0}}, {{pack_at_far_wall}}},
        {"edge-line-skipped", Stage::Move, {{0, 2, 0, 0}}, {{skip_first_line}, {skip_last_line}}},
        {"edge-cell-skipped",
         Stage::Move,
         {{0, 0, 0, 2}},
         {{leave_far_cell}, {lose_far_cell}, {lose_far_cell, last_board}}},
        {"tile-carried-over",
         Stage::Move,
         {{2, 0, 0, 0}},
         {{carry_held_tile}, {carry_held_tile, last_board}}},
        {"flags-never-cleared",
         Stage::Move,
         {{2, 2, 4, 0}},
         {{keep_flags_on_cells}, {keep_flags_on_tiles}}},
        {"tile-overflow",
         Stage::Move,
         {{kTop16, kTop16, 0, 0}},
         {{overflow<kTop16, 0>}, {overflow<kTop16, kTop16>}, {overflow<kTop32, 0>}}},
    };
}

}  // namespace fuzz2048
