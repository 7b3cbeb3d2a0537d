#include "tool/watch/trace/layout.h"

#include <algorithm>
#include <set>
#include <utility>

#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

/// Probing boards have no smaller tile, which tells their tiles from counters and indexes.
bool is_probe_tile(Tile value) {
    return is_tile(value) && value >= 32;
}

/// One part of each cell. A short list of boards looks like a table of such cells too.
bool is_layer(const std::string& name) {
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
    for (std::size_t cell = 0; cell < input.cells().size(); ++cell)
        count += input.cells()[cell] != 0 && board.cells()[cell] == input.cells()[cell] ? 1 : 0;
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
        likeness.most_tiles = std::max<int>(
            likeness.most_tiles,
            std::count_if(board->cells().begin(), board->cells().end(), is_probe_tile));
    }
    likeness.reachable_boards = static_cast<int>(reached.size());
    return likeness;
}

std::map<std::string, Likeness> best_likenesses(const Trace& trace, const Board& input,
                                                std::span<const Placement> placements) {
    std::vector<std::string> families(trace.names.size());
    std::transform(trace.names.begin(), trace.names.end(), families.begin(), without_index);
    std::map<std::string, std::set<const Table*>> tables;
    for (const Scope& sight : trace.scopes) {
        for (const Variable& one : sight)
            tables[families[one.name]].insert(&trace.tables[one.value]);
    }
    const std::set<Fingerprint> reachable = fingerprints_within(input, 5);
    std::map<std::string, Likeness> best;
    for (const auto& [family, held] : tables) {
        for (const Placement& placement : placements) {
            const Likeness likeness = likeness_of(held, placement, input, reachable);
            const auto known = best.try_emplace(family, likeness).first;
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
        if (board && std::any_of(board->cells().begin(), board->cells().end(), is_probe_tile))
            (board == placement.board_in(table, size) ? plain : marked)
                .insert(fingerprint_of(*board));
    }
    return std::any_of(marked.begin(), marked.end(),
                       [&](Fingerprint one) { return plain.contains(one); });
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
    const auto by_rank = [](const auto& one, const auto& other) {
        return one.second.rank() < other.second.rank();
    };
    const auto top = std::max_element(best.begin(), best.end(), by_rank);
    if (top == best.end()) return;
    const Likeness& main = top->second;
    if (main.reachable_boards == 0 && main.most_tiles < 2) return;
    usual_ = main.placement;
    usual_->may_be_flat = main.flat_length > 0;
    has_layers_ = is_layer(top->first);
    drops_signs_ = marks_with_signs(trace, main.placement, input.size());
    // Memory that is not yet set may hold an old board, a row or a column off.
    const std::map<std::string, Likeness> as_usual =
        best_likenesses(trace, input, {&main.placement, 1});
    for (const auto& [family, own] : best) {
        const Likeness& likeness =
            as_usual.at(family).reachable_boards >= std::max(own.reachable_boards, 2)
                ? as_usual.at(family)
                : own;
        // A long buffer for one line passes for a flat board.
        const bool may_be_one =
            likeness.most_tiles > 0 && is_layer(family) == has_layers_ &&
            (likeness.flat_length == 0 || likeness.flat_length == main.flat_length);
        placements_[family] = likeness.holds_input || likeness.reachable_boards > 1
                                  ? std::optional(likeness.placement)
                              : may_be_one ? usual_
                                           : std::nullopt;
    }
}

std::optional<Placement> Layout::placement_of(const std::string& name) const {
    if (is_scalar(name)) return std::nullopt;
    const auto found = placements_.find(without_index(name));
    if (found == placements_.end() && is_layer(name) != has_layers_) return std::nullopt;
    std::optional<Placement> placement = found == placements_.end() ? usual_ : found->second;
    if (placement) placement->drops_signs = drops_signs_;
    return placement;
}

std::string without_index(const std::string& name) {
    const std::size_t open = name.find('[');
    const std::size_t close = name.find(']');
    if (close == std::string::npos || close <= open + 1) return name;
    return name.substr(0, open + 1) + '#' + name.substr(close);
}

}  // namespace fuzz2048::watch
