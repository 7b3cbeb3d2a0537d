// The queue holds lists of tiles, from which one global board is cleared and filled again.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

struct Block {
    Block(int place, int value) {
        this->place = place;
        this->value = value;
    }
    int place, value;
};

int n, best, start[20][20], board[20][20];
std::queue<std::pair<std::vector<Block>, int>> waiting;

void clear() {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) start[r][c] = board[r][c] = 0;
}

void fill(const std::vector<Block>& blocks) {
    for (const Block& one : blocks)
        start[one.place / n][one.place % n] = board[one.place / n][one.place % n] = one.value;
}

void store(int made) {
    std::vector<Block> blocks;
    for (int place = 0; place < n * n; place++)
        if (board[place / n][place % n] != 0)
            blocks.emplace_back(place, board[place / n][place % n]);
    waiting.emplace(blocks, made);
}

void push_line(int r, int c, int dr, int dc) {
    int count = 0, held = 0;
    for (int at = 0; at < n; at++) {
        const int tile = start[r + at * dr][c + at * dc];
        board[r + at * dr][c + at * dc] = 0;
        if (tile == 0) continue;
        if (tile == held) count--;
        board[r + count * dr][c + count * dc] = tile == held ? 2 * tile : tile;
        held = tile == held ? 0 : tile;
        count++;
    }
}

void left() {
    for (int r = 0; r < n; r++) push_line(r, 0, 0, 1);
}
void right() {
    for (int r = 0; r < n; r++) push_line(r, n - 1, 0, -1);
}
void up() {
    for (int c = 0; c < n; c++) push_line(0, c, 1, 0);
}
void down() {
    for (int c = 0; c < n; c++) push_line(n - 1, c, -1, 0);
}

int main() {
    std::cin >> n;
    for (int place = 0; place < n * n; place++) std::cin >> board[place / n][place % n];
    store(0);
    while (!waiting.empty()) {
        const int made = waiting.front().second;
        clear();
        fill(waiting.front().first);
        waiting.pop();
        if (made == 5) continue;
        left();
        store(made + 1);
        right();
        store(made + 1);
        up();
        store(made + 1);
        down();
        store(made + 1);
        for (int place = 0; place < n * n; place++)
            best = std::max(best, start[place / n][place % n]);  // fault: wrong-result
    }
    std::cout << best << '\n';
}
