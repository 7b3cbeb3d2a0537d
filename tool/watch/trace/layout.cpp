#include "tool/watch/trace/layout.h"

#include <algorithm>
#include <set>
#include <utility>

#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

/// The tiles of a probing board are 32 or more, so that no counter or index is taken for one.
bool is_probe_tile(Tile value) {
    return is_tile(value) && value >= 32;
}

/// Whether the table has one part of each cell, as `grid[][].first` does. A recorder also offers a
/// short list of boards in this form.
bool is_cell_part(const std::string& name) {
    return contains(name, "[][]");
}

constexpr std::array<Placement, 6> kPlacements{
    {{0, 0, 0}, {1, 1, 2}, {1, 1, 1}, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}}};

std::set<Fingerprint> fingerprints_within(const Board& board, int moves) {
    std::set<Fingerprint> fingerprints{fingerprint_of(board)};
    for (std::vector<Board> level{board}; moves > 0; --moves) {
        for (const Board& before : std::exchange(level, {})) {
            for (Direction direction : kDirections) {
                Board after = spec::moved(before, direction);
                if (fingerprints.insert(fingerprint_of(after)).second)
                    level.push_back(std::move(after));
            }
        }
    }
    return fingerprints;
}

int tiles_in_place(const Board& board, const Board& input) {
    int count = 0;
    for (std::size_t cell = 0; cell < input.cells().size(); ++cell) {
        if (input.cells()[cell] != 0 && board.cells()[cell] == input.cells()[cell]) ++count;
    }
    return count;
}

/// How much a variable looks like the board, if its cells lie as `placement` says.
struct Likeness {
    Placement placement = {};
    bool holds_input = false;
    int reachable_boards = 0;
    int most_in_place = 0;
    int most_tiles = 0;
    std::size_t flat_length = 0;  // 0 for a table

    auto rank() const {
        return std::tuple(holds_input, reachable_boards, most_in_place,
                          flat_length == 0 && most_tiles > 1);
    }
};

Likeness likeness_of(const std::set<const Table*>& tables, const Placement& placement,
                     const Board& input, const std::set<Fingerprint>& reachable) {
    Likeness likeness{placement};
    std::set<Fingerprint> reached;
    for (const Table* table : tables) {
        const std::optional<Board> board = placement.board_in(*table, input.size());
        if (!board) continue;
        const Fingerprint fingerprint = fingerprint_of(*board);
        likeness.holds_input |= fingerprint == fingerprint_of(input);
        if (reachable.contains(fingerprint)) reached.insert(fingerprint);
        likeness.most_in_place = std::max(likeness.most_in_place, tiles_in_place(*board, input));
        likeness.flat_length = table->rows == 1 ? table->cells.size() : 0;
        const auto tiles = std::ranges::count_if(board->cells(), is_probe_tile);
        likeness.most_tiles = std::max<int>(likeness.most_tiles, tiles);
    }
    likeness.reachable_boards = static_cast<int>(reached.size());
    return likeness;
}

/// Finds for each variable which of the placements makes it look most like the board.
std::map<std::string, Likeness> best_likenesses(const Trace& trace, const Board& input,
                                                std::span<const Placement> placements) {
    Words names;
    for (const std::string& name : trace.names) names.push_back(without_index(name));
    std::map<std::string, std::set<const Table*>> tables;
    for (const Scope& scope : trace.scopes) {
        for (const Variable& one : scope) tables[names[one.name]].insert(&trace.tables[one.value]);
    }
    const std::set<Fingerprint> reachable = fingerprints_within(input, 5);
    std::map<std::string, Likeness> best;
    for (const auto& [name, held] : tables) {
        for (const Placement& placement : placements) {
            const Likeness likeness = likeness_of(held, placement, input, reachable);
            const auto known = best.try_emplace(name, likeness).first;
            if (likeness.rank() > known->second.rank()) known->second = likeness;
        }
    }
    return best;
}

