// The libFuzzer target that an engine's author would write, for `fuzz --engine` to be timed
// against.
#include <fuzz2048/engine.h>

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>

namespace {

using Cells = std::array<uint64_t, 16>;
constexpr std::size_t kBytesABoard = 17;

std::size_t moves = 0;

int64_t reference_move(Cells& cells, int direction) {
    constexpr std::array<int, 4> kWall{0, 12, 0, 3};
    constexpr std::array<int, 4> kAlong{4, -4, 1, -1};
    int64_t score = 0;
    for (int line = 0; line < 4; ++line) {
        const int wall = kWall[direction] + line * (direction < 2 ? 1 : 4);
        std::array<uint64_t, 4> packed{};
        int count = 0;
        bool may_merge = false;
        for (int at = 0; at < 4; ++at) {
            const uint64_t tile = cells[wall + at * kAlong[direction]];
            if (tile == 0) continue;
            may_merge = !may_merge || packed[count - 1] != tile;
            if (may_merge) {
                packed[count++] = tile;
            } else {
                score += static_cast<int64_t>(packed[count - 1] += tile);
            }
        }
        for (int at = 0; at < 4; ++at) cells[wall + at * kAlong[direction]] = packed[at];
    }
    return score;
}

void check(const uint8_t* bytes) {
    Cells before{};
    for (int at = 0; at < 16; ++at) before[at] = (uint64_t{1} << bytes[at + 1] % 15) & ~uint64_t{1};
    Cells right = before;
    Cells actual = before;
    fuzz2048_turn turn{4, actual.data(), bytes[0] % 4, -1, -1, -1};
    const int64_t score = reference_move(right, turn.direction);
    fuzz2048_move(&turn);
    if (actual != right || turn.score != score || (turn.moved != 0) != (right != before))
        std::abort();
    ++moves;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int*, char***) {
    return std::atexit([] { std::printf("%zu\n", moves); });
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
    for (std::size_t at = 0; at + kBytesABoard <= size; at += kBytesABoard) check(data + at);
    return 0;
}
