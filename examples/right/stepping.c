/* Walks each tile a step at a time, with merge marks; a number in base 4 is a sequence of moves. */
#include <stdio.h>
#include <string.h>

const int dy[4] = {-1, 1, 0, 0};
const int dx[4] = {0, 0, -1, 1};
int size, start[20][20], map[20][20], merged[20][20];

int inside(int y, int x) {
    return y >= 0 && y < size && x >= 0 && x < size;
}

void walk(int y, int x, int d) {
    while (map[y][x] != 0 && inside(y + dy[d], x + dx[d])) {
        int ny = y + dy[d], nx = x + dx[d];
        if (map[ny][nx] != 0) {
            if (map[ny][nx] == map[y][x] && !merged[ny][nx]) {
                map[ny][nx] += map[y][x];
                map[y][x] = 0;
                merged[ny][nx] = 1;
            }
            break;
        }
        map[ny][nx] = map[y][x];
        map[y][x] = 0;
        y = ny;
        x = nx;
    }
}

void tilt(int d) {
    memset(merged, 0, sizeof merged);
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            walk(d == 1 ? size - 1 - i : i, d == 3 ? size - 1 - j : j, d);
}

int main(void) {
    int largest = 0;
    if (scanf("%d", &size) != 1) return 1;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            if (scanf("%d", &start[y][x]) != 1) return 1;
    for (int plan = 0; plan < 1024; plan++) {
        memcpy(map, start, sizeof map);
        for (int step = 0, rest = plan; step < 5; step++, rest /= 4) tilt(rest % 4);
        for (int k = 0; k < size * size; k++)
            if (map[k / size][k % size] > largest) largest = map[k / size][k % size];
    }
    printf("%d\n", largest);
    return 0;
}
