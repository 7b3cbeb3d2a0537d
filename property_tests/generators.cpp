#include "property_tests/generators.h"

#include "harness/generate/generate.h"
#include "harness/report/drawing.h"
#include "oracle/fast.h"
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

Question move_of_lines(const std::vector<std::vector<Tile>>& lines, Direction direction) {
    Question question{Board(static_cast<int>(lines.front().size())), direction};
    for (int at = 0; at < std::ssize(lines); ++at)
        set_line(question.board, direction, at, lines[at]);
    return question;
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

/// A plain search of ten moves takes most of a second, so the deeper searches are fewer.
Case deep_searches() {
    Case searches;
    for (int moves = 6; moves <= 10; ++moves) {
        const Domain domain{.min_size = 3, .max_size = 4, .moves = moves};
        Random random(moves);
        for (int tries = 0, wanted = 2 * (11 - moves); tries < 1000 && wanted > 0; ++tries) {
            const Board board = generate(family_named("tight"), domain, random).front().board;
            if (fast::search(board, moves) == fast::search(board, moves - 1)) continue;
            searches.push_back({board, Search{moves}});
            --wanted;
        }
    }
    return searches;
}

void for_each_short_line(const std::function<void(const Question&)>& visit) {
    for (int size = 1; size <= 7; ++size) {
        std::vector<Tile> next(size);
        for (bool has_more = true; has_more;) {
            std::vector<std::vector<Tile>> lines;
            for (; has_more && std::ssize(lines) < size; has_more = advance(next))
                lines.push_back(next);
            for (Direction direction : kDirections) visit(move_of_lines(lines, direction));
        }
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
