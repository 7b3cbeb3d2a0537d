#include "property_tests/generators.h"

#include "harness/report/drawing.h"

namespace fuzz2048 {

rc::Gen<Board> boards(int min_size, int max_size, Tile max_tile) {
    return rc::gen::map(any_board(min_size, max_size, max_tile), &to_board);
}

rc::Gen<Board> board_to_search() {
    return rc::gen::weightedOneOf<Board>({{5, boards(1, 6)}, {1, boards()}});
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
