#include "harness/diagnose/broken_rule.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

using Tiles = std::vector<Tile>;

Remark sentence(const Remark& mistake, std::string_view invariant) {
    return Remark("story.broken", mistake, Remark("rule." + std::string(invariant)));
}

Tile sum_of(std::span<const Tile> tiles) {
    return std::accumulate(tiles.begin(), tiles.end(), Tile{0});
}

std::string spelt(std::span<const Tile> tiles) {
    Words faces;
    for (Tile tile : tiles) faces.push_back(std::to_string(tile));
    return joined(faces, " ");
}

Tiles tiles_in(const Board& board, Direction direction, int line) {
    Tiles tiles = line_of(board, direction, line);
    std::erase(tiles, 0);
    return tiles;
}

/// Whether `fewer` is `more` with one `tile` taken out, in any order.
bool lacks_only(Tiles fewer, const Tiles& more, Tile tile) {
    fewer.push_back(tile);
    return std::is_permutation(fewer.begin(), fewer.end(), more.begin(), more.end());
}

/// Whether equal neighbours, merging again and again, leave one tile.
bool collapses(std::span<const Tile> tiles) {
    if (tiles.size() == 1) return true;
    for (std::size_t half = 1; half < tiles.size(); ++half) {
        if (2 * sum_of(tiles.first(half)) == sum_of(tiles))
            return collapses(tiles.first(half)) && collapses(tiles.subspan(half));
    }
    return false;
}

/// One row or column: its tiles from the wall, before the move, after it, and by the rules.
struct LineMove {
    Tiles before;
    Tiles after;
    Tiles right;

    /// Every new tile is a run of the old ones, and one run has more than two.
    std::optional<Remark> merged_twice() const {
        std::optional<Remark> mistake;
        std::span<const Tile> rest = before;
        for (Tile tile : after) {
            std::size_t count = 0;
            while (count < rest.size() && sum_of(rest.first(count)) < tile) ++count;
            if (sum_of(rest.first(count)) != tile || !collapses(rest.first(count))) return {};
            if (count > 2) mistake = Remark("deed.merged-run", spelt(rest.first(count)), tile);
            rest = rest.subspan(count);
        }
        return rest.empty() ? mistake : std::nullopt;
    }

    std::optional<Remark> merged_across() const {
        for (std::size_t at = 0; before == right && at + 2 < before.size(); ++at) {
            Tiles merged = before;
            merged[at] *= 2;
            merged.erase(merged.begin() + static_cast<std::ptrdiff_t>(at) + 2);
            if (before[at] == before[at + 2] &&
                std::is_permutation(merged.begin(), merged.end(), after.begin(), after.end()))
                return Remark("deed.merged-across", before[at], before[at + 1]);
        }
        return std::nullopt;
    }

    /// `gain` is that of the whole board, so a tile that only changed its line has not vanished.
    std::optional<Remark> proven(Tile gain) const {
        const Tile loss = -gain;
        if (gain == 0 && sum_of(before) != sum_of(after))
            return sentence(Remark("deed.left-its-line"), "lines-independent");
        if (gain != 0 && (lacks_only(after, right, loss) || lacks_only(after, before, loss)))
            return sentence(Remark("deed.vanished", loss), "sum-conserved");
        if (gain != 0 && (lacks_only(right, after, gain) || lacks_only(before, after, gain)))
            return sentence(Remark("deed.appeared", gain), "sum-conserved");
        if (gain != 0) return std::nullopt;
        if (const auto mistake = merged_twice()) return sentence(*mistake, "one-merge");
        if (const auto mistake = merged_across()) return sentence(*mistake, "only-neighbours");
        if (before == right && after != before && std::ranges::is_permutation(before, after))
            return sentence(Remark("deed.reordered", spelt(before), spelt(after)), "same-order");
        return std::nullopt;
    }
};

/// The first tile with an empty cell between it and the wall, or 0.
Tile tile_short_of_wall(const Step& step, int line) {
    const Tiles cells = line_of(step.after, step.direction, line);
    const auto gap = std::find(cells.begin(), cells.end(), 0);
    const auto tile = std::find_if(gap, cells.end(), [](Tile cell) { return cell != 0; });
    return tile == cells.end() ? 0 : *tile;
}

}  // namespace

Remark broken_rule(const Step& step) {
    for (Tile cell : step.after.cells()) {
        if (cell != 0 && !is_tile(cell))
            return sentence(Remark("deed.no-tile", static_cast<std::int64_t>(cell)),
                            "powers-of-two");
    }
    const Board right = spec::moved(step.before, step.direction);
    const Words invariants = broken_invariants(step);
    Remark wrong_line;
    for (int line = 0; line < right.shape().lines(step.direction); ++line) {
        const LineMove move{tiles_in(step.before, step.direction, line),
                            tiles_in(step.after, step.direction, line),
                            tiles_in(right, step.direction, line)};
        if (auto rule = move.proven(step.after.sum() - step.before.sum())) return *rule;
        const Tile tile = tile_short_of_wall(step, line);
        if (tile != 0 && (move.after == move.right || move.after == move.before))
            return sentence(Remark("deed.stopped-short", tile), "packed-against-the-wall");
        if (move.after != move.right && !move.before.empty())
            wrong_line =
                Remark("story.broken", Remark("deed.turned", spelt(move.before), spelt(move.after)),
                       Remark("rule.gives", spelt(move.right)));
    }
    return invariants == Words{"merge-once"} && !wrong_line.empty() ? wrong_line
                                                                    : broken_rule(invariants);
}

/// A move that breaks a narrow rule also breaks merge-once, which says least.
Remark broken_rule(const Words& invariants) {
    if (invariants.empty()) return sentence(Remark("deed.with-spawn"), "with-spawn");
    const auto narrow = std::find_if(invariants.begin(), invariants.end(),
                                     [](const std::string& name) { return name != "merge-once"; });
    const std::string& name = narrow != invariants.end() ? *narrow : invariants.front();
    return sentence(Remark("deed." + name), name);
}

Remark mistake_in(const Remark& broken_rule) {
    return broken_rule.values().empty() ? broken_rule : broken_rule.values().front();
}

}  // namespace fuzz2048
