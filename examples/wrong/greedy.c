/* Wrong in a way of its own: gives up on any branch whose first two moves merge nothing. */
#include <stdio.h>

int n, best, levels[6][400];

int shove(const int* from, int* to, int first, int along, int across) {
    int merges = 0;
    for (int line = 0; line < n; line++) {
        int *out = to + first + line * across, count = 0, open = 0;
        for (int k = 0; k < n; k++) out[k * along] = 0;
        for (int k = 0; k < n; k++) {
            int tile = from[first + line * across + k * along];
            if (tile == 0) continue;
            open = !(open && out[(count - 1) * along] == tile);
            count += open;
            merges += !open;
            out[(count - 1) * along] += tile;
        }
    }
    return merges;
}

void dfs(int depth, int merges) {
    int* now = levels[depth];
    for (int i = 0; i < n * n; i++) best = now[i] > best ? now[i] : best;
    if (depth == 5 || (depth == 2 && merges == 0)) return;
    dfs(depth + 1, merges + shove(now, levels[depth + 1], 0, 1, n));
    dfs(depth + 1, merges + shove(now, levels[depth + 1], n - 1, -1, n));
    dfs(depth + 1, merges + shove(now, levels[depth + 1], 0, n, 1));
    dfs(depth + 1, merges + shove(now, levels[depth + 1], n * n - n, -n, 1));
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &levels[0][i]) != 1) return 1;
    dfs(0, 0);
    printf("%d\n", best);
    return 0;
}
