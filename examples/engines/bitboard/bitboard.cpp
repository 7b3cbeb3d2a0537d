#include "bitboard.h"

#include <initializer_list>

namespace bitboard {
namespace {

std::uint64_t reversed(std::uint64_t row) {
    return row >> 12 | (row >> 4 & 0xF0) | (row << 4 & 0xF00) | (row << 12 & 0xF000);
}

std::uint64_t transposed(std::uint64_t board) {
    std::uint64_t swapped = (board ^ board >> 12) & 0x0000F0F00000F0F0;
    board ^= swapped ^ swapped << 12;
    swapped = (board ^ board >> 24) & 0x00000000FF00FF00;
    return board ^ swapped ^ swapped << 24;
}

std::uint64_t row_left(std::uint64_t row, std::int64_t& score) {
    std::uint64_t result = 0;
    std::uint64_t held = 0;
    for (int shift = -4; row != 0; row >>= 4) {
        const std::uint64_t rank = row & 0xF;
        if (rank == 0) continue;
        if (rank == held) {
            result += std::uint64_t{1} << shift;
            score += std::int64_t{2} << rank;
            held = 0;
        } else {
            shift += 4;
            result |= rank << shift;
            held = rank;
        }
    }
    return result & 0xFFFF;
}

std::uint64_t row_right(std::uint64_t row, std::int64_t& score) {
#ifdef FAULTY
    row = row_left(row, score);
    while (row != 0 && row < 0x1000) row <<= 4;
    return row;
#else
    return reversed(row_left(reversed(row), score));
#endif
}

}  // namespace

Result play(std::uint64_t board, Way way) {
    if (way == Way::Up || way == Way::Down) {
        const Result result = play(transposed(board), way == Way::Up ? Way::Left : Way::Right);
        return {transposed(result.board), result.score};
    }
    Result result{0, 0};
    for (int shift = 0; shift < 64; shift += 16) {
        result.board |=
            (way == Way::Left ? row_left : row_right)(board >> shift & 0xFFFF, result.score)
            << shift;
    }
    return result;
}

bool is_stuck(std::uint64_t board) {
    for (Way way : {Way::Left, Way::Right, Way::Up, Way::Down}) {
        if (play(board, way).board != board) return false;
    }
    return board != 0;
}

}  // namespace bitboard
