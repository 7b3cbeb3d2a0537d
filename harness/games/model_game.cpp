#include "harness/games/model_game.h"

#include "oracle/spec.h"

namespace fuzz2048 {

Reply ModelGame::start(Shape shape) {
    const bool is_first = board_.size() == 0;
    const Board empty(shape);
    board_ = empty;
    int tiles = is_first ? rules_.start_tiles : style_.restart_tiles.value_or(rules_.start_tiles);
    for (; tiles > 0; --tiles) spawn_among(free_cells({empty, board_, kUsualWin}));
    return reply_to({empty, empty, rules_.winning_tile()}, {});
}

Reply ModelGame::play(Direction direction) {
    const Board before = board_;
    const Answer right = spec::play(before, direction);
    const Turn turn{before, right.board, rules_.winning_tile()};
    board_ = right.board;
    if (*right.moved) spawn_among(style_.spawn_cells(turn));
    return reply_to(turn, right);
}

void ModelGame::spawn_among(const Cells& cells) {
    if (cells.empty()) return;
    const bool is_four = random_.fraction() < style_.fours.value_or(rules_.share_of_fours());
    board_.cells()[random_.pick(cells)] = is_four ? 4 : 2;
}

Reply ModelGame::reply_to(const Turn& turn, Answer answer) const {
    answer.board = board_;
    answer = with_right_status(std::move(answer), turn.win);
    if (style_.misreport != nullptr) style_.misreport(turn, answer);
    return {{std::move(answer)}};
}

}  // namespace fuzz2048
