// Calls an engine's adapter in a bare loop, and prints its moves a second.
#include <fuzz2048/engine.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <random>

int main() {
    constexpr int kMoves = 2'000'000;
    std::minstd_rand random(1);
    std::array<std::array<uint64_t, 16>, 1021> boards{};
    for (auto& board : boards) {
        for (uint64_t& cell : board) cell = (uint64_t{1} << random() % 5) & ~uint64_t{1};
    }
    const auto start = std::chrono::steady_clock::now();
    for (int index = 0; index < kMoves; ++index) {
        auto cells = boards.at(index % boards.size());
        fuzz2048_turn turn{4, cells.data(), index % 4, -1, -1, -1};
        fuzz2048_move(&turn);
    }
    std::printf(
        "%f\n",
        kMoves / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}
