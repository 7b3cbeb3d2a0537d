/* One function searches on after a move sideways, and another after a move up or down. */
#include <stdio.h>

typedef struct {
    int cell[20][20];
} Board;

int n, best;

void upright(Board board, int is_far, int made);

void push(int* first, int stride) {
    int count = 0, held = 0;
    for (int at = 0; at != n * stride; at += stride) {
        int tile = first[at];
        first[at] = 0;
        if (tile == 0) continue;
        if (tile == held) count -= stride;
        first[count] = tile == held ? 2 * tile : tile;
        held = tile == held ? 0 : tile;
        count += stride;
    }
}

void note(const Board* board) {
    for (int r = 0; r < n; r++)
        for (int c = 1; c < n; c++)  // fault: wrong-result
            if (board->cell[r][c] > best) best = board->cell[r][c];
}

void sideways(Board board, int is_far, int made) {
    if (made == 5) {
        note(&board);
        return;
    }
    for (int r = 0; r < n; r++) {
        push(&board.cell[r][is_far ? n - 1 : 0], is_far ? -1 : 1);
    }
    sideways(board, 0, made + 1);
    upright(board, 0, made + 1);
    sideways(board, 1, made + 1);
    upright(board, 1, made + 1);
}

void upright(Board board, int is_far, int made) {
    if (made == 5) return;
    for (int c = 0; c < n; c++) {
        push(&board.cell[is_far ? n - 1 : 0][c], is_far ? -20 : 20);
    }
    sideways(board, 0, made + 1);
    upright(board, 0, made + 1);
    sideways(board, 1, made + 1);
    upright(board, 1, made + 1);
}

int main(void) {
    static Board board;
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &board.cell[r][c]) != 1) return 1;
    for (int is_far = 0; is_far < 2; is_far++) {
        sideways(board, is_far, 0);
        upright(board, is_far, 0);
    }
    printf("%d\n", best);
    return 0;
}
