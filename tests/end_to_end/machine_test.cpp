// Faults of the machine: each gives a clear message, and nothing found earlier is lost.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

class Machine : public WithLibFuzzer {
  protected:
    static constexpr const char* kFind = "fuzz2048 sweep --size 3 --tiles 2 --plant merge-twice";
    static constexpr const char* kCheck =
        "fuzz2048 check $EXAMPLES/wrong/greedy.c --runs 100 --seed 1";

    bool can_mount() const { return run("unshare -rm mount -t tmpfs none tmp").status == 0; }

    /// Runs `script` with a small disk of its own as the output folder, which holds one finding.
    Ran on_small_disk(const std::string& script) const {
        write_file(
            path("script"),
            fmt::format(
                "mkdir -p fuzz2048-out; mount -t tmpfs -o size=256k none fuzz2048-out\n{} "
                ">/dev/null\n{}\n"
                "fuzz2048 repro fuzz2048-out --plant merge-twice >/dev/null; echo \"earlier: $?\"",
                kFind, script));
        return run("unshare -rm bash script");
    }

    void expect_every_verb_says(const std::string& spoil, const std::string& cause) const {
        for (const std::string command :
             {kCheck, "fuzz2048 fuzz --runs 500", "fuzz2048 sweep --size 2"}) {
            const Ran ran =
                on_small_disk(fmt::format("{}; {}; echo \"status: $?\"", spoil, command));
            EXPECT_THAT(ran.err, HasSubstr(cause)) << command;
            EXPECT_THAT(ran.out, HasSubstr("status: 2\nearlier: 1")) << command;
            EXPECT_EQ(contains(ran.out, "the right answer is"), command == kCheck)
                << "a finding that cannot be stored is still shown";
        }
    }
};

void expect_all_kept(const Path& stored, const Path& merged) {
    for (const Path& file : files_in(stored / "findings")) {
        if (file.extension() != ".json") continue;
        const Json after = load_versioned(merged / "findings" / file.filename());
        // Fields may be added, at any depth.
        for (const Json& change : Json::diff(load_versioned(file), after)) {
            if (change["path"] != "/path" && change["path"] != "/again") {
                EXPECT_EQ(change["op"], "add") << change;
            }
        }
    }
}

TEST_F(Machine, AFullDisk) {
    if (!can_mount()) GTEST_SKIP() << "this machine allows no private mounts";
    expect_every_verb_says("cat /dev/zero > fuzz2048-out/filler 2>/dev/null",
                           "No space left on device");
}

TEST_F(Machine, AReadOnlyOutputFolder) {
    if (!can_mount()) GTEST_SKIP() << "this machine allows no private mounts";
    expect_every_verb_says("mount -o remount,ro fuzz2048-out", "Read-only file system");
}

TEST_F(Machine, AnOutputFolderThatIsAFile) {
    expect_refusal("touch f; fuzz2048 fuzz --runs 10 --out f", "cannot make the folder f");
}

TEST_F(Machine, AClosedPipeOrAFullOutput) {
    expect_refusal("set -o pipefail; fuzz2048 gen --family uniform --count 100000 | true",
                   "cannot write to standard output: Broken pipe");
    expect_refusal(std::string(kFind) + " > /dev/full",
                   "cannot write to standard output: No space");
    expect_status(1, "fuzz2048 repro fuzz2048-out --plant merge-twice");
}

TEST_F(Machine, TwoRunsShareAFolder_slow) {
    const Ran ran =
        run("for plant in merge-twice pair-skipped pair-skipped; do (fuzz2048 fuzz --runs 3000 "
            "--plant $plant >&2; echo $?) & done; wait");
    EXPECT_EQ(ran.out, "1\n1\n1\n") << ran.err;
    for (const char* plant : {"merge-twice", "pair-skipped"}) {
        expect_status(1, fmt::format("fuzz2048 repro fuzz2048-out --plant {}", plant));
    }
    expect_refusal(
        "fuzz2048 sweep --size 4 --jobs 1 & await 'ls fuzz2048-out/progress/*.json'; fuzz2048 "
        "sweep --size 4",
        "another run");
}

