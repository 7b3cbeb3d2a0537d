#include <iostream>
#include <vector>

using Rows = std::vector<std::vector<int>>;

static int n, best;

static void push(const Rows& from, Rows& to, int way) {
    for (int line = 0; line < n; line++) {
        int count = 0;
        for (int at = 0; at < n; at++) {
            int place = way % 2 == 0 ? at : n - 1 - at;
            int tile = way < 2 ? from[place][line] : from[line][place];
            if (tile == 0) continue;
            int last = way % 2 == 0 ? count - 1 : n - count;
            bool fresh = count == 0 || tile != (way < 2 ? to[last][line] : to[line][last]);
            int goal = !fresh ? last : way % 2 == 0 ? count : n - 1 - count;
            to[way < 2 ? goal : line][way < 2 ? line : goal] = fresh ? tile : 2 * tile;
            if (fresh) count++;
        }
    }
}

static void search(const Rows& board, int left) {
    for (int cell = 0; cell < n * n; cell++) {
        if (board[cell / n][cell % n] > best) best = board[cell / n][cell % n];
    }
    for (int way = 0; left > 0 && way < 4; way++) {
        Rows moved(n, std::vector<int>(n));
        push(board, moved, way);
        search(moved, left - 1);
    }
}

int main() {
    std::cin >> n;
    Rows board(n, std::vector<int>(n));
    for (int cell = 0; cell < n * n; cell++) std::cin >> board[cell / n][cell % n];
    search(board, 5);
    std::cout << best << '\n';
}
