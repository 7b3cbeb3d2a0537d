#include "harness/watch/moves/blame.h"

#include <functional>

#include "harness/watch/trace/outline.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

constexpr int kLongestBranch = 12;  // in lines

std::ptrdiff_t count_of(const Board& board, Tile tile) {
    return std::count(board.cells().begin(), board.cells().end(), tile);
}

/// The largest tile of which `one` has more than `other`, or 0.
Tile surplus_of(const Board& one, const Board& other) {
    Tile largest = 0;
    for (Tile tile : one.cells()) {
        if (count_of(one, tile) > count_of(other, tile)) largest = std::max(largest, tile);
    }
    return largest;
}

int commonest(const std::map<int, int>& counts) {
    const auto by_count = [](auto one, auto other) { return one.second < other.second; };
    return counts.empty() ? 0 : std::max_element(counts.begin(), counts.end(), by_count)->first;
}

bool is_vertical(const Clip& clip) {
    return spec::moved(clip.before, Direction::Up) == clip.expected ||
           spec::moved(clip.before, Direction::Down) == clip.expected;
}

const Write* birth_of(const Stretch& move, Tile tile) {
    const bool is_new = count_of(move.clip.before, tile) == 0;
    return move.first([&](const Write& write) {
        return tile != 0 && write.new_value == tile && (is_new || 2 * write.old_value == tile);
    });
}

const Write* merging(const Stretch& move) {
    return birth_of(move, surplus_of(move.clip.actual, move.clip.before));
}

const Write* placing(const Stretch& move) {
    return move.first([](const Write& one) {
        return one.board != kNone && one.new_value != 0 && one.old_value == 0;
    });
}

/// The write that takes a tile onward from where a write like `arrival` put it, or from the board.
const Write* stage_after(const Stretch& move, const Write* arrival) {
    const Write* from = arrival == nullptr ? nullptr : move.first([&](const Write& one) {
        return one.line == arrival->line && is_probe_tile(one.new_value);
    });
    if (arrival != nullptr && from == nullptr) return nullptr;
    // A board that comes into sight with tiles on it is a copy, or is not yet set.
    const auto is_whole_board = [&](const Write& one) {
        const Tape& tape = *move.clip.tape;
        return one.board != kNone && tape.held(tape.at(one.event).previous, one.name) == kNone;
    };
    return move.first([&](const Write& one) {
        return from == nullptr ? is_probe_tile(one.new_value) && !is_whole_board(one)
                               : one.event > from->event && one.new_value == from->new_value &&
                                     one.line != from->line;
    });
}

const Write* clearing(const Stretch& move) {
    return move.first([](const Write& one) { return one.board != kNone && one.new_value == 0; });
}

/// Each rule reads one way in which the board is wrong, and finds the write behind that.
class Inquest {
  public:
    Inquest(const Stretch& witness, const Peers& peers)
        : witness_(witness), clip_(witness.clip), peers_(peers) {}

    std::optional<Blame> verdict() const {
        for (const auto rule :
             {&Inquest::foreign_value, &Inquest::wrong_merge, &Inquest::missed_merge,
              &Inquest::lost_tile, &Inquest::leftover_tile, &Inquest::misplaced_tile,
              &Inquest::unmoved_tile, &Inquest::any_write}) {
            if (std::optional<Blame> blame = (this->*rule)()) return blame;
        }
        return std::nullopt;
    }

  private:
    std::int64_t shown(Tile tile) const {
        return static_cast<std::int64_t>(tile) / static_cast<std::int64_t>(clip_.scale);
    }

    std::optional<Blame> at(const Write* write, std::string_view key, Tile tile) const {
        if (write == nullptr) return std::nullopt;
        return Blame{write->line, Remark(key, shown(tile)), clip_.tape->trace().names[write->name],
                     write->event};
    }

