// Programs written in many ways, each with one marked fault, and what is seen in them.
#include "oracle/spec.h"
#include "tests/end_to_end/command_line.h"
#include "tool/jobs/program/tested_program.h"
#include "tool/read/boards/reader.h"
#include "tool/watch/watch.h"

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

std::vector<int> ran_in(const Json& seen) {
    return seen.at("ran");
}

class Watching : public CommandLine {
    bool watches() const override { return true; }
};

class Marked : public Watching, public testing::WithParamInterface<std::string> {};

TEST_P(Marked, FaultIsListed) {
    const std::string source = read_file(in_source("tests/watched") / GetParam());
    const auto [line, kind] = mark_in(source);
    const Json finding = check(1, GetParam(), source, "--time 20").finding();
    const Json& all = finding.at("seen");
    ASSERT_THAT(all, Not(IsEmpty()));
    for (const Json& seen : all) EXPECT_EQ(seen.at("what"), kind);
    const Json& seen = all[0];
    EXPECT_THAT(ran_in(seen),
                testing::Contains(testing::AllOf(testing::Ge(line - 1), testing::Le(line + 1))));
    EXPECT_THAT(ran_in(seen), testing::Contains(seen.at("line").get<int>()));
    EXPECT_LE(ran_in(seen).size(), 40);
    // A listing of the whole program would hold any fault.
    const auto lines = lines_of(source);
    const auto code_lines = std::count_if(lines.begin(), lines.end(), [](std::string_view text) {
        return text.find_first_not_of("{}; ") != std::string_view::npos;
    });
    EXPECT_LE(ran_in(seen).size(), code_lines * 3 / 4) << code_lines;
    EXPECT_EQ(seen.at("source").at(0), lines_of(source).at(seen.at("from").get<int>() - 1));
    if (kind != "wrong-move") return;
    const Board before = board_of(seen.at("before"));
    const Direction direction = direction_named(text_of(seen.at("direction"))).value();
    EXPECT_TRUE(seen.at("way").at(0) == finding.at("input") || before.tile_count() <= 3);
    EXPECT_EQ(board_of(seen.at("expected")), spec::moved(before, direction));
    EXPECT_THAT(seen.at("broken"), Not(IsEmpty()));
    if (seen.at("actual") != seen.at("before")) {
        EXPECT_EQ(seen.at("writes").back().at("board"), seen.at("actual"));
    }
}

INSTANTIATE_TEST_SUITE_P(Ways, Marked, testing::ValuesIn(watched_files()), [](const auto& info) {
    // The quick tests keep one program for each recorder.
    const bool is_quick = info.param.ends_with(".c") || info.param == "static_array.java" ||
                          info.param == "flat_class.js";
    return replaced(info.param, ".", "_") + (is_quick ? "" : "_slow");
});

TEST_F(Watching, ListsTheMoveBelowTheVerdictAndKeepsItForRepro) {
    const std::string out =
        expect_status(
            1,
            "cp $EXAMPLES/wrong/swapped_index.cpp a.cpp; fuzz2048 check a.cpp --runs 30 --verbose")
            .out;
    EXPECT_THAT(out, testing::ContainsRegex(
                         "^FAIL.*Your move down .*smallest board.*in push_columns\\(\\):.*"
                         "33 \\| +next\\[c\\]\\[w\\][^\n]*2\\. next[^\n]*\\(.*c = .*"
                         "were right in all"));
    // This line touches only a local number.
    EXPECT_THAT(out, testing::ContainsRegex("34 \\| +last = 0;"));
    const Json again =
        expect_status(1, "fuzz2048 repro fuzz2048-out/findings a.cpp --json").finding();
    EXPECT_EQ(again.at("seen").at(0).at("line"), 33);
    EXPECT_THAT(text_of(again.at("clue")), HasSubstr("; "));
    Words damage;
    const Sighting stored = load_findings(path("fuzz2048-out"), damage).at(0).diagnosis.seen.at(0);
    EXPECT_EQ(stored.writes.back().board, stored.actual);
    EXPECT_THAT(
        expect_status(1, "fuzz2048 check a.cpp --runs 30 --no-watch --json").finding().at("seen"),
        IsEmpty());
}

