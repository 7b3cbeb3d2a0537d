// What a report says first, what it draws, and what it keeps for --verbose.
#include "oracle/spec.h"
#include "tests/end_to_end/command_line.h"
#include "tool/read/boards/reader.h"

namespace fuzz2048 {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

class Story : public CommandLine {
  protected:
    std::string report(const std::string& name, const std::string& source,
                       const std::string& flags = "--runs 70") const {
        write_file(path(name), source);
        return expect_status(1, fmt::format("fuzz2048 check {} {}", name, flags)).out;
    }

    /// The engine has the example's rules, and then these lines.
    std::string report_on_engine(const std::string& lines, const std::string& flags) const {
        write_file(path("game.py"), example("engines/python/game.py"));
        write_file(path("a.py"), "import random\nfrom game import Game\n" + lines);
        return expect_status(1, "fuzz2048 fuzz --engine a.py " + flags).out;
    }
};

TEST_F(Story, TheAnswerComesFirstAndThePictureLeadsFromTheSmallestBoard) {
    const std::string out = report("a.py", example("wrong/far_pair_right.py"));
    const auto lines = lines_of(out);
    EXPECT_THAT(lines.at(2), HasSubstr("Your move right merges the wrong pair; of three"));
    EXPECT_THAT(lines.at(3),
                HasSubstr("at the wall that the tiles move toward.  (far-pair-first)"));
    EXPECT_THAT(std::string(lines.at(5)),
                ContainsRegex("smallest board +after up +then right: the rules +your program"));
    EXPECT_LE(lines.size(), 30);
    const auto drawn = read_boards(out, "the report");
    ASSERT_EQ(drawn.size(), 4);
    EXPECT_EQ(drawn[1].board, spec::moved(drawn[0].board, Direction::Up));
    EXPECT_EQ(drawn[2].board, spec::moved(drawn[1].board, Direction::Right));
    EXPECT_THAT(out, Not(HasSubstr("Evidence")));
}

TEST_F(Story, AStaleStartIsShownOnTheFailingBoardWithAHintInItsLanguage) {
    EXPECT_THAT(report("a.py", example("wrong/shallow_copy.py")),
                AllOf(HasSubstr("row[:] for row in"), Not(HasSubstr("another board"))));
    EXPECT_THAT(report("a.c", example("right/four_ways.c",
                                      {{"int saved[20][20];", "static int saved[20][20];"}})),
                AllOf(ContainsRegex("smallest board.*but a later branch starts from"),
                      Not(HasSubstr("row[:]")), Not(HasSubstr("another board"))));
}

TEST_F(Story, AWrongTurnOfTheBoardIsNotLaidToTheOneDirectionThatIsRight) {
    const std::string source =
        R"(const [[n], ...start] = require('fs').readFileSync(0, 'utf8').trim().split('\n').map((line) => line.split(' ').map(Number));
let board;
function turn() {
    const old = [...board];
    for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) board[i][j] = old[n - 1 - j][i];
}
function tilt(turns) {
    while (turns--) turn();
    for (let i = 0; i < n; i++) {
        const tiles = board[i].filter(Boolean);
        board[i] = board[i].map(() => tiles[0] && tiles[0] === tiles[1] ? tiles.shift() + tiles.shift() : tiles.shift() || 0);
    }
}
let largest = 0;
for (let route = 0; route < 1024; route++) {
    board = start.map((row) => [...row]);
    for (let move = 0; move < 5; move++) {
        tilt(route >> 2 * move & 3);
    }
    largest = Math.max(largest, ...board.flat());
}
console.log(largest);
)";
    EXPECT_THAT(report("a.js", source), HasSubstr("If it is meant to go left"));
}

TEST_F(Story, EachOtherFaultGetsOneLineUnlessVerbose) {
    const std::string source =
        example("right/four_ways.c", {{"a[bottom--][c] = v * 2;", "a[bottom--][c] = v * 4;"},
                                      {"printf(", "answer *= n > 1; puts(\"hi\"); printf("}});
    const std::string brief = report("a.c", source);
    EXPECT_THAT(
        brief,
        ContainsRegex("Also wrong, on another board: move down [^\n]*lines [0-9]+-[0-9]+[^\n]*\n"
                      "  Also wrong: it prints other lines[^\n]*--verbose shows these.\n  Again:"));
    EXPECT_THAT(brief, Not(HasSubstr("v * 4")));
    EXPECT_THAT(report("a.c", source, "--runs 70 --verbose"),
                ContainsRegex("so here is another:.*v \\* 4.*FAIL  a.c prints other lines"));
}

