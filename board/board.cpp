#include "board/board.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace fuzz2048 {

std::string_view name_of(Direction direction) {
    constexpr std::array<std::string_view, 4> kNames{"up", "down", "left", "right"};
    return kNames.at(static_cast<std::size_t>(direction));
}

std::optional<Direction> direction_named(std::string_view name) {
    for (Direction direction : kDirections) {
        if (name_of(direction) == name) return direction;
    }
    return std::nullopt;
}

std::vector<std::string> names_of(DirectionSet directions) {
    std::vector<std::string> names;
    for (Direction direction : kDirections) {
        if (directions[static_cast<std::size_t>(direction)]) names.emplace_back(name_of(direction));
    }
    return names;
}

Board::Board(Shape shape, std::span<const Tile> cells)
    : shape_(shape), cells_(cells.begin(), cells.end()) {
    assert(std::ssize(cells) == shape.cells());
}

Board::Board(std::initializer_list<std::initializer_list<Tile>> rows) {
    for (const auto& row : rows) {
        assert(row.size() == rows.begin()->size());
        shape_ = {shape_.rows + 1, static_cast<int>(row.size())};
        cells_.insert(cells_.end(), row);
    }
}

void Board::clear_to(Shape shape) {
    if (shape == shape_) {
        std::fill(cells_.begin(), cells_.end(), 0);
    } else {
        *this = Board(shape);
    }
}

/// Not by memmove, which ASan intercepts.
void Board::copy_from(const Board& other) {
    if (other.shape_ != shape_) *this = Board(other.shape_);
    std::transform(other.cells_.begin(), other.cells_.end(), cells_.begin(), std::identity());
}

Tile Board::max_tile() const {
    Tile largest = 0;
    for (Tile tile : cells_) largest = tile > largest ? tile : largest;
    return largest;
}

int Board::tile_count() const {
    return static_cast<int>(std::ssize(cells_) - std::count(cells_.begin(), cells_.end(), 0));
}

Tile Board::sum() const {
    return std::accumulate(cells_.begin(), cells_.end(), Tile{0});
}

bool Board::is_valid() const {
    return std::all_of(cells_.begin(), cells_.end(),
                       [](Tile cell) { return cell == 0 || (is_tile(cell) && cell <= kMaxTile); });
}

/// Not by memcmp, which libFuzzer and ASan both intercept.
bool Board::operator==(const Board& other) const {
    return shape_ == other.shape_ && std::equal(cells_.begin(), cells_.end(), other.cells_.begin(),
                                                other.cells_.end(), std::equal_to());
}

std::uint64_t hash_of(const Board& board) {
    const std::span<const Tile> cells = board.cells();
    return std::hash<std::string_view>{}(
        {reinterpret_cast<const char*>(cells.data()), cells.size_bytes()});
}

}  // namespace fuzz2048
