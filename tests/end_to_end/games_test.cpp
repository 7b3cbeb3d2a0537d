// Whole games, conventions, rectangles and environments.
#include "tests/end_to_end/command_line.h"
#include "tool/os/machine.h"

namespace fuzz2048 {
namespace {

using Edits = std::vector<std::pair<std::string, std::string>>;

class WholeGames : public CommandLine {
  protected:
    /// Copies the Python example, with one of its files rewritten.
    void copy_engine(const std::string& file = "", const Edits& edits = {}) const {
        for (const std::string name :
             {"game.py", "table.py", "games.py", "adapter.py", "environment.py"})
            write_file(path(name),
                       example("engines/python/" + name, name == file ? edits : Edits{}));
    }

    Ran fuzz(int status, const std::string& flags, int runs = 30) const {
        return expect_status(
            status, fmt::format("E=$EXAMPLES/engines; fuzz2048 fuzz --seed 1 --runs {} --json {}",
                                runs, flags));
    }

    Ran play(int status, const std::string& flags = "", int runs = 30) const {
        return fuzz(status, "--engine games.py --games " + flags, runs);
    }

    /// The engine's dice are its own, so a test that needs a win fixes them.
    static inline const std::pair<std::string, std::string> kFixedDice{
        "DIRECTIONS = ", "random.seed(1)\nDIRECTIONS = "};
};

TEST_F(WholeGames, RightEnginesPassInEachLanguage_slow) {
    copy_engine();
    const Ran ran = play(0, "--fours 0.1 --size 3x4");
    EXPECT_EQ(ran.json()["checked"].size(), 8U);
    EXPECT_THAT(text_of(ran.json()["tried"]), HasSubstr("would have shown"));
    for (const std::string engine : {"javascript/games.cjs", "java/Adapter.java --size 4x5",
                                     "bitboard/games.cpp -- $E/bitboard/bitboard.cpp"})
        EXPECT_EQ(fuzz(0, "--games --fours 0.1 --engine $E/" + engine, 8).warnings(), "[]");
}

TEST_F(WholeGames, StaleStateIsShownWithTheStepsBeforeItAndHuntedAgain_slow) {
    copy_engine("table.py",
                {{"moved = self.play(direction)\n        if moved:",
                  "room = not all(map(all, self.rows))\n        moved = self.play(direction)\n"
                  "        if moved and room:"}});
    const Json finding = play(1).finding();
    EXPECT_EQ(finding["kind"], "wrong-spawn");
    EXPECT_EQ(finding["fault"], "free-cells-stale");
    EXPECT_EQ(load_finding(path(finding["path"])).questions.size(), 4U);
    expect_status(1, finding["again"]);
    copy_engine();
    expect_status(0, text_of(finding["again"]) + " --runs 10");
}

TEST_F(WholeGames, AWrongMoveIsNamedAndAnExceptionIsAFinding_slow) {
    EXPECT_EQ(fuzz(1, "--games --engine $E/bitboard/games.cpp -- $E/bitboard/bitboard.cpp -DFAULTY")
                  .finding()["fault"],
              "far-pair-first");
    copy_engine("games.py", {{"before = table.score", "before = table.score; assert before < 99"}});
    EXPECT_EQ(play(1).finding()["kind"], "runtime-error");
}

TEST_F(WholeGames, BiasedDiceFailAndAnotherShareOfFoursMustBeDeclared) {
    copy_engine("table.py", {{"< 0.1", "< 0.5"}});
    EXPECT_THAT(play(2).err, testing::AllOf(HasSubstr("spawns a 4 in"), HasSubstr("--fours")));
    play(0, "--any-spawn");
    EXPECT_EQ(play(1, "--fours 10%").finding()["kind"], "wrong-spawn");
    play(0, "--fours 0.5");

    write_file(path("game.cjs"), example("engines/javascript/game.cjs",
                                         {{"Math.floor(Math.random() * empty.length)", "0"}}));
    write_file(path("adapter.cjs"), example("engines/javascript/adapter.cjs"));
    fuzz(0, "--engine adapter.cjs --any-spawn");
    const Json finding = fuzz(1, "--engine adapter.cjs --spawns").finding();
    EXPECT_EQ(finding["fault"], "first-free-always");
    EXPECT_THAT(expect_status(1, finding["again"]).out, HasSubstr("landed"));
    expect_status(0, text_of(finding["again"]) + " --any-spawn --runs 10");
}

TEST_F(WholeGames, EndingOnEveryFullBoardIsNoRuleAboutIdleMoves_slow) {
    for (const char* test : {"all(map(all, game.rows))",
                             "all(map(all, game.rows)) and not any(a == b for row in game.rows for "
                             "a, b in zip(row, row[1:]))"}) {
        copy_engine("adapter.py", {{"game.is_over()", test}});
        for (const std::string flag : {"", " --illegal-ends"}) {
            const Ran ran = fuzz(1, "--engine adapter.py" + flag, 200);
            EXPECT_EQ(ran.finding()["kind"], "wrong-game-over");
            EXPECT_EQ(ran.warnings(), "[]");
            expect_status(1, text_of(ran.finding()["again"]) + flag);
        }
    }
    copy_engine("adapter.py",
                {{"game.is_over()", "game.is_over() or not moved and next(idle) % 3 == 0"},
                 {"from game", "import itertools\nidle = itertools.count(1)\nfrom game"}});
    EXPECT_THAT(fuzz(2, "--engine adapter.py", 200).err, HasSubstr("--illegal-ends"));
    fuzz(0, "--engine adapter.py --illegal-ends", 200);
}

TEST_F(WholeGames, AWinThatAlsoEndsTheGameMustBeTold_slow) {
    const std::string adapter = R"(from table import Table
def move(board, direction):
    table = Table(board)
    table.turn(direction)
    return {"board": table.rows, "won": @}
)";
    copy_engine();
    write_file(path("a.py"), replaced(adapter, "@", "table.has_won() and not table.is_over()"));
    const Ran ran = fuzz(1, "--engine a.py --spawns");
    EXPECT_EQ(ran.finding()["kind"], "wrong-won");
    EXPECT_EQ(ran.json()["findings"].size(), 1U);
    write_file(path("a.py"), replaced(adapter, "@", "True"));
    fuzz(0, "--engine a.py --spawns");
}

TEST_F(WholeGames, OneFaultOfSlidingAmongSpawnsIsOneFinding) {
    copy_engine();
    write_file(path("a.py"), R"(from table import Table
right = Table.slide
def slide(self, row):
    is_odd = not row[0] and not row[1] and row[2] and row[3] and row[2] != row[3]
    return [row[2], 0, row[3], 0] if is_odd else right(self, row)
Table.slide = slide
def move(board, direction):
    table = Table(board)
    table.turn(direction)
    return table.rows
)");
    const Ran ran = fuzz(1, "--engine a.py --spawns", 200);
    EXPECT_EQ(ran.json()["findings"].size(), 1U);
    EXPECT_THAT(dump(ran.finding()["invariants"]), Not(HasSubstr("merge-once")));
}

TEST_F(WholeGames, ASanitizersReportOnEveryMoveIsAFinding) {
    write_file(path("a.c"),
               "#include <fuzz2048/engine.h>\nint cells[4];\n"
               "void fuzz2048_merge(uint64_t* line, int length) { cells[length] = 1; }\n");
    EXPECT_EQ(fuzz(1, "--engine a.c").finding()["kind"], "undefined-behaviour");
}

TEST_F(WholeGames, EndingAtTheWinIsAConvention_slow) {
    copy_engine("table.py", {kFixedDice,
                             {"    def legal(",
                              "    def is_over(self):\n        return self.has_won() or "
                              "super().is_over()\n\n    def legal("}});
    EXPECT_THAT(play(2, "", 40).err, HasSubstr("--win 2048"));
    EXPECT_GT(play(0, "--win 2048", 40).json()["figures"]["wins"], 0);

    copy_engine("adapter.py",
                {{"game.is_over()", "game.is_over() or max(map(max, game.rows)) >= 2048"}});
    EXPECT_THAT(fuzz(2, "--engine adapter.py").err, HasSubstr("--win 2048"));
    fuzz(0, "--engine adapter.py --win 2048", 200);
}

TEST_F(WholeGames, AWinThatHidesEveryLaterLossIsNoConvention_slow) {
    copy_engine("games.py", {{"table.is_over()", "table.is_over() and not table.has_won()"}});
    for (const std::string flag : {"", "--win 2048"})
        EXPECT_EQ(play(1, flag, 40).finding()["kind"], "wrong-game-over") << flag;
}

TEST_F(WholeGames, AStatusThatIsWonOrLostNamesTheFlagThatExcusesIt) {
    copy_engine();
    write_file(path("a.py"), R"(from table import Table
def move(board, direction):
    table = Table(board)
    table.turn(direction)
    won = table.has_won()
    return {"board": table.rows, "won": won, "game_over": table.is_over() and not won}
)");
    EXPECT_THAT(fuzz(2, "--engine a.py --spawns", 300).err, HasSubstr("--win 2048"));
    fuzz(0, "--engine a.py --spawns --win 2048", 300);
}

TEST_F(WholeGames, AConventionBesideAFaultIsNoFinding) {
    copy_engine("game.py", {{"tiles[at] += tiles.pop(at + 1)", "tiles[at] += tiles.pop()"}});
    write_file(path("a.py"), R"(from game import Game
def move(board, direction):
    game = Game(board)
    game.play(direction)
    return {"board": game.rows, "game_over": game.is_over() or 2048 in sum(game.rows, [])}
)");
    const Json findings = fuzz(1, "--engine a.py --no-watch", 200).json()["findings"];
    for (const Json& finding : findings) EXPECT_EQ(finding["kind"], "wrong-board");
}

TEST_F(WholeGames, AnEndThatOutlivesItsGameIsNoConvention) {
    copy_engine("games.py", {{"    return {**state(),",
                              "    play.over = getattr(play, 'over', False) or table.is_over()\n"
                              "    return {**state(), 'game_over': play.over,"}});
    const Ran ran = play(1, "--size 3", 100);
    EXPECT_EQ(ran.finding()["kind"], "wrong-game-over");
    EXPECT_EQ(ran.warnings(), "[]");
}

TEST_F(WholeGames, AnEngineMayResetItself) {
    copy_engine("games.py", {{"    return {**state(),",
                              "    if table.is_over():\n"
                              "        return {**new_game(3, 3), 'game_over': True}\n"
                              "    return {**state(),"}});
    play(0, "--size 3");
}

TEST_F(WholeGames, TheStatusAfterAMoveOnADeadBoardIsNotJudged) {
    copy_engine("adapter.py", {{"game.is_over()", "moved and game.is_over()"}});
    fuzz(0, "--engine adapter.py --size 2", 200);
}

TEST_F(WholeGames, AnAdaptersSlipsAreExplained) {
    copy_engine("adapter.py", {{"\"game_over\"", "\"gameOver\""}});
    EXPECT_THAT(fuzz(0, "--engine adapter.py").warnings(), HasSubstr("gameOver"));
    EXPECT_THAT(fuzz(2, "--engine adapter.py --games").err, HasSubstr("new_game"));
    EXPECT_THAT(fuzz(2, "--engine games.py").err, HasSubstr("add --games"));
    copy_engine("games.py", {{"table.score - before", "table.score"}});
    EXPECT_THAT(play(2).err, HasSubstr("the game's total"));
    copy_engine("game.py", {{"before = self.rows", "raise NotImplementedError"}});
    EXPECT_THAT(fuzz(2, "--engine adapter.py").err,
                testing::AllOf(HasSubstr("adapter error"), HasSubstr("unfinished stub")));
}

TEST_F(WholeGames, ARectangleExposesMixedUpSides_slow) {
    copy_engine("game.py", {{"[0] * (len(row)", "[0] * (len(self.rows)"}});
    fuzz(0, "--engine adapter.py --size 2-8");
    expect_status(1, fuzz(1, "--engine adapter.py --size 2x5").finding()["again"]);
    copy_engine("games.py", {{"start(rows, columns)", "start(columns, rows)"}});
    EXPECT_THAT(play(1, "--size 4x5", 2).out, HasSubstr("4 rows with 5"));
    EXPECT_THAT(
        fuzz(2, "--size 4x5 --engine $E/bitboard/adapter.cpp -- $E/bitboard/bitboard.cpp").err,
        HasSubstr("only one size"));
}

TEST_F(WholeGames, AFunctionThatMergesOneLineIsAnAdapter_slow) {
    fuzz(0, "--engine $E/python/one_line.py --size 3x6");
    fuzz(0, "--engine $E/java/Adapter.java --size 3x6");
    write_file(path("line.c"), R"(#include <fuzz2048/engine.h>
        void fuzz2048_merge(uint64_t* line, int length) {
            for (int pass = 0; pass < length * length; ++pass)
                for (int at = 1; at < length; ++at)
                    if (line[at - 1] == 0 || line[at - 1] == line[at]) line[at - 1] += line[at], line[at] = 0;
        })");
    EXPECT_EQ(fuzz(1, "--engine line.c --size 2x5").finding()["kind"], "wrong-board");
}

TEST_F(WholeGames, AnEngineThatOnlyGccBuildsRunsWithoutCoverage) {
    write_file(path("adapter.cpp"),
               "#ifdef __clang__\n#error\n#endif\n" + example("engines/bitboard/adapter.cpp"));
    const Ran ran = expect_status(
        0,
        "E=$EXAMPLES/engines/bitboard; export LD_PRELOAD=\"$LD_PRELOAD libm.so.6\"; "
        "CXX=g++ fuzz2048 fuzz --runs 300 --engine adapter.cpp -- $E/bitboard.cpp -I $E");
    EXPECT_THAT(ran.out, HasSubstr("no coverage guided the search"));
}

class ProtocolExample : public WholeGames, public testing::WithParamInterface<std::string> {};

TEST_P(ProtocolExample, ServesMovesAndGames) {
    const std::string source = "$EXAMPLES/engines/protocol/engine.";
    const bool is_rust = GetParam() == "rustc";
    if (run("command -v " + GetParam()).status != 0) GTEST_SKIP() << "it is not installed";
    expect_status(0, is_rust
                         ? fmt::format("HOME={} rustc {}rs", shell_word(setting({"HOME"})), source)
                         : "GOCACHE=$PWD/cache go build " + source + "go");
    fuzz(0, "--engine-cmd ./engine --size 1-5");
    fuzz(0, "--engine-cmd ./engine --size 3x5 --games --fours 0.1", 8);
}

INSTANTIATE_TEST_SUITE_P(WholeGames, ProtocolExample, testing::Values("rustc", "go"),
                         [](const auto& info) {
                             return info.param + (info.param == "go" ? "_slow" : "");
                         });

TEST_F(WholeGames, OneAdapterOverAFolderGivesTheClassTable) {
    write_file(path("adapter.py"),
               example("engines/python/adapter.py", {{"from game", "from submission"}}));
    write_file(path("class/right.py"), example("engines/python/game.py"));
    write_file(
        path("class/wrong/mine.py"),
        example("engines/python/game.py", {{"self.score += points", "self.score = points"}}));
    write_file(path("class/broken.py"), "def (\n");
    const Ran ran =
        run("fuzz2048 fuzz --engine adapter.py --submissions class $CLASS --runs 50 --json");
    std::map<std::string, Json> rows;
    for (std::string_view line : lines_of(ran.out)) {
        const Json row = Json::parse(line);
        rows[row["verdict"]] = row;
    }
    EXPECT_THAT(text_of(rows["pass"]["subject"]), HasSubstr("right.py"));
    EXPECT_THAT(text_of(rows["error"]["message"]), HasSubstr("loaded: SyntaxError"));
    EXPECT_EQ(rows["fail"]["findings"][0]["fault"], "one-merge-scored");
    expect_status(1, rows["fail"]["findings"][0]["again"]);
}

class Environments : public WholeGames {
  protected:
    Ran survey(int status, const Edits& edits, const std::string& flags = "") const {
        copy_engine("environment.py", edits);
        return fuzz(status, "--gym environment:Environment " + flags, 8);
    }

