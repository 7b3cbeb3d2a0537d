#include "tool/subjects/engine/adapter_check.h"

#include "board/helpers/error.h"
#include "board/text.h"
#include "harness/compare/compare.h"
#include "harness/generate/generate.h"
#include "harness/report/drawing.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

constexpr int kProbes = 64;

/// Random boards of low tiles, which even a four-bit cell holds as values.
Case probes_for(const Domain& domain) {
    Domain low = narrowed(domain, 4, 4);
    low.max_tile = std::min<Tile>(domain.max_tile, 8);
    low.caps_results = domain.max_tile <= 8;
    Random random(0);
    Case probes;
    for (std::size_t index = 0; index < kProbes; ++index) {
        const Family& family = family_named(index / 4 % 2 == 0 ? "uniform" : "runs");
        probes.push_back(
            fitted({family.board(random, low, low.max_size), kDirections.at(index % 4)}, low));
    }
    return probes;
}

/// An engine that never answers is an error, since the adapter may be at fault. A sanitizer's
/// report is a failure wherever it lies, and so is a row of the wrong length.
void refuse_no_answer(const Engine& engine, const Breakdown& breakdown) {
    if (interrupted()) throw Error(Remark("error.interrupted"));
    if (breakdown.kind == Kind::UndefinedBehaviour) return;
    if (breakdown.kind == Kind::BadOutput && contains(breakdown.output, ") gives [") &&
        engine.has_called("merge"))
        return;
    throw Error(engine.with_adapter_advice(Remark("error.no-answer", engine.name(), breakdown.cause,
                                                  breakdown.trace + breakdown.output)));
}

/// The wrong move with the fewest tiles. Empty if no board that holds only tiles went wrong.
Remark drawn_example(const Case& moves, const std::vector<Answer>& answers, const Rules& rules) {
    std::optional<std::size_t> least;
    for (std::size_t at = 0; at < moves.size(); ++at) {
        if (moves[at].board.is_valid() && answers[at].board.size() > 0 &&
            has_wrong_tiles(judge_move(moves[at], answers[at], rules)) &&
            (!least || weight_of({moves[at]}) < weight_of({moves[*least]})))
            least = at;
    }
    if (!least) return {};
    const Question& move = moves[*least];
    Picture right{{}, spec::moved(move.board, move.direction())};
    Picture actual{{}, answers[*least].board};
    mark_differences(right, actual);
    return Remark("adapter.example", word_for(move.direction()),
                  draw({{{}, move.board}, right, actual}));
}

/// A trusted adapter is not refused, since a faulty game could give the same answers.
void refuse_adapter(const Engine& engine, const Remark& mistake, const Case& moves,
                    const std::vector<Answer>& answers, const Rules& rules) {
    if (mistake.empty() || engine.is_adapter_trusted()) return;
    if (engine.has_called("merge") && contains(mistake.flattened(), "adapter.mixes"))
        throw Error(Remark("adapter.toward-end", engine.name(), engine.row_function()));
    const Remark error("adapter.error", engine.name(), mistake);
    const Remark example = drawn_example(moves, answers, rules);
    throw Error(
        engine.with_adapter_advice(example.empty() ? error : Remark("list.lines", error, example)));
}

/// Whether that many moves on boards of this shape all give the right board.
bool moves_rightly(Engine& engine, const Domain& domain, Shape shape, int moves = 8) {
    if (domain.rules.games) {
        // An adapter that fills a buffer by its own size puts the tiles out of their lines.
        int right = 0;
        Reply reply = engine.start(shape);
        for (int move = 0; move < moves && !reply.breakdown; ++move) {
            const Question question{reply.answers.front().board, kDirections.at(move * 3 % 4)};
            if (question.board.size() == 0 || reply.answers.front().game_over == true) {
                reply = engine.start(shape);
                ++right;
                continue;
            }
            reply = engine.play(question.direction());
            if (reply.breakdown) break;
            const auto mismatch = judge_move(question, reply.answers.front(), domain.rules);
            right += mismatch.empty() || mismatch.front().kind != Kind::WrongBoard ? 1 : 0;
        }
        return right == moves;
    }
    Case probes = probes_for(domain.with_shape(shape));
    probes.resize(moves);
    const Reply reply = engine.ask(probes);
    const auto mismatches = compare(probes, reply, domain);
    return std::none_of(mismatches.begin(), mismatches.end(), [](const Mismatch& mismatch) {
        return mismatch.kind == Kind::WrongBoard || is_breakdown(mismatch.kind);
    });
}

/// Whether the engine fails on the rectangle but moves rightly on the squares of both its sides.
/// It has then mixed up rows and columns. Throws an Error if it knows only one size.
bool fails_only_on_rectangle(Engine& engine, const Domain& domain) {
    if (!domain.rectangle || moves_rightly(engine, domain, *domain.rectangle)) return false;
    const auto is_right_on_square = [&](int size) {
        return size == 1 || moves_rightly(engine, domain, size);
    };
    const auto [rows, columns] = *domain.rectangle;
    const int refused = is_right_on_square(rows) ? columns : rows;
    if (refused == columns && is_right_on_square(columns)) return true;
    // A wrong merge may hide on shorter lines, or in a few moves.
    for (int size : {4, rows, columns}) {
        if (size >= 4 && size != refused && moves_rightly(engine, domain, size, kProbes))
            throw Error(Remark("error.one-size", engine.name(), size, refused,
                               write_shape({rows, columns})));
    }
    return false;
}