TEST_F(Watching, MarksALineThatOnlyTheWrongMovesRun) {
    check(1, "a.cpp",
          example("wrong/swapped_index.cpp", {{"next[c][w] = last * 2", "next[w][c] = last"}}),
          "--runs 30");
    EXPECT_THAT(expect_status(1, "fuzz2048 repro fuzz2048-out/findings a.cpp").out,
                testing::ContainsRegex("> 33 \\|.*ran in all [0-9]+ wrong moves up"));
    Words damage;
    const Sighting stored = load_findings(path("fuzz2048-out"), damage).at(0).diagnosis.seen.at(0);
    EXPECT_TRUE(stored.listing.find(33)->is_marked);
}

TEST_F(Watching, NumbersTheWritesAcrossHelpersAndListsNoOtherDirection_slow) {
    const std::string out =
        expect_status(1, "fuzz2048 check $EXAMPLES/wrong/far_pair_right.py --runs 30 --seed 1").out;
    EXPECT_THAT(out, testing::AllOf(HasSubstr("Your move right merges the wrong pair"),
                                    HasSubstr("1. tiles: 2 2 2 -> 4 . 2 (i = 0)"),
                                    HasSubstr("26 | right ="), Not(HasSubstr("27 | ")),
                                    Not(HasSubstr("  > "))));
}

TEST_F(Watching, OneProgramInFiveLanguagesGivesTheSameBoards_slow) {
    std::set<std::string> moves;
    for (const Path& file : files_in(in_source("tests/programs/five_languages"))) {
        const Json seen =
            check(1, file.filename(), read_file(file), "--runs 30").finding().at("seen").at(0);
        Json boards{seen.at("before"), seen.at("expected"), seen.at("actual"), seen.at("broken")};
        // Only C is seen to clear the table that the last move left on the stack.
        for (const Json& write : seen.at("writes")) {
            if (write.at("variable") == "to")
                boards.push_back({write.at("board"), write.at("facts").at(1)});
        }
        EXPECT_THAT(dump(seen.at("writes")), HasSubstr("fresh = true")) << file;
        moves.insert(dump(boards));
    }
    EXPECT_THAT(moves, testing::SizeIs(1));
}

TEST_F(Watching, AccusesNoRightProgram_slow) {
    setenv("XDG_CACHE_HOME", FUZZ2048_BUILD "/test-cache", 1);
    const Problem& problem = problems().front();
    for (const char* name : {"four_ways.c", "rotate.c", "stepping.c", "three_passes.c",
                             "solution.cpp", "solution.py", "solution.js", "Main.java"}) {
        const auto program =
            TestedProgram({.path = in_source("examples/right") / name}, 1).watched_copy(30);
        watch::Session session(*program, problem.domain, 2, {});
        EXPECT_EQ(session.obstacle(), watch::Obstacle::None) << name;
        EXPECT_THAT(watch::watch(session, problem.sample.front()).seen, IsEmpty()) << name;
    }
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
    EXPECT_EQ(seen[1].at("variable"), "saved");
    EXPECT_THAT(
        expect_status(1, "fuzz2048 check two.c $EXAMPLES/right/rotate.c --runs 12").out,
        HasSubstr("Move down more than doubles the largest tile; a move starts from a board"));
}

TEST_F(Watching, WhatHappensOnTheFailingBoardComesFirst) {
    const std::string source =
        example("right/four_ways.c", {{"a[bottom--][c] = v * 2;", "a[bottom--][c] = v * 4;"},
                                      {"printf(", "answer *= n > 1; printf("}});
    write_file(path("a.c"), source);
    EXPECT_THAT(expect_status(1, "fuzz2048 check a.c --runs 70 --seed 1").out,
                testing::ContainsRegex("The input has 2 on it.*on another board: move down"));
}

