#include "property_tests/generators.h"

#include "harness/report/drawing.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

/// Counts in base six over empty, 2, 4, 8, 16 and 32. False once it has wrapped around.
bool advance(std::vector<Tile>& line) {
    for (Tile& cell : line) {
        cell = cell == 0 ? 2 : cell * 2 % 64;
        if (cell != 0) return true;
    }
    return false;
}

}  // namespace

rc::Gen<Board> boards(int min_size, int max_size, Tile max_tile) {
    return rc::gen::map(any_board(min_size, max_size, max_tile), &to_board);
}

rc::Gen<Board> board_to_search() {
    return rc::gen::weightedOneOf<Board>({{5, boards(1, 6)}, {1, boards()}});
}

rc::Gen<Board> wide_boards() {
    return rc::gen::weightedOneOf<Board>(
        {{4, boards(21, kMaxSize)}, {1, boards(kMaxSize, kMaxSize)}});
}

rc::Gen<Board> boards_of_large_tiles() {
    return boards(2, 5, kMaxTile);
}

void for_each_short_line(const std::function<void(const Question&)>& visit) {
    int lines = 0;
    for (int size = 1; size <= 7; ++size) {
        std::vector<Tile> line(size);
        do {
            for (Direction direction : kDirections) {
                Question question{Board(size), direction};
                set_line(question.board, direction, lines % size, line);
                visit(question);
            }
            ++lines;
        } while (advance(line));
    }
}

/// Without the resize, `inRange` would starve the large values.
int between(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::vector<Board> sampled(const rc::Gen<Board>& generator) {
    std::vector<Board> sample;
    for (int index = 0; index < 500; ++index) {
        sample.push_back(generator(rc::Random(index), index % rc::kNominalSize).value());
    }
    return sample;
}

void showValue(const Board& board, std::ostream& out) {
    out << '\n' << draw({{Remark("caption.board"), board}});
}

}  // namespace fuzz2048
