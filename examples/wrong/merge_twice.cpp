// Wrong: the top of the stack may be a tile that has just been merged.
#include <algorithm>
#include <iostream>
#include <vector>

using Rows = std::vector<std::vector<int>>;

int n, answer;

void dfs(Rows rows, int depth) {
    for (const auto& row : rows)
        answer = std::max(answer, *std::max_element(row.begin(), row.end()));
    for (int turn = 0; turn < 4 && depth < 5; ++turn) {
        Rows moved(n);
        Rows turned = rows;
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j) {
                const int tile = turned[j][n - 1 - i] = rows[i][j];
                if (tile == 0) continue;
                if (!moved[i].empty() && moved[i].back() == tile) {
                    moved[i].back() *= 2;
                } else {
                    moved[i].push_back(tile);
                }
            }
            moved[i].resize(n);
        }
        dfs(moved, depth + 1);
        rows = turned;
    }
}

int main() {
    std::cin >> n;
    Rows rows(n, std::vector<int>(n));
    for (int i = 0; i < n * n; ++i) std::cin >> rows[i / n][i % n];
    dfs(rows, 0);
    std::cout << answer << '\n';
}