    /// The line that most often does something in the other moves of this direction. If it never
    /// ran in this one, then the last line above it that did.
    std::optional<Blame> usual(const std::function<const Write*(const Stretch&)>& find,
                               std::string_view key, Tile tile) const {
        std::map<int, int> counts;
        for (const Stretch& move : peers_.alike) {
            if (const Write* write = find(move)) counts[write->line] += move.is_right() ? 10 : 1;
        }
        if (counts.empty()) return std::nullopt;
        const int line = commonest(counts);
        const auto above = witness_.jumps.lower_bound({line + 1, INT32_MIN});
        const int ran = above == witness_.jumps.begin() ? line : std::prev(above)->first;
        if (ran == line || line - ran > kLongestBranch)
            return Blame{line, Remark(key, shown(tile))};
        return Blame{ran, Remark("line.skips", line, Remark(key, shown(tile)))};
    }

    /// The write that had put the same tile into a list, from which the board only got a copy.
    const Write* upstream_of(const Write* write, bool needs_same_place) const {
        if (write == nullptr) return nullptr;
        const int size = clip_.before.size();
        const Write* source = witness_.last([&](const Write& one) {
            return one.board == kNone && !one.is_number && one.new_value == write->new_value &&
                   one.event < write->event;
        });
        const auto is_same_place = [&](int along) {
            return source->cell == along || source->cell == size - 1 - along;
        };
        const bool was_vertical = is_vertical(clip_);
        const bool is_copy =
            source != nullptr &&
            (!needs_same_place ||
             is_same_place(was_vertical ? write->cell / size : write->cell % size));
        return is_copy ? source : write;
    }

    std::optional<Blame> foreign_value() const {
        const Write* write = witness_.first([&](const Write& one) {
            return one.new_value != 0 && !is_tile(one.new_value) && !one.is_echo &&
                   count_of(clip_.actual, one.new_value) > count_of(clip_.before, one.new_value);
        });
        return at(write, "line.made-tile", write != nullptr ? write->new_value : 0);
    }

    std::optional<Blame> wrong_merge() const {
        const Tile tile = surplus_of(clip_.actual, clip_.expected);
        const bool is_copy =
            count_of(clip_.before, tile) > 0 && clip_.actual.sum() != clip_.before.sum();
        const bool is_unmerged = clip_.actual.sum() == clip_.before.sum() &&
                                 clip_.actual.tile_count() > clip_.expected.tile_count();
        if (is_copy || is_unmerged || count_of(clip_.actual, tile) <= count_of(clip_.before, tile))
            return std::nullopt;
        // Of several such tiles, the first may well be right.
        const Write* write = count_of(clip_.expected, tile) > count_of(clip_.before, tile)
                                 ? nullptr
                                 : birth_of(witness_, tile);
        if (write == nullptr)
            write = witness_.last([&](const Write& one) {
                return one.new_value == tile && 2 * one.old_value == tile;
            });
        return at(write, "line.made-tile", tile);
    }

    std::optional<Blame> missed_merge() const {
        const Tile tile = surplus_of(clip_.expected, clip_.actual);
        if (count_of(clip_.expected, tile) <= count_of(clip_.before, tile) || tile == 0 ||
            birth_of(witness_, tile) != nullptr)
            return std::nullopt;
        if (auto blame = usual(merging, "line.should-merge", tile)) return blame;
        const Write* placed = witness_.last(
            [&](const Write& one) { return one.new_value == tile / 2 && one.board != kNone; });
        return at(upstream_of(placed, false), "line.unmerged", tile / 2);
    }

