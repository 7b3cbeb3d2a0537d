// Programs written in many ways, each with one marked fault, and what is seen in them.
#include "board/reader.h"
#include "oracle/spec.h"
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

Words watched_files() {
    Words names;
    for (const Path& file : files_in(in_source("tests/watched"))) names.push_back(file.filename());
    return names;
}

/// The line and the kind in the program's comment `fault: KIND`.
std::pair<int, std::string> mark_in(const std::string& source) {
    const std::size_t at = source.find(" fault: ") + 8;
    return {1 + std::count(source.begin(), source.begin() + at, '\n'),
            source.substr(at, source.find('\n', at) - at)};
}

Board board_of(const Json& text) {
    return read_boards(text.get<std::string>(), "a sighting").front().board;
}

class Marked : public CommandLine, public testing::WithParamInterface<std::string> {};

TEST_P(Marked, FaultIsSeenAtItsLine) {
    const std::string source = read_file(in_source("tests/watched") / GetParam());
    const auto [line, kind] = mark_in(source);
    const Json seen = check(1, GetParam(), source, "--time 20").finding().at("seen");
    ASSERT_EQ(seen.size(), 1) << seen;
    EXPECT_EQ(seen[0].at("what"), kind);
    EXPECT_LE(std::abs(seen[0].at("line").get<int>() - line), 3) << seen;
    const int from = seen[0].at("from");
    EXPECT_LT(seen[0].at("to").get<int>() - from, 25);
    EXPECT_EQ(seen[0].at("source").at(0), lines_of(source).at(from - 1));
    if (kind != "wrong-move") return;
    const Board before = board_of(seen[0].at("before"));
    const Direction direction = direction_named(text_of(seen[0].at("direction"))).value();
    EXPECT_LE(before.tile_count(), 3);
    EXPECT_EQ(board_of(seen[0].at("expected")), spec::moved(before, direction));
    EXPECT_NE(seen[0].at("actual"), seen[0].at("expected"));
}

INSTANTIATE_TEST_SUITE_P(Ways, Marked, testing::ValuesIn(watched_files()),
                         [](const auto& info) { return replaced(info.param, ".", "_"); });

using Watching = CommandLine;

TEST_F(Watching, QuotesTheLineBelowTheVerdictAndKeepsItForRepro) {
    const std::string out =
        expect_status(1,
                      "cp $EXAMPLES/wrong/swapped_index.cpp a.cpp; fuzz2048 check a.cpp --runs 30")
            .out;
    EXPECT_THAT(
        out,
        testing::ContainsRegex(
            "^FAIL.*smallest board.*Seen in push_columns\\(\\).*> 33 \\| +next\\[c\\]\\[w\\]"));
    EXPECT_THAT(out, Not(HasSubstr("A best sequence")));
    EXPECT_EQ(expect_status(1, "fuzz2048 repro fuzz2048-out/findings a.cpp --json")
                  .finding()
                  .at("seen")
                  .at(0)
                  .at("line"),
              33);
    Words damage;
    const Sighting stored = load_findings(path("fuzz2048-out"), damage).at(0).diagnosis.seen.at(0);
    EXPECT_EQ(stored.place.line, 33);
    EXPECT_EQ(stored.strokes.back().board, stored.actual);
    EXPECT_THAT(
        expect_status(1, "fuzz2048 check a.cpp --runs 30 --no-watch --json").finding().at("seen"),
        IsEmpty());
}

TEST_F(Watching, ListsSeveralFaultsInTheOrderOfMendingAndInTheClassTable) {
    const std::string source =
        example("right/four_ways.c", {{"a[bottom--][c] = v * 2;", "a[bottom--][c] = v * 4;"},
                                      {"int saved[20][20];", "static int saved[20][20];"}});
    const Json seen = check(1, "two.c", source).finding().at("seen");
    ASSERT_EQ(seen.size(), 2) << seen;
    EXPECT_EQ(seen[0].at("direction"), "down");
    EXPECT_EQ(seen[0].at("line"), 34);
    EXPECT_EQ(seen[1].at("what"), "not-restored");
    EXPECT_THAT(expect_status(1, "fuzz2048 check two.c $EXAMPLES/right/rotate.c --runs 12").out,
                HasSubstr("wrong-move at line 34 in down(); not-restored at line 81 in go()"));
}

/// Through its answers alone, this looks just like a direction that is never tried.
TEST_F(Watching, WhatWasSeenOverrulesAGuessedName) {
    const Json finding =
        check(1, "a.c", example("right/four_ways.c", {{"a[bottom][c] == 0", "a[bottom][c] >= 0"}}),
              "--runs 70")
            .finding();
    EXPECT_EQ(finding.at("seen").at(0).at("what"), "wrong-move");
    EXPECT_NE(finding.at("fault"), "direction-missing");
}

TEST_F(Watching, ShowsTheMoveUnderWayAtACrash) {
    const std::string source =
        example("right/four_ways.c", {{"a[r][last--] = v * 2;", "*(volatile int*)0 = v;"}});
    const Json seen = check(1, "a.c", source).finding().at("seen").at(0);
    EXPECT_EQ(seen.at("what"), "crash");
    EXPECT_EQ(seen.at("line"), 68);
    EXPECT_EQ(seen.at("function"), "right");
    EXPECT_GE(board_of(seen.at("before")).tile_count(), 2);
    EXPECT_THAT(text_of(seen.at("direction")), testing::AnyOf("right", "null"));
}

TEST_F(Watching, PointsAtALoopBoundACountAndASampleLeftInTheSource) {
    const auto line_after = [&](const std::string& right, const std::string& wrong) {
        return check(1, "a.c", example("right/four_ways.c", {{right, wrong}}), "--runs 70")
            .finding()
            .at("seen")
            .at(0)
            .at("line");
    };
    EXPECT_EQ(line_after("int c = 0; c < n; c++) {\n        int top",
                         "int c = 1; c < n; c++) {\n        int top"),
              8);
    EXPECT_EQ(line_after("go(0);", "go(1);"), 96);
    const std::string own =
        "import io, sys\nsys.stdin = io.StringIO('3\\n2 2 2\\n4 4 4\\n8 8 8')\n";
    const Json seen =
        check(1, "a.py", own + example("right/solution.py")).finding().at("seen").at(0);
    EXPECT_EQ(seen.at("what"), "wrong-input");
    EXPECT_EQ(seen.at("line"), 2);
}

TEST_F(Watching, IsNotMisledByUnsetTablesOrByChance) {
    const auto seen_in = [&](const std::string& file, const char* right, const char* wrong) {
        return check(1, "a.c", example("right/" + file, {{right, wrong}}), "--runs 40 --time 3")
            .finding()
            .at("seen")
            .at(0);
    };
    // The table `saved` is in sight before it is set.
    EXPECT_EQ(
        seen_in("four_ways.c", "c < n; c++)\n            if", "c < n - 1; c++)\n            if")
            .at("line"),
        79);
    // Some of these moves pass through the input again.
    EXPECT_EQ(seen_in("stepping.c", "x >= 0", "x > 0").at("what"), "wrong-move");
    // No line slides, so the loop over the lines is not to blame.
    EXPECT_EQ(seen_in("rotate.c", "tile == 0", "tile == 1").at("line"), 28);
    EXPECT_EQ(seen_in("rotate.c", "(grid, 0)", "(grid, -1)").at("line"), 55);
    EXPECT_EQ(seen_in("three_passes.c", "[kept++] = 0", "[kept++] = 1").at("line"), 11);
}

/// On the smallest board all four moves give one board, as if a call moved before it branched.
TEST_F(Watching, BlamesTheLoopThatTriesADirectionTwice) {
    const std::string source = example("right/solution.cpp", {{"way / 2 == 1", "way % 2 == 1"}});
    EXPECT_EQ(check(1, "a.cpp", source, "--runs 40").finding().at("seen").at(0).at("line"), 30);
    const std::string unturned = example("right/rotate.c", {{"grid = turn(grid);", ""}});
    EXPECT_EQ(check(1, "a.c", unturned, "--runs 40").finding().at("seen").at(0).at("line"), 43);
}

TEST_F(Watching, BlamesThePythonErrorThatWasNotCaught) {
    const std::string caught =
        "for _ in range(9):\n    try:\n        [][0]\n    except IndexError:\n        pass\n";
    EXPECT_EQ(check(1, "a.py", caught + "[][1]\n").finding().at("seen").at(0).at("line"), 6);
    EXPECT_EQ(check(1, "b.py", "def f(d):\n    return f(d + 1)\nf(0)\n")
                  .finding()
                  .at("seen")
                  .at(0)
                  .at("what"),
              "crash");
}

TEST_F(Watching, FindsTheLineOfAOneMoveProgram) {
    const Json seen = check(1, "a.py", R"(rows = [list(map(int, input().split())) for _ in range(4)]
way = int(input())
for _ in range(way):
    rows = [list(row) for row in zip(*rows)][::-1]
for row in rows:
    wall = 0
    for at in range(1, 4):
        tile, row[at] = row[at], 0
        if tile and row[wall] == tile:
            row[wall + 1] = 2 * tile
            wall += 1
        elif tile:
            wall += row[wall] != 0
            row[wall] = tile
for _ in range(-way % 4):
    rows = [list(row) for row in zip(*rows)][::-1]
for row in rows:
    print(*row)
)",
                            "--problem kattis-2048 --runs 20")
                          .finding()
                          .at("seen")
                          .at(0);
    EXPECT_EQ(seen.at("what"), "wrong-move");
    EXPECT_EQ(seen.at("line"), 10);
}

TEST_F(Watching, FollowsTheTenMoveProblem) {
    const std::string source = example(
        "right/four_ways.c", {{"moves >= 5", "moves >= 10"},
                              {"go(moves + 1);", "if (memcmp(a, saved, sizeof a)) go(moves + 1);"},
                              {"a[r][first++] = v * 2;", "a[r][first++] = v * 4;"}});
    const Json seen = check(1, "a.c", source, "--problem boj-12094 --time-limit 10 --time 20")
                          .finding()
                          .at("seen")
                          .at(0);
    EXPECT_EQ(seen.at("line"), 51);
    EXPECT_EQ(seen.at("direction"), "left");
}