TEST_F(Watching, CountsTheLinesOfAMoveThatWritesNothing_slow) {
    write_file(path("a.c"), example("right/stepping.c", {{"x >= 0", "x > 99"}}));
    EXPECT_THAT(expect_status(1, "fuzz2048 check a.c --runs 30 --seed 1").out,
                HasSubstr("No move was seen to change this board."));
    write_file(path("a.c"),
               example("right/four_ways.c", {{"if (v == 0) continue;", "if (v <= 2) continue;"}}));
    const std::string out = expect_status(1, "fuzz2048 check a.c --runs 30 --seed 1").out;
    EXPECT_THAT(out, testing::ContainsRegex("v <= 2[^\n]*<- ran [0-9]+ times"));
}

/// One routine serves all directions here, so only the boards tell which way a move goes.
TEST_F(Watching, NamesTheWallThatATileMovesToward_slow) {
    const Json all =
        check(1, "a.c", example("right/stepping.c", {{"y < size &&", "y < size - 1 &&"}}))
            .finding()
            .at("seen");
    ASSERT_THAT(all, Not(IsEmpty()));
    for (const Json& seen : all) {
        const Board before = board_of(seen.at("before"));
        const Direction direction = direction_named(text_of(seen.at("direction"))).value();
        EXPECT_EQ(board_of(seen.at("expected")), spec::moved(before, direction));
    }
    EXPECT_THAT(all.at(0).at("directions"), testing::Contains("down"));
    EXPECT_THAT(all.at(0).at("directions"), Not(testing::Contains("up")));
}

/// Through its answers alone, this looks just like a direction that is never tried.
TEST_F(Watching, WhatWasSeenOverrulesAGuessedName_slow) {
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

TEST_F(Watching, ListsALoopBoundACountAndASampleLeftInTheSource_slow) {
    const auto lines_after = [&](const std::string& file, const char* right, const char* wrong) {
        return ran_in(check(1, "a.c", example("right/" + file, {{right, wrong}}), "--runs 70")
                          .finding()
                          .at("seen")
                          .at(0));
    };
    using testing::Contains;
    EXPECT_THAT(lines_after("four_ways.c", "int c = 0; c < n; c++) {\n        int top",
                            "int c = 1; c < n; c++) {\n        int top"),
                Contains(8));
    EXPECT_THAT(lines_after("four_ways.c", "go(0);", "go(1);"), Contains(96));
    // The table `saved` is in sight before it is set.
    EXPECT_THAT(lines_after("four_ways.c", "c < n; c++)\n            if",
                            "c < n - 1; c++)\n            if"),
                Contains(78));
    EXPECT_THAT(lines_after("rotate.c", "(grid, 0)", "(grid, -1)"), Contains(55));
    EXPECT_THAT(lines_after("three_passes.c", "[kept++] = 0", "[kept++] = 1"), Contains(11));
    const std::string own =
        "import io, sys\nsys.stdin = io.StringIO('3\\n2 2 2\\n4 4 4\\n8 8 8')\n";
    const Json seen =
        check(1, "a.py", own + example("right/solution.py")).finding().at("seen").at(0);
    EXPECT_EQ(seen.at("what"), "wrong-input");
    EXPECT_THAT(ran_in(seen), Contains(2));
}

TEST_F(Watching, FollowsAProgramWithNoSearch_slow) {
    const std::string reads =
        "n = int(input())\nrows = [list(map(int, input().split())) for _ in range(n)]\n";
    const std::string prints = "print(max(map(max, rows)))\n";
    write_file(path("still.py"), reads + prints);
    EXPECT_THAT(expect_status(1, "fuzz2048 check still.py --runs 12").out,
                HasSubstr("No move was seen to change this board."));
    write_file(path("one.py"), R"(def slide(row):
    tiles = [tile for tile in row if tile]
    for at in range(len(tiles) - 1):
        if tiles[at] == tiles[at + 1]:
            tiles[at:at + 2] = 2 * tiles[at], 0
    return ([tile for tile in tiles if tile] + [0] * n)[:n]
def push_and_turn(rows):
    return [list(row) for row in zip(*[slide(row) for row in rows][::-1])]
)" + reads + "for _ in range(5):\n    rows = push_and_turn(rows)\n" +
                                   prints);
    EXPECT_THAT(expect_status(1, "fuzz2048 check one.py --runs 12").out,
                HasSubstr("5 moves, in 1 sequence of"));
}

