#include <fuzz2048/engine.h>

#include "bitboard.h"

void fuzz2048_move(fuzz2048_turn* turn) {
    using bitboard::Way;
    const Way ways[] = {Way::Up, Way::Down, Way::Left, Way::Right};
    uint64_t board = 0;
    for (int at = 0; at < 16; ++at) {
        if (turn->cells[at] != 0)
            board |= static_cast<uint64_t>(__builtin_ctzll(turn->cells[at])) << 4 * at;
    }
    const bitboard::Result result = bitboard::play(board, ways[turn->direction]);
    for (int at = 0; at < 16; ++at)
        turn->cells[at] = (1ULL << (result.board >> 4 * at & 0xF)) & ~1ULL;
    turn->score = result.score;
    turn->moved = result.board != board;
}
