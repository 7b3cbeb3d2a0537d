#include <set>

#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

class Engines : public CommandLine {
  protected:
    Ran fuzz(int status, const std::string& engine, const std::string& flags = "") const {
        return expect_status(
            status,
            fmt::format(
                "E=$EXAMPLES/engines; fuzz2048 fuzz --seed 1 --runs 300 --json --engine {} {}",
                engine, flags));
    }

    /// An adapter around the Python example: `play(board, direction)` gives the right rows.
    Ran fuzz_python(int status, const std::string& body, const std::string& flags = "") const {
        write_file(path("game.py"), example("engines/python/game.py"));
        write_file(
            path("mine.py"),
            "from game import Game\nstate = []\ndef play(board, direction):\n    game = "
            "Game(board)\n"
            "    game.play(direction)\n    return game.rows\ndef move(board, direction):\n    " +
                body + "\n");
        return fuzz(status, "mine.py", flags);
    }

    static std::multiset<std::string> causes_in(const Ran& ran) {
        std::multiset<std::string> causes;
        const Json json = ran.json();
        for (const Json& finding : json["findings"]) {
            causes.insert(text_of(finding["kind"]) + " " + text_of(finding["fault"]));
        }
        return causes;
    }
};

TEST_F(Engines, ABitboardPassesUnderLibFuzzerAndOverflowsAboveItsRange) {
    const Json json = fuzz(0, "$E/bitboard/adapter.cpp", "-- $E/bitboard/bitboard.cpp").json();
    EXPECT_EQ(json["checked"], Json::array({"board", "score", "moved"}));
    EXPECT_GT(json["figures"]["engine_edges"], 20);
    EXPECT_THAT(causes_in(fuzz(1, "$E/bitboard/adapter.cpp",
                               "--max-tile 65536 -- $E/bitboard/bitboard.cpp")),
                ElementsAre("wrong-board tile-overflow"));
}

TEST_F(Engines, ItsFaultyTwinIsNamedWithItsDirections) {
    const Ran ran = fuzz(1, "$E/bitboard/adapter.cpp", "-- $E/bitboard/bitboard.cpp -DFAULTY");
    EXPECT_THAT(causes_in(ran), ElementsAre("wrong-board far-pair-first"));
    EXPECT_EQ(ran.finding()["directions"], Json::array({"down", "right"}));
    EXPECT_EQ(ran.finding()["invariants"], Json::array({"wall-pair-first"}));
    expect_status(1, ran.finding()["again"]);
    expect_status(0, replaced(ran.finding()["again"], " -DFAULTY", ""));
}

TEST_F(Engines, WhatIsSetUpOnceIsNotMarkedAsSuspect) {
    write_file(path("lazy.py"), R"(doubles = None
def merge(line):
    global doubles
    tiles = []
    for tile in filter(None, line):
        if tiles and tiles[-1] == tile:
            if doubles is None:
                doubles = {2 ** power: 2 ** (power + 1) for power in range(64)}
            tiles[-1] = doubles[tile]
        else:
            tiles.append(tile)
    return tiles + [0] * (len(line) - len(tiles))
)");
    const Ran ran = expect_status(1, "fuzz2048 fuzz --engine lazy.py --runs 200");
    EXPECT_THAT(ran.out, AllOf(HasSubstr("8 | "), Not(testing::ContainsRegex("> +8 \\| "))));
}

TEST_F(Engines, CoverageLeadsToAMemoryErrorThatChanceWouldNotMeet) {
    write_file(path("engine.c"), R"(#include <fuzz2048/engine.h>
        #include <stdio.h>
        void slide(fuzz2048_turn* turn);
        int table[4];
        void fuzz2048_move(fuzz2048_turn* turn) {
            volatile uint64_t* c = turn->cells;
            puts("moving");
            if (c[0] == 8) if (c[5] == 64) if (c[10] == 2) if (c[15] == 512) if (c[3] == 32) table[c[0]] = 1;
            slide(turn);
        }
        int main(void) { return 0; })");
    write_file(path("slide.cpp"), example("engines/bitboard/adapter.cpp",
                                          {{"void fuzz2048_move", "extern \"C\" void slide"}}));
    const Json finding =
        expect_status(1,
                      "E=$EXAMPLES/engines/bitboard; fuzz2048 fuzz --engine engine.c --runs 400000 "
                      "--seed 1 --json -- slide.cpp $E/bitboard.cpp -I $E -std=c++17")
            .finding();
    EXPECT_EQ(finding["kind"], "undefined-behaviour");
    EXPECT_THAT(text_of(finding["detail"]), HasSubstr("engine.c:8"));
    EXPECT_THAT(text_of(finding["input"]),
                StartsWith("4\n8 0 0 32\n0 64 0 0\n0 0 2 0\n0 0 0 512\n"));
}

