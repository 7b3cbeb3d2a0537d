/// Checks every board, or every line, of a size over a few tile values.
#pragma once

#include "tool/jobs/job.h"

namespace fuzz2048 {

struct SweepSpace {
    int size = 3;
    int tiles = 3;       ///< how many tile values, from 2 upward, besides empty
    bool lines = false;  ///< single lines of up to `size` cells
    int moves = 0;       ///< also compare searches of this depth
};

/// Numbers the items, which are boards or lines, and cuts them into chunks for the shards.
class SweepItems {
  public:
    static constexpr std::uint64_t kChunkItems = 600;

    /// Throws an Error if the space is too large ever to finish.
    explicit SweepItems(const SweepSpace& space);

    std::uint64_t items() const;
    std::uint64_t chunks() const;
    std::uint64_t items_in(std::uint64_t chunk) const;
    std::uint64_t cases_an_item() const { return kDirections.size() + (space_.moves > 0 ? 1 : 0); }

    /// Calls `visit` with the cases of a chunk, from its item number `first` on, until that returns
    /// false. Returns the number of the first item that it did not get through.
    std::uint64_t walk(std::uint64_t chunk, std::uint64_t first,
                       const std::function<bool(const Case&)>& visit) const;

  private:
    /// The items of one size.
    struct Part {
        int size;
        std::uint64_t items;

        std::uint64_t chunks() const { return (items + kChunkItems - 1) / kChunkItems; }
    };

    /// The part that holds a chunk, and the number there of the chunk's first item.
    std::pair<Part, std::uint64_t> place_of(std::uint64_t chunk) const;
    void fill(std::span<Tile> cells, std::uint64_t number) const;
    void fill_lines(Board& board, Direction direction, std::uint64_t first,
                    std::uint64_t end) const;

    SweepSpace space_;
    std::vector<Part> parts_;
};

/// Goes on from where an earlier sweep of the same space, by the same build, stopped.
Outcome sweep(const Source& source, const SweepSpace& space, const RunOptions& options);

}  // namespace fuzz2048