    /// Follows the tile as far as it got, and then asks where other moves take theirs from there.
    std::optional<Blame> lost_tile() const {
        if (clip_.actual.sum() >= clip_.expected.sum()) return std::nullopt;
        Tile tile = surplus_of(clip_.expected, clip_.actual);
        if (count_of(clip_.before, tile) == 0 && birth_of(witness_, tile) == nullptr) tile /= 2;
        const Write* arrival =
            witness_.last([&](const Write& one) { return one.new_value == tile; });
        const Write* erasure = witness_.last([&](const Write& one) {
            const bool is_latest_copy =
                arrival == nullptr ||
                (one.event > arrival->event && (one.board != kNone) == (arrival->board != kNone));
            return one.old_value == tile && !one.is_number && is_latest_copy;
        });
        const bool was_placed = arrival != nullptr && !arrival->is_number;
        if (erasure != nullptr && (was_placed || erasure->new_value != 0) &&
            (erasure->board != kNone || erasure->new_value != 0))
            return at(erasure, erasure->new_value == 0 ? "line.cleared" : "line.overwrote", tile);
        const auto next_stage = [&](const Stretch& move) { return stage_after(move, arrival); };
        if (auto blame = usual(next_stage, "line.should-place", tile)) return blame;
        return arrival != nullptr ? at(arrival, "line.last-held", tile) : deepest_line();
    }

    std::optional<Blame> leftover_tile() const {
        if (clip_.actual.sum() <= clip_.expected.sum()) return std::nullopt;
        const Tile tile = surplus_of(clip_.actual, clip_.expected);
        if (misplaced_tile()) return std::nullopt;
        const Write* write = witness_.last(
            [](const Write& one) { return one.board != kNone && one.new_value != 0; });
        return write != nullptr ? at(write, "line.copied", tile)
                                : usual(clearing, "line.should-clear", tile);
    }

    std::optional<Blame> misplaced_tile() const {
        const Write* write = witness_.last([&](const Write& one) {
            return one.board != kNone && one.new_value != 0 &&
                   one.new_value == clip_.actual.cells()[one.cell] &&
                   one.new_value != clip_.expected.cells()[one.cell];
        });
        return at(upstream_of(write, true), "line.misplaced",
                  write != nullptr ? write->new_value : 0);
    }

    std::optional<Blame> unmoved_tile() const {
        Tile tile = 0;
        for (std::size_t cell = 0; cell < clip_.actual.cells().size(); ++cell) {
            if (clip_.actual.cells()[cell] != clip_.expected.cells()[cell])
                tile = std::max(tile, clip_.actual.cells()[cell]);
        }
        const auto picking = [](const Stretch& move) { return stage_after(move, nullptr); };
        const bool was_picked =
            witness_.first([&](const Write& one) { return one.new_value == tile; }) != nullptr;
        return was_picked ? usual(placing, "line.should-move", tile)
                          : usual(picking, "line.should-move", tile);
    }

    std::optional<Blame> any_write() const {
        if (const Write* write = witness_.last([](const Write& one) { return one.board != kNone; }))
            return at(write, "line.last-write", 0);
        return deepest_line();
    }

    /// With no write to go by, there is only the line at which the loops over the cells turned
    /// round.
    std::optional<Blame> deepest_line() const {
        const Tape& tape = *clip_.tape;
        std::map<int, int> counts;
        for (int event = clip_.first; event < clip_.last; ++event) ++counts[tape.at(event).line];
        if (counts.empty()) return std::nullopt;
        int line = commonest(counts);
        int function = kNone;
        for (int event = clip_.first; event < clip_.last; ++event) {
            if (tape.at(event).line == line && function == kNone)
                function = tape.at(event).function;
            if (tape.at(event).function == function && jumps_back(tape.trace(), event))
                line = std::max(line, tape.at(tape.at(event).previous).line);
        }
        return Blame{line, Remark("line.deepest")};
    }

    const Stretch& witness_;
    const Clip& clip_;

    const Peers& peers_;
};

}  // namespace

std::optional<Blame> blame(const Stretch& witness, const Peers& peers) {
    // The board was made somewhere else, out of sight.
    if (witness.writes.empty() && shape_of(witness.clip.actual) != shape_of(witness.clip.before))
        return std::nullopt;
    const std::optional<Blame> found = Inquest(witness, peers).verdict();
    return found ? std::optional(narrowed_by_peers(*found, witness, peers)) : std::nullopt;
}

}  // namespace fuzz2048::watch