/// A preloaded `write` stores half of a finding's details, and then kills the process.
TEST_F(Machine, AKillInTheMiddleOfAWrite) {
    write_file(path("cut.c"), R"(#define _GNU_SOURCE
        #include <signal.h>
        #include <string.h>
        #include <sys/syscall.h>
        #include <unistd.h>
        ssize_t write(int file, const void* bytes, size_t count) {
            int is_details = memmem(bytes, count, "\"model_play\"", 12) != 0;
            ssize_t written = syscall(SYS_write, file, bytes, is_details ? count / 2 : count);
            if (is_details) raise(SIGKILL);
            return written;
        })");
    const Json earlier = expect_status(1, std::string(kFind) + " --json").finding();
    const std::string details = read_file(path(earlier["path"]).replace_extension(".json"));
    expect_status(
        137, fmt::format("gcc -shared -fPIC cut.c -o cut.so; ASAN_OPTIONS=verify_asan_link_order=0 "
                         "LD_PRELOAD=$PWD/cut.so {}; exit $?",
                         kFind));
    EXPECT_EQ(read_file(path(earlier["path"]).replace_extension(".json")), details);
    expect_status(1, "fuzz2048 repro fuzz2048-out --plant merge-twice");
}

TEST_F(Machine, ATruncatedOrNewerFindingIsRefusedAndLeftAlone_slow) {
    const std::string input = expect_status(1, std::string(kFind) + " --json").finding()["path"];
    const Path details = path(input).replace_extension(".json");
    const std::string whole = read_file(details);
    const std::vector<std::pair<std::string, std::string>> damages{
        {whole.substr(0, 80), "cut short"},
        {replaced(whole, "\"format\": 1", "\"format\": 2"), "from a newer fuzz2048"},
        {replaced(whole, "wrong-board", "odd"), "damaged"}};
    for (const auto& damage : damages) {
        write_file(details, damage.first);
        expect_refusal("fuzz2048 repro " + input, damage.second);
        EXPECT_THAT(expect_status(0, "fuzz2048 fuzz --runs 100").out, HasSubstr(damage.second));
        EXPECT_EQ(read_file(details), damage.first);
    }
    write_file(details, whole);
    expect_refusal("truncate -s 5 " + input + "; fuzz2048 repro " + input, "cut short or changed");
}

TEST_F(Machine, AFolderOfFormatOneOpensWhole) {
    std::vector<std::string> damage;
    EXPECT_EQ(load_findings(in_source("tests/stored/format-1"), damage).size(), 3U);
    EXPECT_THAT(damage, IsEmpty());
    const Ran ran = expect_status(
        1,
        "cp -r $SOURCE/tests/stored/format-1 old; fuzz2048 repro old --plant merge-twice --json");
    EXPECT_EQ(ran.json()["runs"], 3);
}

TEST_F(Machine, AFindingWithOnlySentencesIsShownWithThemAndKeepsThem) {
    const std::string old =
        "mkdir -p d/shards; cp -r $SOURCE/tests/stored/format-1 d/shards/1-of-1; ";
    const Json stored = load_versioned(in_source("tests/stored/format-1/findings/2fbf8684.json"));
    EXPECT_THAT(run(old + "fuzz2048 merge d --verbose --lang ko").out,
                testing::AllOf(HasSubstr("근거: " + text_of(stored["evidence"])),
                               HasSubstr("fuzz2048 repro d/findings/2fbf8684.in solution.cpp")));
    for (const Path& file : files_in(in_source("tests/stored/format-1/findings"))) {
        if (file.extension() != ".json") continue;
        Json before = load_versioned(file);
        const Json after = load_versioned(path("d/findings") / file.filename());
        for (const char* moved : {"path", "again"}) before.erase(moved);
        for (const auto& field : before.items())
            EXPECT_EQ(after[field.key()], field.value()) << field.key();
    }
}

TEST_F(Machine, AFindingWithItsFactsIsShownInEitherLanguage) {
    const std::string merge =
        "mkdir -p d/shards; cp -rT $SOURCE/tests/stored/format-1-facts d/shards/1-of-1; fuzz2048 "
        "merge d --verbose --lang ";
    EXPECT_THAT(run(merge + "en").out,
                testing::AllOf(HasSubstr("this model predicts"),
                               HasSubstr("exit status 1: IndexError"), HasSubstr("fails on")));
    EXPECT_THAT(run(merge + "ko").out,
                testing::AllOf(HasSubstr("출력을 맞혔고"), HasSubstr("종료 코드 1: IndexError"),
                               HasSubstr("fails on")));
}