    std::string notes_on(const Edits& edits) const {
        return dump(survey(0, edits).json()["notes"]);
    }

    static constexpr const char* kExponent = "max(tile.bit_length() - 1, 0)";
};

TEST_F(Environments, ItSaysWhatItWorkedOut) {
    EXPECT_THAT(notes_on({}),
                testing::AllOf(HasSubstr("up, right, down, left"), HasSubstr("exponents"),
                               HasSubstr("is an action mask"), HasSubstr("reward is the score")));
    EXPECT_THAT(notes_on({{kExponent, "tile"}, {"start(4, 4)", "start(3, 5)"}}),
                HasSubstr("3 x 5 board, encoded as values"));
    EXPECT_THAT(notes_on({{kExponent, "[tile == (1 << plane & ~1) for plane in range(16)]"},
                          {"reward = self.table.score - before", "reward = 1"}}),
                testing::AllOf(HasSubstr("one-hot"), HasSubstr("is not the score")));
    EXPECT_THAT(
        notes_on({{"        return self.observation(), reward",
                   "        is_over and self.reset()\n        return self.observation(), reward"}}),
        HasSubstr("resets itself"));
}

TEST_F(Environments, AWrongMaskIsAFindingAndAnAmbiguityNamesItsFlag_slow) {
    const Json finding =
        survey(1, {{"way in legal", "way in legal or not all(map(all, self.table.rows))"}})
            .finding();
    EXPECT_EQ(finding["kind"], "wrong-legal");
    expect_status(1, finding["again"]);

    const Edits capped{{"self.table.score - before", "min(self.table.score - before, 16)"}};
    EXPECT_THAT(survey(2, capped).err,
                testing::AllOf(HasSubstr("--reward other"), HasSubstr("->")));
    survey(0, capped, "--reward other");
    EXPECT_EQ(survey(1, capped, "--reward score").finding()["kind"], "wrong-score");

    const Edits strict{
        {"self.table.turn(ACTIONS[action])", "moved = self.table.turn(ACTIONS[action])"},
        {"= self.table.is_over()", "= self.table.is_over() or not moved"}};
    EXPECT_THAT(survey(2, strict).err, HasSubstr("--illegal-ends"));
    survey(0, strict, "--illegal-ends");
}

TEST_F(Environments, AOneInAMaskMeansValidAndTheOutermostMaskCounts_slow) {
    EXPECT_EQ(survey(1, {{"way in legal", "way not in legal"}}).finding()["kind"], "wrong-legal");
    const std::string wrapper = R"(from environment import Environment
class Space:
    n, start = 4, 1
class Turned:
    action_space = Space()
    def __init__(self):
        self.env = self.unwrapped = Environment()
        self.reset = self.env.reset
    def step(self, action):
        return self.env.step(4 - action)
    def action_masks(self):
        return self.env.info()["action_mask"]@
)";
    copy_engine();
    write_file(path("a.py"), replaced(wrapper, "@", "[::-1]"));
    EXPECT_THAT(dump(fuzz(0, "--gym a.py:Turned", 8).json()["checked"]), HasSubstr("legal"));
    write_file(path("a.py"), replaced(wrapper, "@", ""));
    EXPECT_EQ(fuzz(1, "--gym a.py:Turned", 8).finding()["kind"], "wrong-legal");
}

