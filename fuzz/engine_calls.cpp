#include "fuzz/target.h"

#include <fcntl.h>
#include <fuzz2048/engine.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "oracle/geometry.h"
#include "tool/os/files.h"
#include "tool/subjects/engine/engine_protocol.h"

#pragma weak fuzz2048_move
#pragma weak fuzz2048_merge
#pragma weak fuzz2048_seed
#pragma weak fuzz2048_new_game
#pragma weak fuzz2048_play

namespace fuzz2048 {
namespace {

std::optional<bool> truth_of(int field) {
    return field == -1 ? std::nullopt : std::optional(field != 0);
}

void merge_each_line(Board& board, Direction direction) {
    for (int index = 0; index < board.shape().lines(direction); ++index) {
        std::vector<Tile> line = line_of(board, direction, index);
        fuzz2048_merge(line.data(), static_cast<int>(line.size()));
        set_line(board, direction, index, line);
    }
}

/// During a game the buffer keeps the last board, so an adapter may move its tiles in place.
Answer call(void (*function)(fuzz2048_game*), Board& buffer, Direction direction) {
    const int way = static_cast<int>(direction);
    Tile* cells = buffer.cells().data();
    fuzz2048_game game{buffer.rows(), buffer.columns(), cells, way, -1, -1, -1, -1, -1};
    function(&game);
    Answer answer{.board = buffer,
                  .moved = truth_of(game.moved),
                  .game_over = truth_of(game.game_over),
                  .won = truth_of(game.won)};
    if (game.score != -1) answer.score = game.score;
    if (game.legal != -1) answer.legal = DirectionSet(static_cast<unsigned>(game.legal));
    return answer;
}

std::string refusal(std::string_view key, std::string_view function) {
    return fmt::format("{}refusal\t{}\t{}\n", kRemarkMark, key, function);
}

std::string response_to(const EngineRequest& request, Board& buffer) {
    const bool plays = fuzz2048_new_game != nullptr && fuzz2048_play != nullptr;
    if (const auto* question = std::get_if<Question>(&request)) {
        if (fuzz2048_move == nullptr && fuzz2048_merge == nullptr)
            return refusal(plays ? "error.only-games" : "error.no-function", "fuzz2048_move");
        if (fuzz2048_move != nullptr && !question->board.shape().is_square())
            return refusal("error.only-squares", "fuzz2048_move");
        Answer answer;
        ask_engine(*question, answer);
        return (fuzz2048_move == nullptr ? "@remark called\tmerge\n" : "") + write_response(answer);
    }
    if (!plays) {
        return refusal("error.no-game-function",
                       fuzz2048_new_game == nullptr ? "fuzz2048_new_game" : "fuzz2048_play");
    }
    if (const auto* direction = std::get_if<Direction>(&request))
        return write_response(call(fuzz2048_play, buffer, *direction));
    const auto& game = std::get<NewGame>(request);
    buffer.clear_to(game.shape);
    const bool seeds = fuzz2048_seed != nullptr && game.seed;
    if (seeds) fuzz2048_seed(*game.seed);
    return (seeds ? "@remark called\tseed\n" : "") +
           write_response(call(fuzz2048_new_game, buffer, Direction::Up));
}

}  // namespace

void ask_engine(const Question& question, Answer& answer) {
    answer.board.copy_from(question.board);
    if (fuzz2048_move == nullptr) return merge_each_line(answer.board, question.direction());
    const int way = static_cast<int>(question.direction());
    fuzz2048_turn turn{question.board.size(), answer.board.cells().data(), way, -1, -1, -1};
    fuzz2048_move(&turn);
    answer.score = turn.score == -1 ? std::nullopt : std::optional(turn.score);
    answer.moved = truth_of(turn.moved);
    answer.game_over = truth_of(turn.game_over);
}

void serve() {
    const int responses = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    Board buffer;
    for (std::string line; std::getline(std::cin, line);) {
        if (const auto request = read_request(line))
            write_all(responses, response_to(*request, buffer));
    }
    std::_Exit(0);
}

}  // namespace fuzz2048
