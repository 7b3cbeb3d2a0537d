#include "harness/hunt/set_boards.h"

#include "harness/generate/generate.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

/// Of each convention, an occasion in each direction.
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

}  // namespace

Conventions conventions_of(Subject& engine, const Domain& domain, const Deadline& deadline) {
    Conventions conventions(domain);
    std::vector<Case> cases = occasions_in(domain);
    for (std::size_t index = 0; index < 8; ++index)
        cases.push_back(generate(kEngineFamilies, narrowed(domain, 2, 6), 0, index));
    for (const Case& questions : cases) {
        if (deadline.passed()) break;
        const Reply reply = engine.ask(questions);
        if (reply.breakdown) break;
        for (std::size_t at = 0; at < questions.size(); ++at) {
            const Answer& answer = reply.answers[at];
            conventions.weigh(questions[at], answer,
                              judge_move(questions[at], answer, domain.rules).has_value());
        }
    }
    return conventions;
}

void count_spawns(Subject& engine, const Domain& domain, const Match& match, Referee& referee) {
    for (std::uint64_t index = 0; index < match.games && !match.deadline.passed(); ++index) {
        const Case questions = generate(kEngineFamilies, domain, ~match.seed, index);
        const Reply reply = engine.ask(questions);
        // A new process may throw the same dice again.
        if (reply.breakdown) return;
        for (std::size_t at = 0; at < questions.size(); ++at) {
            referee.resume(questions[at].board);
            referee.step(questions[at].direction(), {{reply.answers[at]}});
        }
        if (!match.goes_on(index + 1)) return;
    }
}

}  // namespace fuzz2048
