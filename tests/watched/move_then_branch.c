/* Each call is told a direction, makes that move, and then branches. */
#include <stdio.h>

typedef struct {
    int cell[20][20];
} Board;

int n, best;

int* at(Board* board, int way, int line, int step) {
    if (way % 2 == 1) step = n - 1 - step;
    return way < 2 ? &board->cell[line][step] : &board->cell[step][line];
}

void play(Board board, int way, int made) {
    if (made == 5) return;
    for (int line = 0; line < n; line++) {
        int count = 0, held = 0;
        for (int step = 0; step < n; step++) {
            int tile = *at(&board, way, line, step);
            *at(&board, way, line, step) = 0;
            if (tile == 0) continue;
            if (tile == held) count--;
            *at(&board, way, line, count++) = tile == held ? 2 * tile : tile;
            held = tile == held ? 0 : tile;
            if (*at(&board, way, line, count - 1) > best) best = *at(&board, way, line, count - 1);
        }
    }
    for (int next = 0; next < 4; next++) {
        play(board, next, made + 1);
    }
}

int main(void) {
    static Board board;
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &board.cell[r][c]) != 1) return 1;
    play(board, 0, 0);  // fault: lost-route
    printf("%d\n", best);
    return 0;
}