void require_some_answer(Engine& engine, const Case& probes, const Breakdown& first) {
    const Question quiet{Board(probes.front().board.shape()), Direction::Left};
    for (const Question& question : {probes[1], probes[2], probes[3], quiet}) {
        if (interrupted() || first.kind == Kind::TimeLimit) break;
        if (!engine.ask_afresh({question}).breakdown) return;
    }
    refuse_no_answer(engine, first);
}

/// A slow engine gets fewer probes, but at least one.
Reply ask_probes(Engine& engine, const Case& probes, const Deadline& deadline) {
    Reply all;
    for (const Question& probe : probes) {
        const Reply reply = engine.ask({probe});
        all.breakdown = reply.breakdown;
        if (reply.breakdown) break;
        all.answers.push_back(reply.answers.front());
        if (deadline.passed()) break;
    }
    return all;
}

/// Plays each direction in turn. The board cannot guide that, since its cells may not be tiles.
PlayedGame play_opening(Engine& engine, Shape shape, std::size_t first_direction,
                        const Deadline& deadline, std::optional<Breakdown>& breakdown) {
    constexpr std::size_t kOpeningMoves = 16;
    constexpr std::array kRound{Direction::Left, Direction::Up, Direction::Right, Direction::Down};
    PlayedGame game;
    Reply reply = engine.start(shape);
    for (std::size_t move = 0; !reply.breakdown; ++move) {
        const Answer& answer = reply.answers.front();
        if (answer.board.size() == 0) break;
        if (move > 0) game.directions.push_back(kRound.at((first_direction + move) % 4));
        game.answers.push_back(answer);
        if (move == kOpeningMoves || answer.game_over == true || answer.gives_up ||
            spec::is_game_over(answer.board) || (move > 0 && deadline.passed()))
            break;
        reply = engine.play(kRound.at((first_direction + move + 1) % 4));
    }
    breakdown = reply.breakdown;
    return game;
}

}  // namespace

double check_adapter(Engine& engine, const Domain& domain, const Deadline& deadline) {
    constexpr std::size_t kFewestProbes = 16;
    Case probes = probes_for(domain);
    // An empty board comes first, so that a slow start is not taken for a hang on some move.
    const Reply start = engine.ask({{Board(probes.front().board.shape()), Direction::Left}});
    const bool mixes_sides =
        !start.ends_in(Kind::TimeLimit) && fails_only_on_rectangle(engine, domain);
    if (start.breakdown && !mixes_sides) require_some_answer(engine, probes, *start.breakdown);
    const Stopwatch watch(deadline.clock());
    const Reply reply = ask_probes(engine, probes, deadline.within(deadline.seconds_left() / 3));
    probes.resize(reply.answers.size());
    const double pace =
        watch.seconds() / static_cast<double>(std::max<std::size_t>(probes.size(), 1));
    if (reply.breakdown || probes.size() < kFewestProbes || mixes_sides) return pace;
    const Rules& rules = domain.rules;
    refuse_adapter(engine, mistake_in_moves(probes, reply.answers, rules.spawns), probes,
                   reply.answers, rules);
    if (!rules.spawns && !engine.is_adapter_trusted() && seems_to_spawn(probes, reply.answers))
        throw Error(Remark("adapter.spawns", engine.name()));
    return pace;
}

void check_game_adapter(Engine& engine, const Domain& domain, const Deadline& deadline) {
    constexpr std::size_t kOpenings = 4;
    const Domain usual = narrowed(domain, 4, 4);
    std::vector<PlayedGame> games;
    std::optional<Breakdown> breakdown;
    bool has_moved = false;
    for (std::size_t game = 0; game < kOpenings && (game == 0 || !deadline.passed()); ++game) {
        games.push_back(
            play_opening(engine, usual.shape_at(usual.max_size), game, deadline, breakdown));
        has_moved |= !games.back().directions.empty();
        if (breakdown && is_limit(breakdown->kind)) break;
    }
    const bool never_starts =
        breakdown && is_limit(breakdown->kind) && games.front().answers.empty();
    if (never_starts || !fails_only_on_rectangle(engine, domain)) {
        if (breakdown && !has_moved) refuse_no_answer(engine, *breakdown);
        const PlayedGame& game = games.front();
        Case moves;
        for (Direction direction : game.directions)
            moves.push_back({game.answers[moves.size()].board, direction});
        refuse_adapter(engine, mistake_in_games(games), moves,
                       {game.answers.end() - std::ssize(moves), game.answers.end()}, domain.rules);
    }
    engine.restart();
}

}  // namespace fuzz2048
