#include "tool/jobs/sweep/sweep.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "oracle/geometry.h"

namespace fuzz2048 {

SweepItems::SweepItems(const SweepSpace& space) : space_(space) {
    constexpr std::uint64_t kMaxItems = 1'000'000'000'000'000;
    for (int size = space.lines ? 1 : space.size; size <= space.size; ++size) {
        std::uint64_t items = 1;
        for (int cell = 0; cell < (space.lines ? size : size * size); ++cell) {
            items *= space.tiles + 1;
            if (items > kMaxItems)
                throw Error("that is over the limit of 10^15 {}; lower --size or --tiles",
                            space.lines ? "lines" : "boards");
        }
        parts_.push_back({size, items});
    }
}

std::uint64_t SweepItems::items() const {
    std::uint64_t sum = 0;
    for (const Part& part : parts_) sum += part.items;
    return sum;
}

std::uint64_t SweepItems::chunks() const {
    std::uint64_t sum = 0;
    for (const Part& part : parts_) sum += part.chunks();
    return sum;
}

std::uint64_t SweepItems::items_in(std::uint64_t chunk) const {
    const auto [part, start] = place_of(chunk);
    return std::min(kChunkItems, part.items - start);
}

std::uint64_t SweepItems::walk(std::uint64_t chunk, std::uint64_t first,
                               const std::function<bool(const Case&)>& visit) const {
    const auto [part, start] = place_of(chunk);
    const std::uint64_t end = start + items_in(chunk);
    Case questions{{Board(part.size)}};
    Question& question = questions.front();
    for (std::uint64_t item = start + first; item < end; item += space_.lines ? part.size : 1) {
        if (!space_.lines) fill(question.board.cells(), item);
        for (Direction direction : kDirections) {
            if (space_.lines) fill_lines(question.board, direction, item, end);
            question.task = direction;
            if (!visit(questions)) return item - start;
        }
        if (space_.moves > 0 && !visit({{question.board, Search{space_.moves}}}))
            return item - start;
    }
    return end - start;
}

std::pair<SweepItems::Part, std::uint64_t> SweepItems::place_of(std::uint64_t chunk) const {
    auto part = parts_.begin();
    for (; chunk >= part->chunks(); ++part) chunk -= part->chunks();
    return {*part, chunk * kChunkItems};
}

void SweepItems::fill(std::span<Tile> cells, std::uint64_t number) const {
    for (Tile& cell : cells) {
        cell = (Tile{1} << number % (space_.tiles + 1)) & ~Tile{1};
        number /= space_.tiles + 1;
    }
}

/// A board carries as many lines as it has, which is N times quicker than one to a board.
void SweepItems::fill_lines(Board& board, Direction direction, std::uint64_t first,
                            std::uint64_t end) const {
    std::vector<Tile> tiles(board.size());
    for (int line = 0; line < board.size(); ++line) {
        fill(tiles, std::min(first + line, end - 1));
        set_line(board, direction, line, tiles);
    }
}

}  // namespace fuzz2048
