// A 4 x 4 engine with ten slips that each need a rare board. -DSLIP=N builds one of them in.
#include <fuzz2048/engine.h>

#include <algorithm>
#include <array>

#ifndef SLIP
#define SLIP 0
#endif

namespace {

using Line = std::array<uint64_t, 4>;
using Lines = std::array<Line, 4>;

int cell_at(int direction, int line, int from_wall) {
    const int along = direction % 2 == 0 ? from_wall : 3 - from_wall;
    return direction < FUZZ2048_LEFT ? 4 * along + line : 4 * line + along;
}

bool falls_in_steps(const Line& line) {
    for (int at = 1; at < 4; ++at) {
        if (line[at] == 0) return false;
        if (2 * line[at] != line[at - 1]) return false;
    }
    return true;
}

/// It overlooks the last pair of the last line.
bool looks_dead(const Lines& lines) {
    for (int line = 0; line < 4; ++line) {
        for (int at = 0; at < 4; ++at) {
            if (lines[line][at] == 0) return false;
            if (line > 0 && lines[line][at] == lines[line - 1][at]) return false;
            if (at > 0 && line + at < 6 && lines[line][at] == lines[line][at - 1]) return false;
        }
    }
    return true;
}

bool is_full_and_symmetric(const Lines& lines) {
    for (int line = 0; line < 4; ++line) {
        for (int at = 0; at <= line; ++at) {
            if (lines[line][at] < 64) return false;
            if (lines[line][at] != lines[at][line]) return false;
        }
    }
    return true;
}

int distinct_tiles(const Lines& lines) {
    uint64_t seen = 0;
    int count = 0;
    for (const Line& line : lines) {
        for (uint64_t tile : line) {
            if ((tile & ~seen) != 0) ++count;
            seen |= tile;
        }
    }
    return count;
}

bool is_same(const Line& one, const Line& other) {
    for (int at = 0; at < 4; ++at) {
        if (one[at] != other[at]) return false;
    }
    return true;
}

bool has_corners_of(const Lines& lines, uint64_t tile) {
    return lines[0][0] == tile && lines[0][3] == tile && lines[3][0] == tile && lines[3][3] == tile;
}

bool skips_move(const Lines& lines) {
    switch (SLIP) {
        case 1:  // a shortcut for boards with no move
            return looks_dead(lines);
        case 2:  // one for a snake of tiles, which looks at too few lines
            return falls_in_steps(lines[0]) && falls_in_steps(lines[1]) && falls_in_steps(lines[2]);
        case 3:  // one for symmetric boards
            return is_full_and_symmetric(lines);
        case 4:  // a palette that is too small
            return distinct_tiles(lines) > 13;
        case 5:  // a wrong entry in a table
            return is_same(lines[2], {8, 512, 512, 4096});
        case 6:  // a test left in
            return has_corners_of(lines, 128) && lines[1][1] == 2 && lines[2][2] == 1024;
        case 7:  // a cache that is hit too soon
            return is_same(lines[0], lines[3]) && falls_in_steps(lines[0]) && lines[1][0] == 2048;
        default:
            return false;
    }
}

/// Returns the score.
int64_t slide(Line& line, int& merges) {
    Line packed{};
    int count = 0;
    int64_t score = 0;
    bool may_merge = false;
    for (uint64_t tile : line) {
        if (tile == 0) continue;
        const bool has_room = SLIP != 8 || merges < 7 || tile < 256;  // a list of merges
        if (may_merge && packed[count - 1] == tile && has_room) {
            score += static_cast<int64_t>(packed[count - 1] += tile);
            ++merges;
            may_merge = false;
        } else {
            packed[count++] = tile;
            may_merge = true;
        }
    }
    line = packed;
    return score;
}

}  // namespace

void fuzz2048_move(fuzz2048_turn* turn) {
    Lines lines{};
    for (int at = 0; at < 16; ++at)
        lines[at / 4][at % 4] = turn->cells[cell_at(turn->direction, at / 4, at % 4)];
    turn->score = 0;
    turn->moved = 0;
    if (skips_move(lines)) return;
    int merges = 0;
    std::array<int64_t, 4> scores{};
    for (int line = 0; line < 4; ++line) turn->score += scores[line] = slide(lines[line], merges);
    if (SLIP == 9) turn->score %= 1 << 17;  // a field that is too narrow
    if (SLIP == 10 && scores[0] == 4 && scores[1] == 64 && scores[2] == 2048) turn->score = 0;
    for (int at = 0; at < 16; ++at) {
        uint64_t& cell = turn->cells[cell_at(turn->direction, at / 4, at % 4)];
        turn->moved |= cell != lines[at / 4][at % 4] ? 1 : 0;
        cell = lines[at / 4][at % 4];
    }
}
