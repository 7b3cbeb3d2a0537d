/* One function for each direction, and a saved copy of the board at each depth. */
#include <stdio.h>
#include <string.h>

int n, answer, a[20][20];

void up(void) {
    for (int c = 0; c < n; c++) {
        int top = 0;
        for (int r = 1; r < n; r++) {
            int v = a[r][c];
            if (v == 0) continue;
            a[r][c] = 0;
            if (a[top][c] == 0)
                a[top][c] = v;
            else if (a[top][c] == v)
                a[top++][c] = v * 2;
            else
                a[++top][c] = v;
        }
    }
}

void down(void) {
    for (int c = 0; c < n; c++) {
        int bottom = n - 1;
        for (int r = n - 2; r >= 0; r--) {
            int v = a[r][c];
            if (v == 0) continue;
            a[r][c] = 0;
            if (a[bottom][c] == 0)
                a[bottom][c] = v;
            else if (a[bottom][c] == v)
                a[bottom--][c] = v * 2;
            else
                a[--bottom][c] = v;
        }
    }
}

void left(void) {
    for (int r = 0; r < n; r++) {
        int first = 0;
        for (int c = 1; c < n; c++) {
            int v = a[r][c];
            if (v == 0) continue;
            a[r][c] = 0;
            if (a[r][first] == 0)
                a[r][first] = v;
            else if (a[r][first] == v)
                a[r][first++] = v * 2;
            else
                a[r][++first] = v;
        }
    }
}

void right(void) {
    for (int r = 0; r < n; r++) {
        int last = n - 1;
        for (int c = n - 2; c >= 0; c--) {
            int v = a[r][c];
            if (v == 0) continue;
            a[r][c] = 0;
            if (a[r][last] == 0)
                a[r][last] = v;
            else if (a[r][last] == v)
                a[r][last--] = v * 2;
            else
                a[r][--last] = v;
        }
    }
}

void go(int moves) {
    int saved[20][20];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (a[r][c] > answer) answer = a[r][c];
    if (moves >= 5) return;
    memcpy(saved, a, sizeof saved);
    for (int d = 0; d < 4; d++) {
        if (d == 0) up();
        if (d == 1) down();
        if (d == 2) left();
        if (d == 3) right();
        go(moves + 1);
        memcpy(a, saved, sizeof saved);
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &a[i / n][i % n]) != 1) return 1;
    go(0);
    printf("%d\n", answer);
    return 0;
}