TEST_F(Environments, TheBoardAfterAForbiddenActionThatEndsTheGameIsNotJudged) {
    survey(0,
           {{"self.table.turn(ACTIONS[action])",
             "moved = self.table.turn(ACTIONS[action])\n        if not moved: "
             "self.table.rows[0][0] = 4"},
            {"= self.table.is_over()", "= self.table.is_over() or not moved"}},
           "--illegal-ends");
}

TEST_F(Environments, BreachesOfGymnasiumsContractAreNamed) {
    copy_engine();
    write_file(path("a.py"), R"(from environment import Environment
class Space:
    def contains(self, rows):
        return max(map(max, rows)) < 5
class Careless(Environment):
    observation_space, buffer = Space(), []
    def observation(self):
        self.buffer[:] = super().observation()
        return self.buffer
    def reset(self, seed=None):
        return super().reset()
)");
    EXPECT_THAT(fuzz(0, "--gym a.py:Careless", 8).warnings(),
                testing::AllOf(HasSubstr("reset(seed"), HasSubstr("returned before"),
                               HasSubstr("is 32 lies outside")));
}

TEST_F(Environments, ResetGetsASeedOnlyIfItTakesOne) {
    copy_engine();
    write_file(path("a.py"), R"(from environment import Environment
class Keywords(Environment):
    def reset(self, **options):
        open("seeds", "a").write(str("seed" in options))
        return super().reset()
class Wrapper:
    def __init__(self):
        self.env = self.unwrapped = Keywords()
        self.step = self.env.step
    def reset(self):
        return self.env.reset()
class Sized(Environment):
    def __init__(self, side):
        pass
)");
    fuzz(0, "--gym a.py:Keywords", 2);
    EXPECT_THAT(read_file(path("seeds")), HasSubstr("True"));
    fuzz(0, "--gym a.py:Wrapper", 2);
    EXPECT_THAT(fuzz(2, "--gym a.py:Sized").err,
                testing::AllOf(HasSubstr("arguments"), Not(HasSubstr("Traceback"))));
}