TEST_F(Story, ALongListingKeepsItsTellingLines) {
    std::string padding;
    for (int line = 0; line < 80; ++line) padding += "spare++;\n";
    const std::string source =
        "int spare;\n" +
        example("right/four_ways.c",
                {{"a[bottom--][c] = v * 2;", '{' + padding + "a[bottom--][c] = v * 4;}"}});
    const std::string brief = report("a.c", source);
    EXPECT_LE(lines_of(brief).size(), 56);
    EXPECT_THAT(brief, AllOf(HasSubstr("v * 4"), HasSubstr("more lines, which --verbose lists")));
    EXPECT_GT(lines_of(report("a.c", source, "--runs 70 --verbose")).size(), 100);
}

TEST_F(Story, AnEndlessLoopIsTheLoopThatWasNeverLeft) {
    const std::string source =
        example("right/four_ways.c", {{"go(0);", "while (n > 0) {\ngo(5);\n}"}});
    EXPECT_THAT(report("a.c", source, "--runs 1 --time-limit 0.1"),
                ContainsRegex("The loop at line 96 was never left.*96 \\| +while \\(n > "
                              "0\\)[^\n]*never left\n[^\n]*go\\(5\\);\n\n"));
}

TEST_F(Story, SaysWhichTilesStillMerge_slow) {
    EXPECT_THAT(
        report("a.py",
               example("wrong/far_pair_right.py",
                       {{"tiles[i] == tiles[i + 1]", "tiles[i] is tiles[i + 1]"},
                        {"pad(merge(row)[::-1])[::-1]", "pad(merge(row[::-1]))[::-1]"}}),
               ""),
        AllOf(HasSubstr("Tiles up to 256 merge, and larger ones never do"), HasSubstr("`is`")));
}

constexpr const char* kSpawningMove = R"(
def move(board, direction):
    game = Game(board)
    game.play(direction)
    rows = spoil(game.rows)
    free = [(r, c) for r in range(4) for c in range(4) if not rows[r][c]]
    if game.rows != board and free:
        r, c = random.choice(free)
        rows[r][c] = 4 if random.random() < 0.1 else 2
    pair = any(rows[r][c] in (rows[r + 1][c], rows[r][c + 1]) for r in range(3) for c in range(3))
    return {"board": rows, "game_over": all(map(all, rows)) and not pair}
)";

TEST_F(Story, AWrongGameOverMarksThePair) {
    const std::string out = report_on_engine(
        std::string("def spoil(rows): return rows") + kSpawningMove, "--spawns --runs 300");
    EXPECT_THAT(out, ContainsRegex(
                         "says the game is over.*\\[ *[0-9]+\\].*These two tiles can still merge"));
    EXPECT_THAT(out, Not(HasSubstr("--win")));
}

TEST_F(Story, AnEnginesFaultIsOneBlockWhateverItsDirections) {
    const std::string out = report_on_engine(
        std::string("def spoil(rows): return [[t * (t != 64) for t in row] for row in rows]") +
            kSpawningMove,
        "--spawns --runs 300 --trust-adapter");
    EXPECT_EQ(out.find("FAIL"), out.rfind("FAIL"));
    EXPECT_THAT(out, HasSubstr("wrong in the same way moving"));
}

TEST_F(Story, ANewTileIsDrawnAsNewBesideAWrongMove) {
    write_file(path("game.txt"),
               "2 2 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\nleft\n2 4 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n");
    EXPECT_THAT(expect_status(1, "fuzz2048 audit game.txt --spawns").out,
                ContainsRegex("merges the wrong pair.*\\(2\\)\\|.*row 4, column 4 is the new one"));
}

TEST_F(Story, AClassTableHasWordsAndMarks) {
    write_file(path("short.c"), example("right/four_ways.c", {{"moves >= 5", "moves >= 4"}}));
    const std::string command = "fuzz2048 check $CLASS short.c $EXAMPLES/right/rotate.c";
    EXPECT_THAT(
        expect_status(1, command).out,
        ContainsRegex("\nFAIL  short.c +[0-9]+/[0-9]+  Likely: The search stops one move early"));
}

}  // namespace
}  // namespace fuzz2048
