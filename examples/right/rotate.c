/* Slides left only, and turns the board between tries. */
#include <stdio.h>

typedef struct {
    int cell[20][20];
} Grid;

int n, best;

Grid turn(Grid grid) {
    Grid turned = grid;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) turned.cell[j][n - 1 - i] = grid.cell[i][j];
    return turned;
}

Grid slide(Grid grid) {
    for (int i = 0; i < n; i++) {
        int count = 0, held = 0;
        for (int j = 0; j < n; j++) {
            int tile = grid.cell[i][j];
            grid.cell[i][j] = 0;
            if (tile == 0) continue;
            if (tile == held) {
                grid.cell[i][count - 1] = tile * 2;
                held = 0;
            } else {
                grid.cell[i][count++] = tile;
                held = tile;
            }
        }
    }
    return grid;
}

void search(Grid grid, int depth) {
    if (depth == 5) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (grid.cell[i][j] > best) best = grid.cell[i][j];
        return;
    }
    for (int side = 0; side < 4; side++) {
        search(slide(grid), depth + 1);
        grid = turn(grid);
    }
}

int main(void) {
    static Grid grid;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (scanf("%d", &grid.cell[i][j]) != 1) return 1;
    search(grid, 0);
    printf("%d\n", best);
    return 0;
}
