#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

using Campaigns = WithLibFuzzer;

Json entry_for(const std::string& file, const Json& outcome) {
    for (const Json& entry : outcome.at("coverage")) {
        if (entry.at("file") == file) return entry;
    }
    return {};
}

TEST_F(Campaigns, EachTargetPassesOnItsCorpus) {
    for (const char* target : {"move", "solve", "reader", "parsers"}) {
        EXPECT_GE(files_in(in_source("corpus") / target).size(), 5U) << target;
        expect_status(
            0,
            fmt::format(
                "ASAN_OPTIONS=detect_leaks=0 $BUILD/libexec/fuzz2048/fuzz-{0} $SOURCE/corpus/{0}/*",
                target));
    }
}

TEST_F(Campaigns, CoverEveryLineOfTheImplementationsUnlessTheyAreAimed) {
    const Json all = expect_status(0, "fuzz2048 fuzz --runs 100 --seed 1 --coverage --json").json();
    for (const Path& folder : folders_in(in_source("impls"))) {
        const std::string name = folder.filename();
        const Json entry = entry_for(fmt::format("impls/{0}/{0}.cpp", name), all);
        EXPECT_GT(entry.at("lines"), 30);
        EXPECT_EQ(entry.at("covered"), entry.at("lines")) << name;
    }
    EXPECT_GT(entry_for("oracle/fast_kernel.cpp", all).at("covered"), 100);
    const Json aimed = expect_status(0,
                                     "fuzz2048 fuzz --runs 100 --target move --impl bubble --impl "
                                     "fast --coverage --json --html page.html")
                           .json();
    EXPECT_THAT(text_of(aimed["tried"]), testing::StartsWith("bubble, fast, under"));
    EXPECT_FALSE(aimed["figures"].contains("solve_edges"));
    EXPECT_TRUE(entry_for("impls/two_queue/two_queue.cpp", aimed).is_null());
    EXPECT_THAT(entry_for("impls/bubble/bubble.cpp", aimed).at("missed"), Not(IsEmpty()));
    EXPECT_THAT(read_file(path("page.html")),
                testing::AllOf(testing::ContainsRegex("<mark[^\n]{0,120}Tile search"),
                               HasSubstr("href=\"#subject0-missed0\""),
                               HasSubstr("id=\"subject0-missed0\"")));
    expect_refusal("fuzz2048 fuzz --target mvoe", "move, solve, reader, parsers");
    expect_refusal("fuzz2048 fuzz --target reader --impl fast", "--impl");
    expect_refusal("fuzz2048 fuzz --time 8d", "90s, 15m or 8h");
}

TEST_F(Campaigns, EachTargetHasItsTurnAndItsCurveInALongCampaign_slow) {
    const Ran ran = expect_status(0,
                                  "fuzz2048 fuzz --time 8h -j1 --html page.html & await 'grep -qs "
                                  "\"solve: \" page.html'; kill $!; wait $!");
    EXPECT_THAT(ran.out,
                testing::ContainsRegex("  move: [^\n]* edges[^\n]*\n[^\n]*  solve: [^\n]* edges"));
}

TEST_F(Campaigns, AnInterruptionStillGivesTheCoverage) {
    for (const auto& [flags, file] :
         {std::pair{"--target move", "oracle/spec.cpp"}, {"--engine adapter.py", "game.py"}}) {
        const Ran ran = expect_status(
            0, fmt::format("rm -rf fuzz2048-out; cp $EXAMPLES/engines/python/*.py .; fuzz2048 fuzz "
                           "--time 1h --coverage --json {} & "
                           "await 'ls fuzz2048-out/timeline/*.json > /dev/null'; kill $!; wait $!",
                           flags));
        EXPECT_GT(entry_for(file, ran.json()).at("covered"), 20) << flags;
    }
}

TEST_F(Campaigns, ThePageIsThereFromTheStartAndGoesOnAcrossRunsAndShards) {
    expect_status(0,
                  "fuzz2048 fuzz --time 1h --target move --html page.html & await 'grep -qs "
                  "\"move: .* edges\" page.html'; cp page.html live.html; kill $!; wait $!");
    EXPECT_THAT(read_file(path("live.html")),
                testing::AllOf(HasSubstr("0 findings so far"), HasSubstr("was written at"),
                               HasSubstr("\"refresh\""), Not(HasSubstr("No failure"))));
    EXPECT_THAT(read_file(path("page.html")),
                testing::AllOf(HasSubstr("No failure"), Not(HasSubstr("\"refresh\""))));
    expect_status(
        0,
        "for shard in 1/2 2/2 2/2; do fuzz2048 fuzz --target move --runs 700 --shard $shard --out "
        "two --html two.html || exit; done; fuzz2048 merge two --html merged.html");
    for (const char* page : {"two.html", "merged.html"})
        EXPECT_THAT(read_file(path(page)), HasSubstr("<figcaption>2,100 runs"));
}

