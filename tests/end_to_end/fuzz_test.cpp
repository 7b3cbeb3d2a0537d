#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

using Fuzz = WithLibFuzzer;

TEST_F(Fuzz, PassesWithCoverageAndKeepsItsCorpus) {
    const Json first = expect_status(0, "fuzz2048 fuzz --runs 6000 --seed 1 --json").json();
    EXPECT_EQ(first["verdict"], "pass");
    EXPECT_EQ(first["runs"], 6000);
    const Json second = expect_status(0, "fuzz2048 fuzz --runs 6000 --seed 2 --json").json();
    EXPECT_FALSE(first["figures"].contains("reader_executions"));
    for (const std::string target : {"move", "solve"}) {
        EXPECT_GT(first["figures"][target + "_edges"], 100);
        EXPECT_GT(first["figures"][target + "_all_edges"], first["figures"][target + "_edges"]);
        EXPECT_GE(second["figures"][target + "_edges"], first["figures"][target + "_edges"]);
        EXPECT_GT(second["figures"][target + "_corpus"], first["figures"][target + "_corpus"]);
    }
}

TEST_F(Fuzz, OurOwnTargetsRunWhenAskedFor) {
    const Json figures =
        expect_status(0, "fuzz2048 fuzz --runs 2000 --target reader,parsers --json")
            .json()["figures"];
    EXPECT_GT(figures["reader_edges"], 100);
    EXPECT_GT(figures["parsers_edges"], 100);
}

TEST_F(Fuzz, ReproTakesAnOutputFolderAndItsCorpora) {
    expect_status(0, "fuzz2048 fuzz --runs 600 --shard 1/2 --out out; fuzz2048 merge out; :");
    const std::size_t inputs =
        files_in(path("out/corpus/move")).size() + files_in(path("out/corpus/solve")).size();
    for (const std::string folder : {"out", "out/corpus", "out/shards/1-of-2/corpus"})
        EXPECT_EQ(expect_status(0, "fuzz2048 repro --json " + folder).json()["runs"], inputs);
    EXPECT_THAT(expect_status(1, "fuzz2048 repro out --plant merge-twice").out,
                HasSubstr("merge-once"));
    EXPECT_EQ(
        expect_status(1, "fuzz2048 repro out/corpus/move --plant crash --json").finding()["kind"],
        "runtime-error");
}

TEST_F(Fuzz, AnInstallationNamesTheCorporaThatItSkips) {
    expect_status(0, "fuzz2048 fuzz --runs 100 --target move,reader --out out");
    expect_status(
        0,
        "mkdir -p copy/bin copy/libexec; cp $BUILD/bin/fuzz2048 copy/bin; "
        "cp -rs $BUILD/libexec/fuzz2048 copy/libexec; rm copy/libexec/fuzz2048/fuzz-reader");
    write_file(path("out/corpus/reader/0123456789abcdef"), "1 2");
    EXPECT_THAT(expect_status(0, "copy/bin/fuzz2048 repro out").out,
                HasSubstr("of the target reader, which is not built here"));
    EXPECT_THAT(expect_status(0, "echo 1 2 > crash-1; copy/bin/fuzz2048 repro crash-1").out,
                HasSubstr("skipped 1 input of the target reader"));
    expect_refusal("copy/bin/fuzz2048 repro out/corpus/reader", "./run fuzz --target reader");
    expect_refusal("copy/bin/fuzz2048 fuzz --target reader", "./run fuzz --target reader");
}

TEST_F(Fuzz, ReproOfASharedFolderTakesWhatSuitsTheProgram) {
    expect_status(1,
                  "fuzz2048 fuzz --runs 50 --no-watch --engine $EXAMPLES/engines/python/faulty.py");
    expect_status(1, "fuzz2048 check --runs 50 --no-watch $EXAMPLES/wrong/far_pair_right.py");
    EXPECT_THAT(expect_status(1,
                              "cp $EXAMPLES/wrong/far_pair_right.py a.py; fuzz2048 repro "
                              "fuzz2048-out a.py --no-watch")
                    .out,
                testing::ContainsRegex("skipped [0-9] files? of [^ ]*faulty.py"));
}

