/* Packs, merges and packs each line of a flat board; searches breadth first, and frees nothing. */
#include <stdio.h>
#include <stdlib.h>

int width, *queue[6000], depth[6000];

void pack(int* line) {
    int kept = 0;
    for (int i = 0; i < width; i++)
        if (line[i] != 0) line[kept++] = line[i];
    while (kept < width) line[kept++] = 0;
}

int place(int way, int row, int i) {
    if (way % 2 == 1) i = width - 1 - i;
    return way < 2 ? row * width + i : i * width + row;
}

int* pushed(const int* from, int way) {
    int* to = calloc(400, sizeof(int));
    for (int row = 0; row < width; row++) {
        int line[20] = {0};
        for (int i = 0; i < width; i++) line[i] = from[place(way, row, i)];
        pack(line);
        for (int i = 0; i + 1 < width; i++) {
            if (line[i] != line[i + 1]) continue;
            line[i] *= 2;
            line[i + 1] = 0;
        }
        pack(line);
        for (int i = 0; i < width; i++) to[place(way, row, i)] = line[i];
    }
    return to;
}

int main(void) {
    int top = 0, tail = 1;
    queue[0] = calloc(400, sizeof(int));
    if (scanf("%d", &width) != 1) return 1;
    for (int i = 0; i < width * width; i++)
        if (scanf("%d", &queue[0][i]) != 1) return 1;
    for (int head = 0; head < tail; head++) {
        for (int i = 0; i < width * width; i++)
            if (queue[head][i] > top) top = queue[head][i];
        for (int way = 0; way < 4 && depth[head] < 5; way++) {
            queue[tail] = pushed(queue[head], way);
            depth[tail++] = depth[head] + 1;
        }
        queue[head] = NULL;
    }
    printf("%d\n", top);
    return 0;
}