/// Each adapter loses a tile of 512, on the line that says "slip", and never runs the one that says
/// "never". Without the first it is right.
struct Adapter {
    std::string file;
    std::string source;
    std::string runs_test;  ///< the command for `test`, which `--as-test` wrote
    std::string debugger_shows;

    int line_of(std::string_view mark) const {
        return 1 + static_cast<int>(std::count(source.c_str(), &source[source.find(mark)], '\n'));
    }
};

std::vector<Adapter> adapters() {
    return {{"a.c", R"(#include <fuzz2048/engine.h>
void fuzz2048_merge(uint64_t* line, int length) {
    int count = 0, may_merge = 0;
    for (int at = 0; at < length; ++at) {
        uint64_t tile = line[at];
        line[at] = 0;
        if (tile == 0) continue;
        if (tile == 512)
            continue;  // slip
        if (tile == 3)
            tile = 0;  // never
        may_merge = !may_merge || line[count - 1] != tile;
        line[may_merge ? count++ : count - 1] += tile;
    }
}
)",
             "gcc -c -I$SOURCE/include a.c && g++ -I$SOURCE/include -x c++ test -x none a.o "
             "-lgtest_main -lgtest -pthread && ./a.out",
             "= \\{[0, ]*512[0, ]*\\}"},
            {"a.py", R"(def merge(line):
    tiles, may_merge = [], False
    for tile in filter(None, line):
        if tile == 512:
            continue  # slip
        if tile == 3:
            tile = 0  # never
        may_merge = not may_merge or tiles[-1] != tile
        tiles.append(tile if may_merge else tile + tiles.pop())
    return tiles + [0] * (len(line) - len(tiles))
)",
             "python3 -B test", "a.py\\(1\\)merge"},
            {"a.cjs", R"(exports.merge = (line) => {
    const tiles = [];
    let mayMerge = false;
    for (let tile of line.filter(Boolean)) {
        if (tile === 512)
            continue;  // slip
        if (tile === 3)
            tile = 0;  // never
        mayMerge = !mayMerge || tiles[tiles.length - 1] !== tile;
        tiles.push(mayMerge ? tile : tile + tiles.pop());
    }
    return line.map((_, at) => tiles[at] || 0);
};
)",
             "node test", "node --inspect-brk .*a.cjs < fuzz2048-out/debug/"}};
}

class EachAdapter : public Campaigns, public testing::WithParamInterface<Adapter> {};

TEST_P(EachAdapter, IsMeasuredListedDebuggedAndGivenATest) {
    const Adapter& adapter = GetParam();
    write_file(path(adapter.file), adapter.source);
    const Ran ran = expect_status(
        1, "fuzz2048 fuzz --runs 30 --seed 1 --coverage --json --engine " + adapter.file);
    EXPECT_EQ(entry_for(adapter.file, ran.json()).at("missed"),
              Json::array({adapter.line_of("never")}));
    const Listing listing = load_finding(path(ran.finding()["path"])).diagnosis.seen.at(0).listing;
    EXPECT_EQ(listing.find(adapter.line_of("never")), nullptr);
    for (const SourceLine& line : listing.lines)
        EXPECT_EQ(line.is_marked, contains(line.text, "slip")) << line.text;
    EXPECT_NE(listing.find(adapter.line_of("slip")), nullptr);

    const std::string again = ran.finding()["again"];
    EXPECT_THAT(expect_status(0, "echo 'p *line@4' | " + again + " --debug").out,
                testing::ContainsRegex(adapter.debugger_shows));
    expect_status(0, again + " --as-test > test");
    EXPECT_THAT(expect_status(1, "{ " + adapter.runs_test + "; } 2>&1").out, HasSubstr("512"));
    write_file(path(adapter.file), replaced(adapter.source, "512", "5"));
    expect_status(0, adapter.runs_test);
}

INSTANTIATE_TEST_SUITE_P(Campaigns, EachAdapter, testing::ValuesIn(adapters()),
                         [](const auto& info) { return replaced(info.param.file, ".", "_"); });