TEST_F(Watching, CountsTheMovesAndTheBusiestLinesAtATimeLimit_slow) {
    write_file(
        path("slow.c"),
        example("right/stepping.c", {{"memcpy(map,",
                                      "for (volatile int a = 0; size > 4 && a < 999; a++)\n"
                                      "for (volatile int b = 0; b < 999; b++) {}\nmemcpy(map,"}}));
    EXPECT_THAT(
        expect_status(1, "fuzz2048 check slow.c --runs 2 --time 2 --time-limit 0.1").out,
        testing::ContainsRegex("busiest.*b < 999[^\n]*<- ran [0-9,]+ times.*5,120 moves, in 1,024 "
                               "sequences of at most 5 moves. A full search needs 1,364 moves"));
}

TEST_F(Watching, APassGivesItsSlowestRunAndItsPeakMemory) {
    const std::string source =
        example("right/four_ways.c", {{"go(0);",
                                       "static volatile char room[40 << 20]; for (int at = 0; at < "
                                       "40 << 20; at += 999) room[at] = 1; go(0);"}});
    const Json json = check(0, "a.c", source, "--runs 3").json();
    EXPECT_GE(json.at("figures").at("peak_memory_mb"), 40);
    EXPECT_GE(json.at("figures").at("slowest_run_ms"), 1);
    EXPECT_THAT(text_of(json.at("tried")),
                HasSubstr("within 1 s and 512 MB (the slowest run took"));
}

TEST_F(Watching, TheRecordersOwnTroubleIsNotThePrograms_slow) {
    const std::string wrong = example("wrong/far_pair_right.py");
    const Json finding =
        check(1, "a.py", "class Empty:\n    __slots__ = ()\nEMPTY = Empty()\n" + wrong).finding();
    EXPECT_EQ(finding.at("seen").at(0).at("what"), "wrong-move");
    // As on a full disk, the trace cannot be written.
    const std::string full =
        "import resource, signal\nsignal.signal(signal.SIGXFSZ, "
        "signal.SIG_IGN)\nresource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))\n";
    const Json unseen = check(1, "b.py", full + wrong).finding();
    EXPECT_THAT(unseen.at("seen"), IsEmpty());
    EXPECT_THAT(text_of(unseen.at("unseen")), HasSubstr("recorded nothing"));
}

TEST_F(Watching, QuotesTheUsersOwnFile) {
    const std::string source = example(
        "right/four_ways.c",
        {{"int main(void)", "void main(void)"}, {"go(0);", "go(1);"}, {"    return 0;", ""}});
    write_file(path("a.c"), source);
    EXPECT_THAT(expect_status(1, "fuzz2048 check a.c --runs 30").out,
                HasSubstr("| void main(void)"));
}

TEST_F(Watching, PointsAtThePythonErrorThatWasNotCaught) {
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

TEST_F(Watching, FollowsTheTenMoveProblem_slow) {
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

TEST_F(Watching, ATerminalGetsTheVerdictOnce) {
    const std::string out =
        run(R"(python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' fuzz2048 check $EXAMPLES/wrong/swapped_index.cpp --runs 30)")
            .out;
    EXPECT_THAT(out, testing::ContainsRegex("FAIL.*Your move down.*smallest board"));
    EXPECT_EQ(out.find("FAIL"), out.rfind("FAIL"));
}

/// Each phase alone gives boards that no move gives.
TEST_F(Watching, DoesNotTakeThePhasesOfAMoveForMoves_slow) {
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
TEST_F(Watching, ClaimsNothingOfASearchThatItCouldNotFollow_slow) {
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