TEST_F(Fuzz, ThinsACorpusToWhatAddsCoverage) {
    for (int index = 0; index < 400; ++index) {
        write_file(path(fmt::format("fuzz2048-out/corpus/reader/{}", index)),
                   fmt::format("word{}", index));
    }
    expect_status(
        0,
        "fuzz2048 fuzz --time 10m --target move,reader -j1 & await '[ -e "
        "fuzz2048-out/corpus/reader.merged ]'; "
        "await '[ $(ls fuzz2048-out/corpus/move | wc -l) -gt 40 ]'; kill -TERM $!; wait $!");
    EXPECT_LT(files_in(path("fuzz2048-out/corpus/reader")).size(), 50U);
}

struct Plant {
    std::string id;
    int tiles;
    Tile sum;
};

class Planted : public Fuzz, public testing::WithParamInterface<Plant> {};

TEST_P(Planted, IsFoundShrunkStoredAndReplayed) {
    const Plant& plant = GetParam();
    const Ran ran =
        expect_status(1, "fuzz2048 fuzz --runs 4000 --seed 1 --json --plant " + plant.id);
    ASSERT_EQ(ran.json()["findings"].size(), 1U);
    const std::string file = ran.finding()["path"];
    const Finding stored = load_finding(path(file));
    EXPECT_EQ(stored.diagnosis.fault, plant.id);
    EXPECT_EQ(weight_of(stored.questions), std::tuple(1U, 3, plant.tiles, plant.sum));
    EXPECT_EQ(files_in(path("fuzz2048-out/findings")).size(), 4U);
    EXPECT_THAT(
        run(fmt::format(
                "FUZZ2048_PLANT={} $BUILD/libexec/fuzz2048/fuzz-{} fuzz2048-out/findings/*.fuzz",
                plant.id, stored.question().is_search() ? "solve" : "move"))
            .err,
        HasSubstr("planted " + plant.id));
    EXPECT_THAT(expect_status(1, ran.finding()["again"]).out, HasSubstr("planted " + plant.id));
    EXPECT_THAT(expect_status(0, "fuzz2048 repro " + file).out,
                HasSubstr("is not among the implementations"));
}

INSTANTIATE_TEST_SUITE_P(Faults, Planted,
                         testing::Values(Plant{"merge-twice", 3, 8}, Plant{"merge-backward", 3, 8},
                                         Plant{"far-pair-first", 3, 6},
                                         Plant{"no-merge-across-gap", 2, 4},
                                         Plant{"one-move-short", 4, 16}),
                         [](const auto& info) {
                             return replaced(info.param.id, "-", "_") +
                                    (info.param.tiles == 4 || info.index == 0 ? "" : "_slow");
                         });

TEST_F(Fuzz, RepeatsExactlyAtAnyNumberOfJobs_slow) {
    const std::string command =
        "fuzz2048 fuzz --runs 3000 --seed 5 --json --plant pair-skipped:down ";
    const Json one = expect_status(1, command + "--jobs 1 --out a").json();
    const Json three = expect_status(1, command + "--jobs 3 --out b").json();
    EXPECT_EQ(one["figures"], three["figures"]);
    EXPECT_EQ(one["findings"][0]["input"], three["findings"][0]["input"]);
    EXPECT_EQ(one["findings"][0]["directions"], Json::array({"down"}));
}

TEST_F(Fuzz, CrashesAndSanitizerReportsAreFindings_slow) {
    for (const auto& canary :
         {std::pair{"crash", "runtime-error"}, {"overflow", "undefined-behaviour"}}) {
        const Json finding =
            expect_status(
                1, fmt::format("fuzz2048 fuzz --runs 4000 --seed 1 --json --out {0} --plant {0}",
                               canary.first))
                .finding();
        EXPECT_EQ(finding["kind"], canary.second);
        EXPECT_THAT(text_of(finding["detail"]),
                    testing::ContainsRegex("^(signal SIGABRT|heap-buffer)[^\n]*, at "
                                           "built_ins.cpp:[0-9]+\n  in fuzz2048::trip_canary"));
        EXPECT_EQ(weight_of(load_finding(path(finding["path"])).questions),
                  std::tuple(1U, 2, 2, 128U));
        expect_status(1, finding["again"]);
        expect_status(0, "fuzz2048 repro " + text_of(finding["path"]));
    }
}

