// Lays out the cases that ask for every place of every line.
#include "harness/generate/suite.h"

#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

using Line = std::vector<Tile>;

/// A full line that holds 16 8 8 16, with the pair at `place`, and nothing else that can merge.
Line line_with_pair_at(int place, int size) {
    Line line(size);
    for (int at = 0; at < size; ++at) {
        line[at] = at % 2 == 0 ? 2 : 4;
        if (at == place || at == place + 1) line[at] = 8;
        if (at == place - 1 || at == place + 2) line[at] = 16;
    }
    return line;
}

/// When these lines fill boards in this order, each line of a board gets a pair at each place.
std::vector<Line> lines_of_each_place(int size) {
    std::vector<Line> lines;
    for (int shift = 0; shift + 1 < size; ++shift) {
        for (int line = 0; line < size; ++line)
            lines.push_back(line_with_pair_at((line + shift) % (size - 1), size));
    }
    return lines;
}

std::vector<Line> lines_of_each_shape(int size, Tile max_tile) {
    std::vector<Line> lines;
    for (Tile tile = 2; tile <= max_tile; tile *= 2) {
        const Tile merged = tile < max_tile ? 2 * tile : 0;
        lines.push_back({tile, tile, merged});
        lines.push_back({merged, tile, tile});
    }
    for (int last = 0; last < size; ++last) {
        lines.emplace_back(last + 1).back() = 2;
        lines.push_back(lines.back());
        lines.back().front() = 2;
        lines.emplace_back(last + 1, 2);
    }
    // This line is full, and stays as it is.
    lines.push_back(line_with_pair_at(size + 1, size));
    // Four cells are the fewest for two pairs, and have only 81 lines of two values and gaps.
    for (int code = 0; size == 4 && code < 81; ++code) {
        Line& line = lines.emplace_back();
        for (int rest = code; rest > 0; rest /= 3) line.push_back(static_cast<Tile>(rest % 3) * 2);
    }
    return lines;
}

void add_boards_of(std::vector<Line> lines, int size, const Domain& domain,
                   std::vector<Case>& cases) {
    for (Line& line : lines) line.resize(size);
    const std::size_t first_case = cases.size();
    for (std::size_t first = 0; first < lines.size(); first += size) {
        for (Direction direction : kDirections) {
            Board board(size);
            for (int line = 0; line < size; ++line)
                set_line(board, direction, line, lines[(first + line) % lines.size()]);
            if (cases.size() == first_case || std::ssize(cases.back()) == domain.max_questions)
                cases.emplace_back();
            cases.back().push_back({std::move(board), direction});
        }
    }
}

}  // namespace

std::vector<Case> line_cases(const Domain& domain) {
    std::vector<Case> cases;
    for (int size = domain.min_size; size <= domain.max_size; ++size) {
        add_boards_of(lines_of_each_place(size), size, domain, cases);
        add_boards_of(lines_of_each_shape(size, domain.max_tile), size, domain, cases);
    }
    return cases;
}

}  // namespace fuzz2048