TEST_F(Engines, PythonAtManySizesAndEachDistinctFaultOnce) {
    EXPECT_EQ(fuzz(0, "$E/python/adapter.py", "--size 2-8").json()["checked"].size(), 4U);
    EXPECT_THAT(causes_in(fuzz(1, "$E/python/faulty.py")),
                ElementsAre("wrong-game-over full-board-over", "wrong-score one-merge-scored"));
}

TEST_F(Engines, JavaScriptThatSpawns) {
    fuzz(0, "$E/javascript/adapter.cjs", "--spawns");
    EXPECT_THAT(fuzz(2, "$E/javascript/adapter.cjs").err, HasSubstr("add --spawns"));
    const Ran ran = fuzz(1, "$E/javascript/faulty.mjs", "--spawns");
    EXPECT_THAT(causes_in(ran), ElementsAre("wrong-board merge-twice"));
    expect_status(1, ran.finding()["again"]);
}

TEST_F(Engines, AMistakenAdapterIsToldSo) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"return play(board, {'up': 'down', 'down': 'up'}.get(direction, direction))",
         "mixes up the directions: up moves down, down moves up"},
        {"return list(zip(*play([list(r) for r in zip(*board)], direction)))",
         "transposes the board"},
        {"return list(zip(*play(board, direction)))", "returns the board transposed"},
        {"return [[max(t.bit_length() - 1, 0) for t in r] for r in play(board, direction)]",
         "returns exponents"},
        {"return play([[max(t.bit_length() - 1, 0) for t in r] for r in board], direction)",
         "passes exponents"},
        {"return board", "never changes the board"},
        {"play(board, direction)", "None"},
        {"return (", "SyntaxError"},
    };
    for (const auto& mistake : mistakes) {
        EXPECT_THAT(fuzz_python(2, mistake.first).err,
                    testing::AllOf(HasSubstr("adapter error"), HasSubstr(mistake.second)));
    }
}

TEST_F(Engines, WhatAnAdapterCouldCauseIsAFailureOnceItIsTrusted) {
    const std::string swaps =
        "return play(board, {'left': 'right', 'right': 'left'}.get(direction, direction))";
    EXPECT_THAT(fuzz_python(2, swaps).err,
                testing::ContainsRegex("fault of the game itself.*--trust-adapter.*\\+---"));
    const Json finding = fuzz_python(1, swaps, "--trust-adapter --no-watch").finding();
    expect_status(1, finding["again"]);

    write_file(path("game.py"), example("engines/python/game.py",
                                        {{"tiles[at] += tiles.pop", "tiles[at] *= tiles.pop"}}));
    write_file(path("a.py"), example("engines/python/one_line.py"));
    EXPECT_THAT(text_of(fuzz(1, "a.py", "--no-watch").finding()["actual"]), HasSubstr("16"));
}

TEST_F(Engines, ModulesNeedNoPackageFileAndAFailedImportIsNodesOwnError) {
    write_file(path("game.js"), "export const same = (line) => line;\n");
    write_file(path("a.js"), "import {same} from './game.js';\nexport const merge = same;\n");
    EXPECT_THAT(fuzz(2, "a.js").err, HasSubstr("never changes the board"));
    write_file(path("a.js"), "import {other} from './game.js';\nexport const merge = other;\n");
    EXPECT_THAT(fuzz(2, "a.js").err,
                testing::AllOf(HasSubstr("export named 'other'"), Not(HasSubstr("base64"))));
}

TEST_F(Engines, AFileThatALoaderRewritesHasNoLines) {
    write_file(path("game.txt"), example("engines/javascript/game.cjs"));
    write_file(path("a.cjs"), R"(require.extensions['.txt'] = (module, file) =>
    module._compile(require('fs').readFileSync(file, 'utf8').replace(/^ +/gm, ''), file);
)" + example("engines/javascript/adapter.cjs", {{"game.cjs", "game.txt"}}));
    const Json coverage = fuzz(0, "a.cjs", "--spawns --coverage").json()["coverage"];
    ASSERT_EQ(coverage.size(), 1U) << coverage;
    EXPECT_EQ(coverage[0]["file"], "a.cjs");
}