TEST_F(Environments, AHangIsAFindingAndASlowFirstStepIsNot_slow) {
    const std::string step = "before = self.table.score";
    EXPECT_EQ(survey(1, {{step, step + "\n        while all(map(all, self.table.rows)): pass"}},
                     "--time-limit 0.3")
                  .finding()["kind"],
              "time-limit");
    survey(0, {{step, step + "\n        Environment.slept = hasattr(self, 'slept') or "
                             "__import__('time').sleep(1.5)"}});
}

TEST_F(Environments, OneThatCannotBePlayedIsToldWhatToDo) {
    EXPECT_THAT(survey(2, {{"class Environment:", "class Environment:\n    num_envs = 2"}}).err,
                HasSubstr("vector"));
    EXPECT_THAT(fuzz(2, "--gym environment:Missing").err,
                HasSubstr("no class or function Missing"));
    EXPECT_THAT(fuzz(2, "--gym missing:Game").err, HasSubstr("cannot be imported"));
    // Gym 0.21 takes no options, and an id needs no version.
    copy_engine();
    write_file(path("gym.py"),
               "from environment import Environment\ndef make(id): return Environment()\n");
    write_file(path("a.py"), "import gym\n");
    fuzz(0, "--gym a:Game", 8);
}

}  // namespace
}  // namespace fuzz2048
