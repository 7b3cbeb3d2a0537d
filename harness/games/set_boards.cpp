#include "harness/games/set_boards.h"

#include "harness/generate/generate.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

/// For each convention and each direction, a move at which that convention would end the game.
std::vector<Case> occasions_in(const Domain& domain) {
    const Domain usual = narrowed(domain, 4, 4);
    const Shape shape = usual.shape_at(usual.max_size);
    std::vector<Case> cases;
    const auto add = [&](std::vector<Tile> line) {
        for (Direction direction : kDirections) {
            if (shape.length(direction) < 2) continue;
            Board board(shape);
            line.resize(shape.length(direction));
            set_line(board, direction, 0, line);
            cases.push_back({{board, direction}});
        }
    };
    add({2});
    for (Tile win = kUsualWin; win <= domain.max_tile; win *= 2) add({win / 2, win / 2});
    return cases;
}

/// Full boards whose only equal neighbours are a `pair` along the move, in each place in turn.
/// The other tiles are `least` and the three above it.
Case moves_of_last_pair(const Domain& domain, Direction direction, Tile pair, Tile least) {
    const Shape shape = domain.shape_at(narrowed(domain, 4, 4).max_size);
    Board dead(shape);
    for (int cell = 0; cell < shape.cells(); ++cell)
        dead.cells()[cell] = least << (cell / shape.columns % 2 * 2 + cell % shape.columns % 2);
    Case moves;
    for (int line = 0; line < shape.lines(direction); ++line) {
        for (int at = shape.length(direction) - 1; at > 0; --at) {
            Board board = dead;
            for (int cell : {at - 1, at})
                board.cells()[cell_index(shape, direction, line, cell)] = pair;
            if (domain.admits({{board, direction}})) moves.push_back({board, direction});
        }
    }
    return moves;
}

}  // namespace

/// It asks as many idle moves with room as on full boards. So an engine that ends a game after some
/// number of idle moves does so in both halves.
bool ends_only_on_full_boards(Subject& engine, const Domain& domain) {
    Case idle;
    for (const auto& [along, across] :
         {std::pair{Direction::Left, Direction::Up}, {Direction::Up, Direction::Left}}) {
        for (const Question& move : moves_of_last_pair(domain, along, 32, 2))
            idle.push_back({move.board, across});
    }
    const auto full = std::min<std::ptrdiff_t>(std::ssize(idle), domain.max_questions / 2);
    if (full == 0) return false;
    Board roomy(idle.front().board.shape());
    roomy.at(0, 0) = 2;
    idle.resize(full);
    idle.resize(2 * full, {roomy, Direction::Left});
    const Reply reply = engine.ask_afresh(idle);
    const auto ends = [](const Answer& answer) { return answer.game_over == true; };
    const auto begin = reply.answers.begin();
    return !reply.breakdown && std::any_of(begin, begin + full, ends) &&
           std::none_of(begin + full, reply.answers.end(), ends);
}

std::vector<Case> nearly_won_and_dead(const Domain& domain) {
    std::vector<Case> cases;
    for (Direction direction : kDirections) {
        for (Question& move :
             moves_of_last_pair(domain, direction, domain.rules.winning_tile() / 2, 8))
            cases.push_back({std::move(move)});
    }
    return cases;
}

Conventions conventions_of(Subject& engine, const Domain& domain, bool tells_wins,
                           const Deadline& deadline) {
    Conventions conventions(domain, tells_wins);
    std::vector<Case> cases = occasions_in(domain);
    // After these a spawn leaves a dead board, with the winning tile and without it.
    for (Tile pair : {kUsualWin / 4, kUsualWin / 2}) {
        for (Question& move : moves_of_last_pair(domain, Direction::Left, pair, 8))
            cases.push_back({std::move(move)});
    }
    for (std::size_t index = 0; index < 8; ++index)
        cases.push_back(generate(kEngineFamilies, narrowed(domain, 2, 6), 0, index));
    for (const Case& questions : cases) {
        if (deadline.passed()) break;
        const Reply reply = engine.ask(questions);
        if (reply.breakdown) break;
        for (std::size_t at = 0; at < questions.size(); ++at) {
            const Answer& answer = reply.answers[at];
            conventions.count_move(questions[at], answer,
                                   judge_move(questions[at], answer, domain.rules));
        }
    }
    if (conventions.adopted().illegal_ends && ends_only_on_full_boards(engine, domain))
        conventions.rule_out_idle_endings();
    return conventions;
}

void count_spawns(Subject& engine, const Domain& domain, const GameSeries& series,
                  Referee& referee) {
    for (std::uint64_t index = 0; index < series.games && !series.deadline.passed(); ++index) {
        const Case questions = generate(kEngineFamilies, domain, ~series.seed, index);
        const Reply reply = engine.ask(questions);
        // A new process may throw the same dice again.
        if (reply.breakdown) return;
        for (std::size_t at = 0; at < questions.size(); ++at) {
            referee.resume(questions[at].board);
            referee.step(questions[at].direction(), {{reply.answers[at]}});
        }
        if (!series.goes_on(index + 1)) return;
    }
}

}  // namespace fuzz2048
