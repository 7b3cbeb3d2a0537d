/* Walks each tile to the wall a cell at a time. */
#include <stdio.h>
#include <string.h>

int n, best;

#define CELL(step) (*(way < 2 ? &a[line][PLACE(step)] : &a[PLACE(step)][line]))
#define PLACE(step) (way % 2 == 1 ? n - 1 - (step) : (step))

void push(int a[20][20], int way) {
    for (int line = 0; line < n; line++) {
        int wall = 0;
        for (int from = 1; from < n - 1; from++) {  // fault: wrong-move
            int at = from;
            while (at > wall && CELL(at) != 0) {
                if (CELL(at - 1) == CELL(at)) {
                    CELL(at - 1) *= 2;
                    CELL(at) = 0;
                    wall = at;
                } else if (CELL(at - 1) != 0) {
                    break;
                } else {
                    CELL(at - 1) = CELL(at);
                    CELL(at) = 0;
                    at--;
                }
            }
        }
    }
}

void search(int a[20][20], int made) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (a[r][c] > best) best = a[r][c];
    for (int way = 0; way < 4 && made < 5; way++) {
        int next[20][20];
        memcpy(next, a, sizeof next);
        push(next, way);
        search(next, made + 1);
    }
}

int main(void) {
    static int a[20][20];
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &a[r][c]) != 1) return 1;
    search(a, 0);
    printf("%d\n", best);
    return 0;
}
