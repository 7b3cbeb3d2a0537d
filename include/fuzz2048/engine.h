/* The whole interface between fuzz2048 and a game engine in C or C++. Define fuzz2048_merge, or
   fuzz2048_move, or, for --games, fuzz2048_new_game and fuzz2048_play. */
#ifndef FUZZ2048_ENGINE_H
#define FUZZ2048_ENGINE_H

/* NOLINTBEGIN: this header is C too. */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FUZZ2048_UP, FUZZ2048_DOWN, FUZZ2048_LEFT, FUZZ2048_RIGHT };

typedef struct {
    int size;
    uint64_t* cells; /* size * size tile values, row by row; changed in place */
    int direction;   /* FUZZ2048_UP, FUZZ2048_DOWN, FUZZ2048_LEFT or FUZZ2048_RIGHT */
    int64_t score;   /* these three arrive as -1; set those that the engine knows */
    int moved, game_over;
} fuzz2048_turn;

void fuzz2048_move(fuzz2048_turn* turn);

/* Moves one line of tile values toward line[0], in place. */
void fuzz2048_merge(uint64_t* line, int length);

typedef struct {
    int rows, columns; /* set by the harness */
    uint64_t* cells;   /* the harness's buffer; fill in rows * columns tile values, row by row */
    int direction;     /* for fuzz2048_play */
    int64_t score;     /* these five arrive as -1; set those that the engine knows */
    int moved, game_over, won;
    int legal; /* bit 1 << direction for each move that would change the board */
} fuzz2048_game;

/* Optional. It is called before each new game; if the dice follow it, a failing game replays. */
void fuzz2048_seed(uint64_t seed);
/* Starts a game, and gives its first board. */
void fuzz2048_new_game(fuzz2048_game* game);
/* Makes one move, spawn included, and gives the board. The score is that move's alone. */
void fuzz2048_play(fuzz2048_game* game);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif
