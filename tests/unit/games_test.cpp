// Whole games, with the core alone.
#include "harness/games/games.h"

#include <cmath>
#include <set>

#include "harness/games/model_game.h"
#include "harness/generate/player.h"
#include "oracle/spec.h"
#include "tests/support.h"

namespace fuzz2048 {
namespace {

/// Random moves, which cost the least.
Outcome refereed(Playable& engine, const Domain& domain, int moves) {
    Ledger ledger;
    Referee referee({}, domain, ledger);
    Random random(1);
    while (moves-- > 0) {
        const Shape shape = domain.shape_at(random.between(domain.min_size, domain.max_size));
        if (referee.is_game_over()) referee.start(shape, engine.start(shape));
        const Direction direction = random.pick(kDirections);
        referee.step(direction, engine.play(direction));
    }
    referee.report_steps();
    referee.report_dice();
    referee.report_conventions();
    return ledger.outcome();
}

TEST(Games, EveryModelIsFoundAndGetsItsOwnName_slow) {
    for (const Model& model : models_of(Stage::Game))
        EXPECT_EQ(example_in_games(model).diagnosis.fault, model.fault->id);
}

TEST(Games, ARightGamePassesOnAnyShape) {
    for (const Shape shape : {Shape(4), Shape(2), Shape(2, 5), Shape(1, 4), Shape(7, 3)}) {
        ModelGame game({}, kModelGames.rules, 1);
        const Outcome outcome = refereed(game, kModelGames.with_shape(shape), 20'000);
        EXPECT_EQ(outcome.verdict(), Verdict::Pass) << shape.rows << " x " << shape.columns;
        EXPECT_THAT(outcome.warnings, IsEmpty());
    }
}

TEST(Games, AnotherShareOfFoursFailsOnlyWhereTheShareIsDeclared) {
    Domain domain = kModelGames;
    ModelGame game({.fours = 0.2}, domain.rules, 1);
    const Outcome declared = refereed(game, domain, 5000);
    ASSERT_EQ(declared.findings.size(), 1U);
    EXPECT_EQ(declared.findings.front().kind(), Kind::WrongSpawn);
    EXPECT_EQ(declared.findings.front().diagnosis.fault, "");

    domain.rules.fours.reset();
    const Outcome undeclared = refereed(game, domain, 5000);
    EXPECT_THAT(undeclared.findings, IsEmpty());
    EXPECT_THAT(say(undeclared.errors.at(0)), HasSubstr("--fours"));

    domain.rules.fours = 0.2;
    EXPECT_EQ(refereed(game, domain, 5000).verdict(), Verdict::Pass);
}

TEST(Games, AnEngineThatUsesItsSeedsAgainIsNotAccused_slow) {
    struct Reseeding final : Playable {
        std::uint64_t seeds = 1;
        std::uint64_t games = 0;
        std::optional<ModelGame> game;
        Reply start(Shape shape) override {
            return game.emplace(GameStyle{}, kModelGames.rules, games++ % seeds).start(shape);
        }
        Reply play(Direction direction) override { return game->play(direction); }
    } engine;
    Domain domain = kModelGames;
    domain.min_size = 2;
    for (const std::uint64_t seeds : {1, 3, 50}) {
        engine.seeds = seeds;
        EXPECT_EQ(refereed(engine, domain, 50'000).verdict(), Verdict::Pass) << seeds;
    }
}

TEST(Games, AWrongScoreHidesNoOtherFaultAndAWinExcusesNoWrongMoves) {
    ModelGame game({.misreport =
                        [](const Turn& turn, Answer& answer) {
                            answer.score = 7;
                            answer.legal = DirectionSet().set();
                            answer.won = turn.slid.max_tile() >= 8;
                        }},
                   kModelGames.rules, 1);
    std::set<Kind> kinds;
    for (const Finding& finding : refereed(game, kModelGames, 2000).findings)
        kinds.insert(finding.kind());
    EXPECT_THAT(kinds, ElementsAre(Kind::WrongScore, Kind::WrongWon, Kind::WrongLegal));
    const Answer won{.board = {{2048, 0}, {0, 0}}, .won = true, .legal = DirectionSet().set()};
    EXPECT_EQ(judge_move({{{1024, 1024}, {0, 0}}, Direction::Left}, won, {.win = 2048}).size(), 1U);
}

TEST(Games, ABoardWithoutTilesDoesNotJudgeTheStatus) {
    EXPECT_THAT(judge_move({Board(4), Direction::Up}, {.board = Board(4), .game_over = true}),
                IsEmpty());
}

TEST(Games, AConventionIsAnErrorUntilItIsDeclared) {
    ModelGame game({.misreport =
                        [](const Turn& turn, Answer& answer) {
                            if (turn.slid == turn.before && turn.slid.tile_count() > 0)
                                answer.game_over = true;
                        }},
                   kModelGames.rules, 1);
    Domain domain = kModelGames;
    const Outcome outcome = refereed(game, domain, 2000);
    EXPECT_THAT(outcome.findings, IsEmpty());
    ASSERT_EQ(outcome.errors.size(), 1U);
    EXPECT_THAT(say(outcome.errors.front()), HasSubstr("--illegal-ends"));
    domain.rules.illegal_ends = true;
    EXPECT_EQ(refereed(game, domain, 2000).verdict(), Verdict::Pass);
}

TEST(Player, TheCarefulOneWinsMostGames) {
    constexpr int kGames = 21;
    int wins = 0;
    Random random(1);
    ModelGame game({}, kModelGames.rules, 1);
    for (int count = 0; count < kGames; ++count) {
        Board board = game.start(4).answers.front().board;
        while (board.max_tile() < kUsualWin && !spec::is_game_over(board))
            board = game.play(Player{Player::Strategy::Careful}.choose(board, random))
                        .answers.front()
                        .board;
        wins += board.max_tile() >= kUsualWin ? 1 : 0;
    }
    EXPECT_GT(wins, kGames / 2);
}

/// The exact chance that the evidence ever reaches the threshold, over every order of outcomes.
double chance_of_alarm(double chance, std::uint64_t trials, double threshold) {
    std::vector<double> by_hits{1};
    double alarms = 0;
    for (std::uint64_t count = 1; count <= trials; ++count) {
        by_hits.push_back(0);
        for (std::uint64_t hits = count + 1; hits-- > 0;) {
            double& share = by_hits[hits];
            share = share * (1 - chance) + (hits > 0 ? by_hits[hits - 1] * chance : 0);
            if (share > 0 &&
                Trials{count, hits, chance * static_cast<double>(count)}.evidence() >= threshold)
                alarms += std::exchange(share, 0);
        }
    }
    return alarms;
}

TEST(Trials, FalseAlarmsStayBelowTheirBoundWheneverTheCountingStops) {
    for (const double chance : {0.1, 0.5}) {
        for (const double bound : {0.1, 1e-7}) {
            const double alarms = chance_of_alarm(chance, 1500, -std::log(bound));
            EXPECT_LT(alarms, bound);
            EXPECT_GT(alarms, bound / 100);
        }
    }
}

TEST(Trials, TheMarginIsWhereTheEvidenceSuffices) {
    const double margin = Trials{10'000, 0, 1000}.margin_for(15).value();
    const auto evidence_at = [](double hits) {
        return Trials{10'000, static_cast<std::uint64_t>(hits), 1000}.evidence();
    };
    EXPECT_GE(evidence_at(1000 + margin), 15);
    EXPECT_GE(evidence_at(1000 - margin), 15);
    EXPECT_LT(evidence_at(1000 + margin - 1), 15);
    EXPECT_FALSE((Trials{3, 0, 1.5}.margin_for(15)));
}

}  // namespace
}  // namespace fuzz2048