TEST_F(Machine, WhatWasSeenIsShownAgainWithoutTheSource) {
    EXPECT_THAT(run("mkdir -p d/shards; cp -rT $SOURCE/tests/stored/format-1-seen d/shards/1-of-1; "
                    "fuzz2048 merge d")
                    .out,
                HasSubstr("next[c][w] = last * 2;    <- misplaced: 4"));
}

TEST_F(Machine, AFindingIsShownInItsOwnWordsOnceTheirKeysAreGone) {
    expect_status(
        1, "fuzz2048 check $EXAMPLES/wrong/swapped_index.cpp --runs 30 --out d/shards/1-of-1");
    const std::string shown = run("fuzz2048 merge d").out;
    const std::string without_keys =
        run(R"(sed -i -E 's/"(watch|write|listing|fact|deed|rule)\./"gone-\1./' d/shards/*/findings/*.json
               grep -q gone-watch d/shards/*/findings/*.json && fuzz2048 merge d)")
            .out;
    EXPECT_THAT(shown, HasSubstr("These lines ran in that move"));
    // Advice, and the sentence on other directions, are chosen by the keys.
    for (std::string_view line : lines_of(shown)) {
        if (contains_any(line, {"|", "Your move", "These lines"})) {
            EXPECT_THAT(without_keys, HasSubstr(std::string(line)));
        }
    }
}

TEST_F(Machine, AFolderOfTheFirstVersionWithWatchingOpensWhole) {
    const Path stored = in_source("tests/stored/format-1-5512e6e");
    const std::string copy = "cp -rT " + shell_word(stored.string());
    const std::string shown =
        run("mkdir -p d/shards; " + copy + " d/shards/1-of-1; fuzz2048 merge d").out;
    EXPECT_THAT(shown,
                testing::AllOf(HasSubstr("in dfs()"), HasSubstr("where tiles landed"),
                               HasSubstr("ends at line 6"), HasSubstr("At the start of game")));
    expect_all_kept(stored, path("d"));
    const Json merged = expect_status(1, copy + " old; fuzz2048 merge old --json").json();
    EXPECT_THAT(text_of(merged["tried"]), HasSubstr("complete: 1,024 runs in 2 shards"));
    EXPECT_GT(merged["figures"]["inputs_added"], 0);
    expect_status(1, "fuzz2048 repro old/shards/1-of-2 --plant merge-twice");
}

TEST_F(Machine, AFolderWithListingsSeedsAndTimelinesOpensWhole) {
    const Path stored = in_source("tests/stored/format-1-40e77d3");
    const std::string copy = "cp -rT " + shell_word(stored.string());
    EXPECT_THAT(run("mkdir -p d/shards; " + copy + " d/shards/1-of-1; fuzz2048 merge d").out,
                testing::AllOf(HasSubstr("These lines ran in that move"),
                               HasSubstr("In the game with seed")));
    expect_all_kept(stored, path("d"));
    expect_status(1, copy + " old; fuzz2048 repro old/findings/c8ee82d4.fuzz --plant merge-twice");
    expect_status(1,
                  "FUZZ2048_PLANT=merge-twice $BUILD/libexec/fuzz2048/fuzz-move "
                  "old/findings/*.fuzz || exit 1");
    expect_status(
        1, "fuzz2048 fuzz --plant merge-twice --target move --runs 300 --out old --html a.html");
    EXPECT_THAT(read_file(path("a.html")), HasSubstr("<figcaption>600 runs"));
}

TEST_F(Machine, FindingsOfWholeGamesAreShownAndHuntedAgain) {
    const std::string old = "mkdir -p d/shards; cp -rT $SOURCE/tests/stored/format-1-games ";
    EXPECT_THAT(run(old + "d/shards/1-of-1; fuzz2048 merge d").out,
                testing::AllOf(HasSubstr("free-cells-stale"), HasSubstr("landed")));
    expect_status(1, old + "old; fuzz2048 repro old --plant free-cells-stale --runs 40 --seed 1");
}

}  // namespace
}  // namespace fuzz2048
