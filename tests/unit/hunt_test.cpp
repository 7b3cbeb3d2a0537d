#include <thread>

#include "harness/generate/generate.h"
#include "harness/run/implementations.h"
#include "tests/support.h"
#include "tests/unit/hunting.h"

namespace fuzz2048 {
namespace {

constexpr Domain kEngineMoves{.min_size = 4, .max_size = 4, .max_tile = 32768, .max_questions = 16};

/// As `check` does, but from large boards.
Outcome searched(Subject& subject, int jobs = 2, const Budget& budget = {}) {
    const Problem problem = boj_12100();
    const auto series = [&](std::size_t index) {
        return generate(problem.families, narrowed(problem.domain, 5, 20), 7, index);
    };
    return hunted(subject, problem.domain, series, 300,
                  {.goal = Goal::FirstWrongResult, .budget = budget, .jobs = jobs});
}

Outcome played(Subject& subject, const Budget& budget = {}) {
    constexpr std::array<std::string_view, 3> kMix{"uniform", "small", "runs"};
    return hunted(subject, kEngineMoves,
                  [&](std::size_t index) { return generate(kMix, kEngineMoves, 1, index); }, 200,
                  {.budget = budget, .jobs = 2});
}

/// An engine that answers each move by `move`, up to the first breakdown.
Scripted::Script move_by_move(const std::function<Reply(const Question&)>& move) {
    return [=](const Case& questions, bool) {
        Reply all;
        for (auto question = questions.begin(); question != questions.end() && !all.breakdown;
             ++question) {
            const Reply one = move(*question);
            all.answers.insert(all.answers.end(), one.answers.begin(), one.answers.end());
            all.breakdown = one.breakdown;
        }
        return all;
    };
}

Words causes_in(const Outcome& outcome) {
    Words causes;
    for (const Finding& finding : outcome.findings)
        causes.push_back(finding.diagnosis.fault + say(finding.cause.summary));
    return causes;
}

TEST(Hunt, FindsShrinksAndNamesAPlantedFaultWithTheCoreAlone) {
    const auto subject = subject_for(model_named("merge-twice"));
    const Finding finding = searched(*subject, 1).findings.at(0);
    EXPECT_EQ(weight_of(finding.questions), std::tuple(1U, 3, 4, 16U));
    EXPECT_TRUE(finding.minimal);
    EXPECT_EQ(finding.diagnosis.fault, "merge-twice");

    const Finding crowded = searched(*subject, 5).findings.at(0);
    EXPECT_EQ(crowded.text.input, finding.text.input);
    EXPECT_EQ(crowded.diagnosis.evidence, finding.diagnosis.evidence);
}

TEST(Hunt, SendsOnlyValidCasesAndKeepsTheKind) {
    std::atomic<int> invalid{0};
    Scripted subject([&](const Case& questions, bool) {
        invalid += boj_12100().domain.admits(questions) ? 0 : 1;
        const Board& board = questions.front().board;
        if (board.size() < 3) return Reply{{{0}}};
        return board.tile_count() >= 2 ? broken(Kind::RuntimeError) : right_reply(questions);
    });
    const std::vector<Finding> findings = searched(subject).findings;
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_EQ(findings[0].text.input, "1\n2\n") << "the wrong answer that only shrinking met";
    EXPECT_EQ(findings[1].kind(), Kind::RuntimeError);
    EXPECT_EQ(weight_of(findings[1].questions), std::tuple(1U, 3, 2, 4U));
    EXPECT_EQ(invalid, 0);
}

TEST(Hunt, ShrinkingDoesNotSlipFromOneExceptionToAnother) {
    Scripted engine(move_by_move([](const Question& question) {
                        if (question.board.tile_count() == 1)
                            return broken(Kind::RuntimeError, "ZeroDivisionError");
                        return question.board.max_tile() == 16384
                                   ? broken(Kind::RuntimeError, "KeyError")
                                   : right_reply({question});
                    }),
                    true);
    const Outcome outcome = played(engine);
    EXPECT_THAT(causes_in(outcome), ElementsAre("ZeroDivisionError", "KeyError"));
    EXPECT_EQ(weight_of(outcome.findings.at(1).questions), std::tuple(1U, 4, 2, 16386U));
}

TEST(Hunt, ANamedFaultDoesNotHideTheNext) {
    Scripted engine(move_by_move([](const Question& question) {
        return Reply{model_named(question.direction() == Direction::Up ? "merge-backward"
                                                                       : "merge-twice:left")
                         .answer({question})};
    }));
    EXPECT_THAT(causes_in(played(engine)),
                testing::UnorderedElementsAre("merge-twice", "merge-backward"));
}

/// Drops every 64 when it moves up or down, and every 512 when it moves left.
Reply with_two_unknown_faults(const Question& question) {
    Reply reply = right_reply({question});
    const std::span<Tile> cells = reply.answers.front().board.cells();
    const Tile dropped = question.direction() == Direction::Left    ? 512
                         : question.direction() == Direction::Right ? 0
                                                                    : 64;
    std::replace(cells.begin(), cells.end(), dropped, Tile{0});
    return {{{.board = reply.answers.front().board}}};
}

TEST(Hunt, LikeFailuresInTwoDirectionsAreOneFindingAndUnlikeOnesAreTwo) {
    Scripted engine(move_by_move(with_two_unknown_faults));
    const std::vector<Finding> findings = played(engine).findings;
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_EQ(findings[0].also_moving.count(), 1U);
    EXPECT_EQ(findings[1].question().direction(), Direction::Left);
}

TEST(Hunt, AFailureThatWaitsToBeShrunkHidesNoOtherDirection) {
    Budget nothing_to_lend(1000);
    nothing_to_lend.spend(500);
    Scripted engine(move_by_move(with_two_unknown_faults));
    const std::vector<Finding> findings = played(engine, nothing_to_lend).findings;
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_TRUE(findings[0].minimal && findings[1].minimal);
}

TEST(Hunt, AReplayThatNeverRepeatsItselfEnds) {
    int runs = 0;
    Scripted subject([&](const Case&, bool) {
        return ++runs % 2 == 0 ? broken(Kind::TimeLimit) : Reply{{{1}}};
    });
    Ledger ledger;
    Hunt hunt(subject, boj_12100().domain, {.goal = Goal::Replay}, ledger);
    hunt.try_afresh(boj_12100().sample);
    hunt.finish();
    EXPECT_LE(runs, 5);
    EXPECT_THAT(ledger.outcome().warnings, Not(IsEmpty()));
}

TEST(Hunt, SaysWhenShrinkingWasCutShort) {
    const Finding finding =
        searched(*subject_for(model_named("one-move-short")), 2, Budget(0)).findings.at(0);
    EXPECT_FALSE(finding.minimal);
    EXPECT_EQ(finding.diagnosis.fault, "");
}

TEST(Hunt, AFailureThatThereIsNoTimeToPursueIsAWarning) {
    Scripted engine(move_by_move([](const Question& question) {
        return broken(Kind::RuntimeError, name_of(question.direction()));
    }));
    const Outcome outcome = played(engine, Budget(0));
    EXPECT_EQ(outcome.findings.size(), 1U);
    EXPECT_THAT(say(outcome.warnings), ElementsAre(HasSubstr("also ended in runtime-error")));
}

TEST(Budget, LendsAtMostHalfOfTheSearchToShrinking) {
    constexpr double kSeconds = 16'000;
    Budget budget(kSeconds);
    EXPECT_LE(budget.deadline_during_search().seconds_left(), Budget::kMostSecondsToShrink);
    budget.spend(kSeconds / 2);
    EXPECT_TRUE(budget.deadline_during_search().passed());
    EXPECT_FALSE(budget.deadline_after_search(3).passed());
    EXPECT_FALSE(Budget().deadline_during_search().ever_comes());
}

TEST(Confirm, AMistakeOfAReusedProcessIsAWarningAndNoFinding) {
    Scripted subject([](const Case& questions, bool afresh) {
        return afresh ? right_reply(questions) : Reply{.answers = {{1}}, .reused_process = true};
    });
    const Outcome outcome = searched(subject);
    EXPECT_THAT(outcome.findings, IsEmpty());
    EXPECT_THAT(say(outcome.warnings), ElementsAre(HasSubstr("did not happen again")));
}

TEST(Confirm, ATimeLimitThatDoesNotComeAgainIsAWarningAndNoFinding) {
    std::atomic<int> runs{0};
    Scripted subject([&](const Case& questions, bool) {
        return ++runs == 1 ? broken(Kind::TimeLimit) : right_reply(questions);
    });
    const Outcome outcome = searched(subject, 1);
    EXPECT_THAT(outcome.findings, IsEmpty());
    EXPECT_THAT(say(outcome.warnings), ElementsAre(HasSubstr("did not happen again")));
}

TEST(Confirm, ChangingAnswersAreFlakyAndGetNoName) {
    std::atomic<Tile> counter{1};
    Scripted subject([&](const Case&, bool) { return Reply{{{counter += 2}}}; });
    const Outcome outcome = searched(subject);
    ASSERT_EQ(outcome.findings.size(), 1U);
    EXPECT_EQ(outcome.findings[0].kind(), Kind::Flaky);
    EXPECT_EQ(outcome.findings[0].text.input, "1\n2\n");
    EXPECT_EQ(outcome.findings[0].diagnosis.fault, "");
}

TEST(Diagnosis, ACrashThatTheModelDoesNotPredictWithholdsTheName) {
    Scripted subject([](const Case& questions, bool) {
        return questions.front().board.size() == 2
                   ? broken(Kind::RuntimeError)
                   : Reply{model_named("one-move-short").answer(questions)};
    });
    EXPECT_EQ(searched(subject).findings.at(0).diagnosis.fault, "");
}

TEST(Diagnosis, AProgramThatMakesNoProgressGetsNoName) {
    for (int moves : {0, 1}) {
        Scripted subject([=](const Case& questions, bool) {
            return right_reply({{questions.front().board, Search{moves}}});
        });
        EXPECT_EQ(searched(subject).findings.at(0).diagnosis.fault, "");
    }
}

/// The subject sleeps once it has answered `runs` boards, until the budget is over.
TEST(Diagnosis, ClaimsAllFourDirectionsOrNoneWhereverTimeRunsOut_slow) {
    for (int runs : {20, 50, 80, 120, 200}) {
        const Budget budget(0.3);
        std::atomic<int> asked{0};
        Scripted subject([&](const Case& questions, bool) {
            while (++asked > runs && !budget.end().passed()) std::this_thread::yield();
            return Reply{model_named("merge-twice").answer(questions)};
        });
        const Diagnosis diagnosis = searched(subject, 1, budget).findings.at(0).diagnosis;
        EXPECT_THAT(diagnosis.fault, testing::AnyOf("", "merge-twice"));
        EXPECT_THAT(diagnosis.alternatives, IsEmpty());
        EXPECT_THAT(diagnosis.directions.size(), testing::AnyOf(0U, 4U));
    }
}

}  // namespace

}  // namespace fuzz2048