TEST_F(Campaigns, ASolutionIsDebuggedInItsSandboxAndGivenATest) {
    write_file(path("board"), "3\n2 4 2\n0 8 0\n0 0 0\n");
    write_file(path("a.cpp"), example("wrong/merge_twice.cpp"));
    const std::string shown = expect_status(0,
                                            "printf 'tbreak dfs\\ncontinue\\nprint n\\ninfo proc "
                                            "status\\n' | fuzz2048 repro board a.cpp --debug")
                                  .out;
    EXPECT_THAT(shown, testing::ContainsRegex("main \\(\\) at [^ ]*/a.cpp:.*= 3.*Seccomp:\t2"));
    write_file(path("a.py"), "n = int(input())\nprint(n)\n");
    EXPECT_THAT(
        expect_status(0, "printf 'next\\np n + 40\\n' | fuzz2048 repro board a.py --debug").out,
        HasSubstr("(Pdb) 43"));
    expect_status(1, "fuzz2048 repro board a.py --as-test > test.py; python3 test.py");
    expect_status(0, "cp $EXAMPLES/right/solution.py a.py; python3 test.py");
    expect_refusal("fuzz2048 repro board a.py --as-test", "nothing in board fails");
    EXPECT_THAT(expect_status(0,
                              "printf '2 2 4\\n0 0 0\\n0 0 0\\nleft\\n' > move; echo bt | fuzz2048 "
                              "repro move --plant merge-twice --debug")
                    .out,
                HasSubstr("#0  fuzz2048::Model::answer"));
}

TEST_F(Campaigns, ThePrintedCommandsThatDebugJavaAndRustRun_slow) {
    write_file(path("board"), "1\n2\n");
    write_file(path("A.java"),
               "class Helper {}\nclass Main { public static void main(String[] a) { "
               "System.out.print(7); } }");
    const std::string java = expect_status(0, "fuzz2048 repro board A.java --debug").out;
    EXPECT_THAT(
        expect_status(0, replaced(java, "address=127.0.0.1:5005", "address=127.0.0.1:0,suspend=n"))
            .out,
        testing::EndsWith("7"));
    if (run("command -v rustc").status != 0) GTEST_SKIP() << "Rust is not installed";
    write_file(path("my a.rs"), R"(fn main() { println!("{}", u8::try_from(7i32).unwrap()); })");
    EXPECT_THAT(
        expect_status(0, expect_status(0, "fuzz2048 repro board 'my a.rs' --debug").out).out,
        HasSubstr("solution::main ()"));
}

TEST_F(Campaigns, ASeededGameIsShortenedAndReplayedExactly) {
    run("cp $EXAMPLES/engines/python/*.py .");
    write_file(path("game.py"),
               example("engines/python/game.py",
                       {{"self.award(tiles[at])", "self.award(min(tiles[at], 4))"}}));
    const std::string fuzz = "fuzz2048 fuzz --games --runs 6 --seed 1 --json --engine games.py";
    const Json finding = expect_status(1, fuzz).finding();
    EXPECT_LE(finding["moment"]["moves"].size(), 3U);
    EXPECT_EQ(finding["seen"].at(0)["file"], "game.py");
    const std::string again = finding["again"];
    const Json replay = expect_status(1, again + " --json").json();
    EXPECT_EQ(replay["figures"]["moves"], finding["moment"]["move"]);
    EXPECT_EQ(replay["findings"][0]["boards"], finding["boards"]);
    expect_status(1, again + " --as-test > test.py; python3 -B test.py");

    // Dice that do not follow the seed.
    write_file(path("games.py"),
               example("engines/python/games.py", {{"random.seed(number)", "random.seed()"}}));
    EXPECT_THAT(dump(expect_status(1, again + " --json --runs 6 --no-watch").json()["notes"]),
                HasSubstr("new games were played"));
    EXPECT_FALSE(expect_status(1, fuzz + " --out other").finding()["moment"].contains("seed"));

    expect_status(0, "cp $EXAMPLES/engines/python/*.py .; python3 -B test.py && " + again);
    write_file(path("games.py"),
               example("engines/python/games.py", {{"seed(number: int)", "seed(number, other)"}}));
    EXPECT_THAT(expect_status(0, fuzz).warnings(), HasSubstr("seed(number) fails"));
}

TEST_F(Campaigns, MergingTwiceIsNamedThoughItOverflowsTheEnginesCells_slow) {
    write_file(path("a.py"),
               "def merge(line):\n    kept = []\n    for tile in filter(None, line):\n        "
               "kept.append((tile + kept.pop()) % 65536 if kept[-1:] == [tile] else tile)\n    "
               "return kept + [0] * (4 - len(kept))\n");
    EXPECT_EQ(expect_status(1, "fuzz2048 fuzz --runs 60 --seed 1 --no-watch --json --engine a.py")
                  .finding()["fault"],
              "merge-twice");
}

}  // namespace

}  // namespace fuzz2048