TEST_F(Watching, SaysWhyNothingIsShownAndDrawsNoRoute) {
    const std::string out = expect_status(1, "fuzz2048 check --cmd 'echo 2' --runs 12").out;
    EXPECT_THAT(out, HasSubstr("No line can be shown, because a command or an executable"));
    EXPECT_THAT(out, Not(HasSubstr("1. ")));
    const Json finding = check(1, "a.py", "input()\nprint(2)\n").finding();
    EXPECT_THAT(finding.at("seen"), IsEmpty());
    EXPECT_THAT(text_of(finding.at("unseen")), HasSubstr("no variable"));
}

TEST_F(Watching, NamesTheMissingPackageAndStillGivesTheFinding) {
    const Ran ran =
        expect_status(1, R"(mkdir -p own/bin own/libexec/fuzz2048; cp $BUILD/bin/fuzz2048 own/bin
        cp -r $BUILD/libexec/fuzz2048/{runners,fuzz2048-warden} own/libexec/fuzz2048
        own/bin/fuzz2048 check $EXAMPLES/wrong/swapped_index.cpp --runs 30 --json)");
    EXPECT_THAT(text_of(ran.finding().at("unseen")), HasSubstr("libdw-dev"));
}

TEST_F(Watching, ATerminalGetsTheVerdictAndTheBoardOnce) {
    const std::string out =
        run(R"(python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' fuzz2048 check $EXAMPLES/wrong/swapped_index.cpp --runs 30)")
            .out;
    EXPECT_THAT(out, testing::ContainsRegex("FAIL.*smallest board.*Seen in"));
    EXPECT_EQ(out.find("smallest board"), out.rfind("smallest board"));
}

/// Each phase alone gives boards that no move gives.
TEST_F(Watching, DoesNotTakeThePhasesOfAMoveForMoves) {
    const Json seen = check(1, "a.py", R"(import itertools
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
def slide(rows):
    return [sorted(row, key=lambda tile: tile == 0) for row in rows]
def merge(rows):
    rows = [row[:] for row in rows]
    for row in rows:
        for at in range(n - 1):
            if row[at] == row[at + 1]:
                row[at], row[at + 1] = 2 * row[at], 0
    return rows
best = 0
for turns in itertools.product(range(4), repeat=4):
    board = start
    for count in turns:
        for _ in range(count):
            board = [list(row) for row in zip(*board[::-1])]
        board = slide(board)
        board = merge(board)
        board = slide(board)
    best = max(best, max(map(max, board)))
print(best)
)")
                          .finding()
                          .at("seen");
    ASSERT_EQ(seen.size(), 1) << seen;
    EXPECT_EQ(seen[0].at("what"), "lost-route");
}

/// On a full board, a list of tiles with their places looks like a flat board.
TEST_F(Watching, ClaimsNothingOfASearchThatItCouldNotFollow) {
    const Json finding = check(1, "a.py", R"(n = int(input())
def tiles_of(rows):
    return [(r, c, v) for r, row in enumerate(rows) for c, v in enumerate(row) if v]
def pushed(tiles, way):
    out = []
    for line in range(n):
        own = [t[2] for t in sorted(tiles, reverse=way > 1) if t[way % 2] == line]
        at = 0
        while own:
            v = own.pop(0)
            if v in own:
                own.remove(v)
                v *= 2
            place = n - 1 - at if way > 1 else at
            out.append((place, line, v) if way % 2 else (line, place, v))
            at += 1
    return sorted(out)
def search(tiles, left):
    if left == 0:
        return max(t[2] for t in tiles)
    best = 0
    for way in range(4):
        best = max(best, search(pushed(tiles, way), left - 1))
    return best
print(search(tiles_of([list(map(int, input().split())) for _ in range(n)]), 5))
)")
                             .finding();
    EXPECT_THAT(finding.at("seen"), IsEmpty());
    EXPECT_THAT(text_of(finding.at("unseen")), HasSubstr("could not be followed"));
}

TEST_F(Watching, QuotedSourceStaysText) {
    write_file(path("a.cpp"), example("wrong/swapped_index.cpp",
                                      {{"next[c][w] = last * 2;",
                                        "next[c][w] = last * 2;  // </pre><script>\x1b[2J]]>"}}));
    const Ran ran = expect_status(1, "fuzz2048 check a.cpp --runs 30 --html a.html --junit a.xml");
    EXPECT_THAT(ran.out, Not(HasSubstr("\x1b")));
    for (const char* report : {"a.html", "a.xml"}) {
        EXPECT_THAT(read_file(path(report)), HasSubstr("&lt;/pre&gt;&lt;script&gt;"));
        EXPECT_THAT(read_file(path(report)), Not(HasSubstr("\x1b")));
    }
}

}  // namespace
}  // namespace fuzz2048