TEST_F(Fuzz, AHangIsAFinding_slow) {
    write_file(path("timeout-1"), std::string("\x04\x06\x06\x00\x00", 5));
    EXPECT_EQ(expect_status(1, "fuzz2048 repro timeout-1 --plant hang --json").finding()["kind"],
              "time-limit");
}

TEST_F(Fuzz, ATargetRunsByHandAndReproTakesItsArtifact) {
    const Ran by_hand =
        run("ASAN_OPTIONS=detect_leaks=0 FUZZ2048_PLANT=merge-twice "
            "$BUILD/libexec/fuzz2048/fuzz-move -seed=1 -runs=20000");
    EXPECT_NE(by_hand.status, 0);
    EXPECT_THAT(by_hand.err, HasSubstr("planted merge-twice: wrong-board"));
    EXPECT_THAT(expect_status(1, "fuzz2048 repro crash-* --plant merge-twice").out,
                HasSubstr("merge-once"));
    expect_status(0, "fuzz2048 repro crash-*");
}

TEST_F(Fuzz, AKillLosesNothingAndTheNextRunGoesOn) {
    expect_status(137,
                  "fuzz2048 fuzz --time 600 --plant merge-twice & await 'ls "
                  "fuzz2048-out/findings/*.json 2>/dev/null'; kill -KILL $!; wait $!");
    EXPECT_EQ(
        expect_status(1, "fuzz2048 fuzz --runs 3 --plant merge-twice --json").finding()["fault"],
        "merge-twice");
    EXPECT_THAT(folders_in(path("tmp")), IsEmpty());
}

TEST_F(Fuzz, TakesOverTheFailuresThatAKilledRunHadNotYetShrunk) {
    const Path left = path("fuzz2048-out/pending") / digest_of("tile-overflow").substr(0, 8) /
                      "dead/move/mismatch-1";
    write_file(left, std::string("\x06\x0f\x0f\x00\x00", 5));
    expect_status(1, "fuzz2048 repro fuzz2048-out --plant tile-overflow");
    EXPECT_EQ(
        expect_status(1, "fuzz2048 fuzz --runs 3 --plant tile-overflow --json").finding()["fault"],
        "tile-overflow");
    EXPECT_THAT(folders_in(left.parent_path().parent_path().parent_path()), IsEmpty());
}

TEST_F(Fuzz, ASequenceThatIsSavedAsARegressionStillFails) {
    expect_status(1, "fuzz2048 fuzz --runs 1500 --seed 1 --plant flags-never-cleared");
    expect_status(0, "fuzz2048 repro fuzz2048-out --save-regression kept.txt");
    expect_status(1, "fuzz2048 repro kept.txt --plant flags-never-cleared");
    expect_status(0, "fuzz2048 repro kept.txt");
}

TEST_F(Fuzz, ReproDrawsAndSavesARegressionOnce) {
    write_file(path("board.txt"), "2 2 4\n0 0 0\n0 0 0\nleft\n");
    const std::string command =
        "fuzz2048 repro board.txt --plant merge-twice --save-regression kept.txt";
    EXPECT_THAT(expect_status(1, command).out, HasSubstr("|[4][4] . |"));
    EXPECT_THAT(expect_status(1, command).err, HasSubstr("Added 0 boards"));
    EXPECT_THAT(read_file(path("kept.txt")),
                HasSubstr("3\n2 2 4\n0 0 0\n0 0 0\nleft\n=> 4 4 0 / 0 0 0 / 0 0 0\n"));
    expect_status(0, "fuzz2048 repro kept.txt && fuzz2048 repro $SOURCE/corpus/seeds.txt");
    EXPECT_EQ(expect_status(0, "fuzz2048 solve kept.txt").err, "");
}

}  // namespace
}  // namespace fuzz2048
