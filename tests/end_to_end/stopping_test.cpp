// Every verb stops soon after its time or a signal.
#include "harness/generate/random.h"
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

/// Left alone, each job would take hours. `timeout` only keeps a failure from hanging the tests.
class Stopping : public CommandLine {
  protected:
    Ran run_briefly(int status, const std::string& arguments) const {
        return expect_status(status, "timeout -s KILL 120 fuzz2048 " + arguments);
    }

    Ran interrupt(int status, const std::string& arguments, const std::string& once,
                  const std::string& signal = "INT") const {
        return expect_status(
            status,
            fmt::format("rm -f err; set -m; fuzz2048 {} 2>err & id=$!; await '{}'; kill -{} $id; "
                        "await \"! kill -0 $id 2>/dev/null\"; cat err >&2; wait $id",
                        arguments, once, signal));
    }
};

TEST_F(Stopping, ADeepSweepEndsAtItsTimeAndGoesOnFromThere_slow) {
    const std::string sweep = "sweep --size 4 --tiles 2 --moves 10 --json --time 1";
    const Json first = run_briefly(0, sweep).json();
    EXPECT_THAT(dump(first["warnings"]), HasSubstr("not complete"));
    EXPECT_GT(run_briefly(0, sweep).json()["runs"], first["runs"]);
}

TEST_F(Stopping, ADeepSweepEndsAtASignal_slow) {
    for (const char* signal : {"INT", "TERM"})
        interrupt(2, "sweep --size 5 --tiles 2 --moves 10", "grep -q Sweeping err", signal);
}

TEST_F(Stopping, AnInterruptedCampaignSaysThatItWasCutShort) {
    write_file(path("games.py"),
               example("engines/python/games.py") +
                   "start, games = new_game, []\ndef new_game(*shape):\n    games.append(0)\n    "
                   "if len(games) == 20: open('mark', 'w')\n    return start(*shape)\n");
    run("cp $EXAMPLES/engines/python/{game,table}.py .");
    const Ran ran = interrupt(0, "fuzz --engine games.py --games --time 9000 --json --junit r.xml",
                              "[ -e mark ]", "TERM");
    EXPECT_EQ(ran.json()["cut_short"], true);
    EXPECT_THAT(ran.warnings(), HasSubstr("cut short by a signal"));
    EXPECT_THAT(read_file(path("r.xml")), HasSubstr("<skipped"));
}

TEST_F(Stopping, ADeepSolveShowsProgressAndEndsAtCtrlC_slow) {
    Random random(1);
    Board board(kMaxSize);
    for (Tile& cell : board.cells()) cell = Tile{2} << random.below(10);
    write_file(path("board"), write_board(board));
    interrupt(130, "solve board --moves 16", "grep -q \"0 of 1 board done\" err");
}

TEST_F(Stopping, CtrlCDuringABuildIsNoCompileError) {
    write_file(path("bin/gcc"), "#!/bin/sh\n[ $1 = -### ] && exit\ntouch \"$MARK\"\nsleep 10000\n");
    const Ran ran =
        run("chmod +x bin/gcc; export PATH=$PWD/bin:$PATH MARK=$PWD/mark; set -m; fuzz2048 check "
            "--no-sandbox $EXAMPLES/right/rotate.c & await '[ -e mark ]'; kill -INT $!; wait $!");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err,
                testing::AllOf(HasSubstr("interrupted"), Not(HasSubstr("does not build"))));
}

TEST_F(Stopping, ASlowEngineEndsNearItsTimeAndSaysThatFewMovesWereTried_slow) {
    write_file(path("game.py"), example("engines/python/game.py"));
    write_file(path("slow.py"),
               "import time\n" +
                   example("engines/python/adapter.py",
                           {{"    game = engine(", "    time.sleep(0.5)\n    game = engine("}}));
    const Ran ran =
        run_briefly(0, "fuzz --engine slow.py --time 1 --time-limit 30 --jobs 1 --seed 1 --json");
    EXPECT_THAT(ran.warnings(), HasSubstr("the search was cut short"));
    EXPECT_LE(ran.json()["figures"]["moves"], 4) << "it is given short cases";
}

TEST_F(Stopping, AWrongAnswerOnADenseLargeBoardAtTenMovesNeedsNoSlowProof_slow) {
    write_file(path("wrong"),
               "#!/bin/sh\ncat > in\nif [ \"$(head -1 in)\" = 20 ]; then echo 2; else fuzz2048 "
               "solve --moves 10 in; fi\n");
    run("chmod +x wrong");
    EXPECT_EQ(run_briefly(
                  1, "check wrong --no-sandbox --problem boj-12094 --time 2 --time-limit 60 --json")
                  .finding()["kind"],
              "wrong-answer");
}

TEST_F(Stopping, ReproCountsItsRunsInCasesAndNamesAFlagThatDoesNothing) {
    run("fuzz2048 gen --count 50 --seed 1 --size 3 > fifty.txt");
    const Ran ran = expect_status(
        0, "fuzz2048 repro fifty.txt $EXAMPLES/right/rotate.c --runs 5 --spawns --json");
    EXPECT_EQ(ran.json()["runs"], 5);
    EXPECT_THAT(ran.warnings(), testing::AllOf(HasSubstr("after 5 of 50 cases"),
                                               HasSubstr("--spawns has no effect")));
    EXPECT_THAT(expect_status(0, "fuzz2048 gen --suite --seed 1").err,
                HasSubstr("--seed has no effect"));
}

}  // namespace

}  // namespace fuzz2048