TEST_F(Engines, ACommandThatReportsAnErrorIsNotStartedAgain) {
    write_file(path("game.py"), example("engines/python/game.py"));
    write_file(path("serve.py"), R"(import sys
from game import Game
open("starts", "a").write("x")
for line in sys.stdin:
    way, n, *cells = line.split()
    game = Game([list(map(int, cells[r * 2:r * 2 + 2])) for r in range(2)])
    game.play(way)
    print(*(["@error no"] if way == "down" else ["@board", *sum(game.rows, [])]), flush=True)
)");
    expect_status(1, "fuzz2048 fuzz --runs 100 --size 2 --jobs 1 --engine-cmd 'python3 serve.py'");
    EXPECT_LT(read_file(path("starts")).size(), 12U) << "a failure is confirmed in a new process";
}

TEST_F(Engines, PrintingIsHarmlessAndAnExceptionIsAFinding_slow) {
    fuzz_python(0, "print('@board 1', end=''); return play(board, direction)");
    const Ran ran = fuzz_python(1, "1 / (board[3][3] - 64); return play(board, direction)");
    EXPECT_THAT(causes_in(ran), ElementsAre("runtime-error null"));
    EXPECT_THAT(text_of(ran.finding()["detail"]), HasSubstr("mine.py\", line 8"));
    EXPECT_THAT(text_of(ran.finding()["input"]),
                StartsWith("4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 64\n"));
}

TEST_F(Engines, TwoExceptionsAreTwoFindings_slow) {
    const Ran ran = fuzz_python(1,
                                "tiles = [t for r in board for t in r if t]; 1 / (len(tiles) - 1); "
                                "16384 in tiles and {}[0]; return play(board, direction)");
    EXPECT_THAT(text_of(ran.finding(0)["detail"]), StartsWith("ZeroDivisionError"));
    EXPECT_THAT(text_of(ran.finding(1)["detail"]), StartsWith("KeyError"));
    EXPECT_EQ(files_in(path("fuzz2048-out/findings")).size(), 6U);
}

TEST_F(Engines, StateLeftByAMoveShowsAsTwoMoves_slow) {
    const Json finding = fuzz_python(1,
                                     "state.append(board[0][0]); return board if state[-2:-1] == "
                                     "[64] else play(board, direction)")
                             .finding();
    EXPECT_EQ(weight_of(load_finding(path(finding["path"])).questions), std::tuple(2U, 8, 2, 66U));
    expect_status(1, finding["again"]);
}

TEST_F(Engines, AHangOnlyAfterManyMovesIsStillAFinding_slow) {
    const Ran ran = fuzz_python(1,
                                "state.append(0); len(state) > 200 and "
                                "__import__('time').sleep(999); return play(board, direction)",
                                "--time-limit 0.2 --jobs 1");
    EXPECT_THAT(causes_in(ran), ElementsAre("time-limit null"));
    EXPECT_THAT(text_of(ran.finding()["again"]), HasSubstr("--time-limit 0.2"));
    expect_refusal("echo '(' >> mine.py; " + text_of(ran.finding()["again"]), "adapter error");
}

TEST_F(Engines, ACommandIsRestartedWhenItDiesOrHangs_slow) {
    write_file(path("game.py"), example("engines/python/game.py"));
    write_file(path("serve.py"), R"(import os, sys, time
from game import Game
for line in sys.stdin:
    way, n, *cells = line.split()
    if cells[0] == sys.argv[2]:
        os.abort() if sys.argv[1] == "die" else time.sleep(1000)
    game = Game([list(map(int, cells[r * 2:r * 2 + 2])) for r in range(2)])
    game.play(way)
    print("thinking\n@board", *sum(game.rows, []), f"score={game.score}", flush=True)
)");
    const std::string command =
        "fuzz2048 fuzz --seed 1 --runs 40 --size 2 --max-tile 64 --json --engine-cmd ";
    expect_status(0, command + "'python3 serve.py die never'");
    EXPECT_THAT(causes_in(expect_status(1, command + "'exec python3 serve.py die 64'")),
                ElementsAre("runtime-error null"));
    EXPECT_THAT(
        causes_in(expect_status(1, command + "'python3 serve.py hang 64' --time-limit 0.3")),
        ElementsAre("time-limit null"));
}

}  // namespace
}  // namespace fuzz2048
