/// A square board of tiles, and the four directions in which it can move.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace fuzz2048 {

/// A tile's face value; 0 is an empty cell.
using Tile = std::uint64_t;

/// The largest tile after the most moves, 2^56, and a full board's sum, 2^52, both fit a Tile.
constexpr int kMaxSize = 64;
constexpr Tile kMaxTile = Tile{1} << 40;
constexpr int kMaxMoves = 16;

constexpr bool is_tile(Tile value) {
    return value >= 2 && (value & (value - 1)) == 0;
}

enum class Direction : std::uint8_t { Up, Down, Left, Right };

constexpr std::array<Direction, 4> kDirections{Direction::Up, Direction::Down, Direction::Left,
                                               Direction::Right};

std::string_view name_of(Direction direction);
std::optional<Direction> direction_named(std::string_view name);

class Board {
  public:
    Board() = default;
    explicit Board(int size) : size_(size), cells_(static_cast<std::size_t>(size) * size) {}
    Board(int size, std::span<const Tile> cells);
    Board(std::initializer_list<std::initializer_list<Tile>> rows);

    int size() const { return size_; }
    Tile& at(int row, int column) { return cells_[index(row, column)]; }
    Tile at(int row, int column) const { return cells_[index(row, column)]; }

    /// Row by row.
    std::span<Tile> cells() { return cells_; }
    std::span<const Tile> cells() const { return cells_; }

    Tile max_tile() const;
    int tile_count() const;
    Tile sum() const;

    bool operator==(const Board&) const = default;

  private:
    int index(int row, int column) const {
        assert(row >= 0 && row < size_ && column >= 0 && column < size_);
        return row * size_ + column;
    }

    int size_ = 0;
    std::vector<Tile> cells_;
};

std::uint64_t hash_of(const Board& board);

}  // namespace fuzz2048
