#include "harness/games/games.h"

#include "harness/games/model_game.h"
#include "harness/generate/player.h"

namespace fuzz2048 {
namespace {

/// A careless game is cut off, since on a large board it never ends by itself.
constexpr int kMostCarelessMoves = 1000;
constexpr int kMovesAfterWin = 40;
constexpr int kMostHangsInGames = 3;
constexpr int kMostBreakdownsInGames = 40;

struct Game {
    Player player;
    Tile most_moves;
    int moves_after_win;
};

/// Most careful games make no idle move, at which an engine may end them. Most stop soon after the
/// win, since the next win tells more than the rest of the game.
Game next_game(bool is_careful, const Rules& rules, Random& random) {
    using enum Player::Strategy;
    if (is_careful) {
        return {{Careful, random.percent(25) ? 1 : 0},
                std::clamp<Tile>(2 * rules.winning_tile(), 4096, 1 << 17),
                random.percent(75) ? kMovesAfterWin : INT32_MAX};
    }
    return {{random.percent(50) ? Careless : AvoidsMerges, random.pick(std::array{0, 3, 20})},
            kMostCarelessMoves,
            kMovesAfterWin};
}

/// A game that may end at its win has done so if it no longer makes its moves, whatever it says.
bool has_ended_at_win(const Question& move, const Reply& reply, Rules rules) {
    if (!rules.may_end_on(move.board)) return false;
    rules.win.reset();
    return reply.breakdown || has_wrong_tiles(judge_move(move, reply.answers.front(), rules));
}

/// Returns the last reply.
Reply play_game(Playable& engine, const Domain& domain, Game game, Random& random,
                const Deadline& deadline, Referee& referee) {
    const Shape shape = domain.shape_at(random.between(domain.min_size, domain.max_size));
    const std::uint32_t seed = random.below(INT32_MAX);
    engine.seed(seed);
    Reply reply = engine.start(shape);
    if (interrupted()) return {};
    referee.start(shape, reply, engine.takes_seed() ? std::optional(seed) : std::nullopt);
    for (; game.most_moves > 0 && !referee.is_game_over() && !deadline.passed();
         --game.most_moves) {
        const Tile largest = referee.board().max_tile();
        if (largest >= domain.max_tile) break;
        if (largest >= domain.rules.winning_tile()) --game.moves_after_win;
        if (game.moves_after_win < 0) break;
        const Direction direction = game.player.choose(referee.board(), random);
        reply = engine.play(direction);
        if (interrupted() || has_ended_at_win({referee.board(), direction}, reply, domain.rules))
            return {};
        referee.step(direction, reply);
    }
    return reply;
}

}  // namespace

bool play_games(Playable& engine, const Domain& domain, const GameSeries& series,
                Referee& referee) {
    std::array<std::uint64_t, 2> moves{};  // careless, careful
    int hangs = 0;
    int breakdowns = 0;
    for (std::uint64_t game = 0; game < series.games && !series.deadline.passed(); ++game) {
        Random random(series.seed, game);
        // Short games come first, so that a slow engine meets a full board and a second start.
        const bool is_careful = game >= 4 && moves[1] <= 2 * moves[0];
        const std::uint64_t before = referee.figures().moves;
        Game next = next_game(is_careful, domain.rules, random);
        next.most_moves = std::min<Tile>(next.most_moves, series.most_moves);
        const Reply last = play_game(engine, domain, next, random, series.deadline, referee);
        moves.at(is_careful ? 1 : 0) += referee.figures().moves - before;
        referee.record_provisional_findings();
        if (!series.goes_on(game + 1)) break;
        if (last.hits_limit()) ++hangs;
        if (last.breakdown) ++breakdowns;
        if (hangs == kMostHangsInGames || breakdowns == kMostBreakdownsInGames) return false;
    }
    return true;
}

Finding example_in_games(const Model& model) {
    const Domain& domain = kModelGames;
    for (std::uint64_t games = 16;; games *= 2) {
        Ledger ledger;
        ModelGame engine(model.variant->game, domain.rules, 0);
        Referee referee({.name = std::string(model.fault->id)}, domain, ledger);
        play_games(engine, domain, {.games = games}, referee);
        referee.report_steps();
        referee.report_dice();
        if (!ledger.outcome().findings.empty()) return ledger.outcome().findings.front();
    }
}

}  // namespace fuzz2048
