// An adapter for --games. It adds the dice, which this engine leaves to its caller.
#include <fuzz2048/engine.h>

#include <random>

#include "bitboard.h"

namespace {

using bitboard::Way;
constexpr Way kWays[] = {Way::Up, Way::Down, Way::Left, Way::Right};

std::uint64_t board = 0;
std::mt19937 dice;

void spawn() {
    unsigned shift = 0;
    do {
        shift = 4 * (dice() % 16);
    } while ((board >> shift & 0xF) != 0);
    board |= std::uint64_t{dice() % 10 == 0 ? 2U : 1U} << shift;
}

void show(fuzz2048_game* game) {
    for (int at = 0; at < 16; ++at) game->cells[at] = (1ULL << (board >> 4 * at & 0xF)) & ~1ULL;
    game->game_over = bitboard::is_stuck(board);
    game->legal = 0;
    for (int way = 0; way < 4; ++way) {
        if (bitboard::play(board, kWays[way]).board != board) game->legal |= 1 << way;
    }
}

}  // namespace

void fuzz2048_seed(uint64_t seed) {
    dice.seed(seed);
}

void fuzz2048_new_game(fuzz2048_game* game) {
    board = 0;
    spawn();
    spawn();
    show(game);
}

void fuzz2048_play(fuzz2048_game* game) {
    const bitboard::Result result = bitboard::play(board, kWays[game->direction]);
    game->score = result.score;
    game->moved = result.board != board;
    board = result.board;
    if (game->moved != 0) spawn();
    show(game);
}
