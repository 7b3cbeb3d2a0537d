/// A board of tiles, and the four directions in which it can move.
#pragma once

#include <fuzz2048/direction.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz2048 {

/// A tile's face value; 0 is an empty cell.
using Tile = std::uint64_t;

/// The largest tile after the most moves, 2^56, and a full board's sum, 2^52, both fit a Tile.
constexpr int kMaxSize = 64;
constexpr Tile kMaxTile = Tile{1} << 40;
constexpr int kMaxMoves = 16;
/// Beyond this, a search that tries every sequence takes hours or all memory.
constexpr int kMostPlainMoves = 10;

constexpr bool is_tile(Tile value) {
    return value >= 2 && (value & (value - 1)) == 0;
}

constexpr std::array<Direction, 4> kDirections{Direction::Up, Direction::Down, Direction::Left,
                                               Direction::Right};

std::string_view name_of(Direction direction);
std::optional<Direction> direction_named(std::string_view name);

/// Indexed by Direction.
using DirectionSet = std::bitset<4>;

constexpr DirectionSet only(Direction direction) {
    return 1U << static_cast<unsigned>(direction);
}

std::vector<std::string> names_of(DirectionSet directions);

constexpr bool is_sideways(Direction direction) {
    return direction >= Direction::Left;
}

/// Only an engine's board may be a rectangle. A size alone stands for a square.
struct Shape {
    int rows = 0;
    int columns = 0;

    constexpr Shape() = default;
    constexpr Shape(int size) : rows(size), columns(size) {}
    constexpr Shape(int row_count, int column_count) : rows(row_count), columns(column_count) {}

    constexpr bool is_square() const { return rows == columns; }
    constexpr int cells() const { return rows * columns; }
    /// How many lines a move has, and how many cells each of them.
    constexpr int lines(Direction move) const { return is_sideways(move) ? rows : columns; }
    constexpr int length(Direction move) const { return is_sideways(move) ? columns : rows; }

    bool operator==(const Shape&) const = default;
};

class Board {
  public:
    Board() = default;
    explicit Board(Shape shape) : shape_(shape), cells_(shape.cells()) {}
    explicit Board(int size) : Board(Shape(size)) {}
    Board(Shape shape, std::span<const Tile> cells);
    Board(std::initializer_list<std::initializer_list<Tile>> rows);

    Shape shape() const { return shape_; }
    int rows() const { return shape_.rows; }
    int columns() const { return shape_.columns; }
    /// N; of a rectangle, its longer side.
    int size() const { return rows() > columns() ? rows() : columns(); }
    Tile& at(int row, int column) { return cells_[index(row, column)]; }
    Tile at(int row, int column) const { return cells_[index(row, column)]; }

    /// Row by row.
    std::span<Tile> cells() { return cells_; }
    std::span<const Tile> cells() const { return cells_; }

    /// These keep the board's memory if the shape stays, since under ASan an allocation costs more
    /// than a move. At another shape they do not, so that ASan still sees a step past the last
    /// cell.
    void clear_to(Shape shape);
    void copy_from(const Board& other);

    Tile max_tile() const;
    int tile_count() const;
    Tile sum() const;
    bool is_full() const { return tile_count() == shape_.cells(); }
    /// Whether each cell is empty or a tile within the limit.
    bool is_valid() const;

    bool operator==(const Board& other) const;

  private:
    int index(int row, int column) const {
        assert(row >= 0 && row < rows() && column >= 0 && column < columns());
        return row * columns() + column;
    }

    Shape shape_;
    std::vector<Tile> cells_;
};

std::uint64_t hash_of(const Board& board);

}  // namespace fuzz2048