/// Whether the program holds a board with minus signs, and the same board without them.
bool marks_with_signs(const Trace& trace, Placement placement, int size) {
    Placement dropping = placement;
    dropping.drops_signs = true;
    std::set<Fingerprint> plain;
    std::set<Fingerprint> marked;
    for (const Table& table : trace.tables) {
        const std::optional<Board> board = dropping.board_in(table, size);
        if (!board || std::ranges::none_of(board->cells(), is_probe_tile)) continue;
        const bool has_signs = board != placement.board_in(table, size);
        (has_signs ? marked : plain).insert(fingerprint_of(*board));
    }
    return std::ranges::any_of(marked, [&](Fingerprint one) { return plain.contains(one); });
}

}  // namespace

Fingerprint fingerprint_of(const Board& board) {
    const int last = board.size() - 1;
    Fingerprint least = UINT64_MAX;
    for (unsigned turn = 0; turn < 8; ++turn) {
        Fingerprint hash = 0;
        for (int cell = 0; cell < std::ssize(board.cells()); ++cell) {
            const int row = (turn & 1U) != 0 ? last - cell / board.size() : cell / board.size();
            const int column = (turn & 2U) != 0 ? last - cell % board.size() : cell % board.size();
            const int along = (turn & 4U) != 0 ? row : column;
            hash = (hash + board.at(row + column - along, along) + 1) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 29;
        }
        least = std::min(least, hash);
    }
    return least;
}

std::optional<Board> Placement::board_in(const Table& table, int size) const {
    const bool is_flat = table.rows == 1;
    const int stride = is_flat ? size + padding : table.columns;
    const int end = (top + size - 1) * stride + left + size;
    if (is_flat && !may_be_flat && size > 1) return std::nullopt;
    if (end > std::ssize(table.cells) || (!is_flat && left + size > stride)) return std::nullopt;
    Board board(size);
    for (int cell = 0; cell < size * size; ++cell) {
        const std::int64_t value = table.cells[(top + cell / size) * stride + left + cell % size];
        if (value == Table::kMissing) return std::nullopt;
        board.cells()[cell] = drops_signs && value < 0 && is_tile(-value) ? -value : value;
    }
    return board;
}

Layout::Layout(const Trace& trace, const Board& input) {
    const std::map<std::string, Likeness> best = best_likenesses(trace, input, kPlacements);
    const auto top =
        std::ranges::max_element(best, {}, [](const auto& one) { return one.second.rank(); });
    if (top == best.end()) return;
    const Likeness& main = top->second;
    if (main.reachable_boards == 0 && main.most_tiles < 2) return;
    usual_ = main.placement;
    usual_->may_be_flat = main.flat_length > 0;
    usual_->drops_signs = marks_with_signs(trace, main.placement, input.size());
    uses_cell_parts_ = is_cell_part(top->first);
    const std::map<std::string, Likeness> as_usual =
        best_likenesses(trace, input, {&main.placement, 1});
    for (const auto& [name, own] : best) {
        // The usual placement wins a tie, because memory that is not yet set may hold an old board
        // that is shifted by a row or a column.
        const bool fits_usual =
            as_usual.at(name).reachable_boards >= std::max(own.reachable_boards, 2);
        const Likeness& likeness = fits_usual ? as_usual.at(name) : own;
        // A flat list must be as long as the main board's, or a buffer for one line would pass.
        const bool may_be_board =
            likeness.most_tiles > 0 && is_cell_part(name) == uses_cell_parts_ &&
            (likeness.flat_length == 0 || likeness.flat_length == main.flat_length);
        placements_[name] = may_be_board ? usual_ : std::nullopt;
        if (likeness.holds_input || likeness.reachable_boards > 1)
            placements_[name] = likeness.placement;
    }
}

std::optional<Placement> Layout::placement_of(const std::string& name) const {
    if (is_scalar(name)) return std::nullopt;
    const auto found = placements_.find(without_index(name));
    if (found == placements_.end())
        return is_cell_part(name) == uses_cell_parts_ ? usual_ : std::nullopt;
    std::optional<Placement> placement = found->second;
    if (placement) placement->drops_signs = usual_->drops_signs;
    return placement;
}

std::string without_index(const std::string& name) {
    const std::size_t open = name.find('[');
    const std::size_t close = name.find(']');
    if (close == std::string::npos || close <= open + 1) return name;
    return name.substr(0, open + 1) + '#' + name.substr(close);
}

}  // namespace fuzz2048::watch
