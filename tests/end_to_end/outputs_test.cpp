// Nothing of the user's is written over.
#include "tool/os/outputs.h"
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

class Outputs : public CommandLine {
  protected:
    void expect_untouched(const std::string& name, const std::string& text,
                          const std::string& script) const {
        write_file(path(name), text);
        EXPECT_THAT(expect_status(2, script).err, HasSubstr(Path(name).filename().string()))
            << script;
        EXPECT_EQ(read_file(path(name)), text) << script;
    }
};

TEST_F(Outputs, AReportNeverReplacesAFileOfTheUsers) {
    const std::string source = example("right/rotate.c");
    write_file(path("bob.c"), source);
    run("ln -s alice.c link");
    for (const char* command :
         {"check --html alice.c bob.c", "check alice.c --junit alice.c", "check --html alice.c",
          "merge nowhere --junit ./alice.c", "sweep --size 2 --html alice.c"}) {
        expect_untouched("alice.c", source, std::string("fuzz2048 ") + command);
    }
    expect_status(2,
                  "fuzz2048 check bob.c --html link; fuzz2048 check --html alice.c --no-such-flag");
    EXPECT_EQ(read_file(path("alice.c")), source);
    expect_untouched("index.html", "<!DOCTYPE html>\n<title>mine</title>",
                     "fuzz2048 check bob.c --html index.html");
    expect_untouched("pom.xml", "<?xml version=\"1.0\"?>\n<project/>",
                     "fuzz2048 check bob.c --junit pom.xml");
    expect_refusal("fuzz2048 check bob.c --junit r --html r", "both name r");
}

TEST_F(Outputs, AReportReplacesAnEarlierOneOrAnEmptyFileAndIsAddedToAStream) {
    const std::string sweep = "fuzz2048 sweep --size 2 ";
    write_file(path("old.html"),
               "<!DOCTYPE html>\n<html lang=\"en\">\n<title>fuzz2048 report</title>\n");
    expect_status(0, "set -e; touch r.xml; for lang in ko en; do " + sweep +
                         "--lang $lang --junit r.xml --html old.html; done");
    EXPECT_THAT(read_file(path("old.html")), HasSubstr("No failure found"));
    expect_status(0, "echo earlier > log; " + sweep + "--junit /dev/stdout >> log");
    EXPECT_THAT(read_file(path("log")),
                testing::AllOf(StartsWith("earlier\nPASS"), HasSubstr("<testsuites")));
}

TEST_F(Outputs, RegressionsAreAddedOnlyToABoardFile) {
    write_file(path("board.txt"), "1\n2\n");
    const std::string save = "fuzz2048 repro board.txt --save-regression ";
    expect_untouched("a.c", "int a[2][2] = {{2, 0}, {0, 4}};\n", save + "a.c");
    expect_untouched("notes.txt", "buy milk\n", save + "notes.txt");
    write_file(path("mine.txt"), "2\n2 2\n0 0\n답: 4");
    expect_status(0, save + "mine.txt");
    EXPECT_THAT(read_file(path("mine.txt")), StartsWith("2\n2 2\n0 0\n답: 4\n#"));
    EXPECT_EQ(run("fuzz2048 solve mine.txt").out, "4\n2\n");
}

TEST_F(Outputs, GenWritesOnlyOverItsOwnFiles) {
    expect_untouched("mine/02.in", "1\n2\n", "fuzz2048 gen --seed 1 --out mine");
    EXPECT_EQ(files_in(path("mine")).size(), 1U);
    expect_untouched("data/suite.txt", "1\n2\n", "fuzz2048 gen --distil data");
    expect_status(0, "fuzz2048 gen --seed 1 --out d && fuzz2048 gen --seed 1 --out d");
    if (!is_sealed(path("d/01.in")))
        GTEST_SKIP() << "this file system keeps no extended attributes";
    expect_status(0, "fuzz2048 gen --seed 2 --out d");
    expect_refusal("echo 4 >> d/03.out; fuzz2048 gen --seed 3 --out d", "03.out");
}

using Campaign = WithLibFuzzer;

TEST_F(Campaign, LeavesTheFilesOfItsOutputFolderAlone) {
    write_file(path("corpus/README"), "mine");
    expect_status(0, "fuzz2048 fuzz --runs 100 --out .");
    EXPECT_EQ(read_file(path("corpus/README")), "mine");
}

TEST_F(Outputs, NoPairOfAnEarlierSuiteStays) {
    expect_status(0, "fuzz2048 gen --count 120 --family small --out d; touch d/mine.in");
    if (!is_sealed(path("d/001.in")))
        GTEST_SKIP() << "this file system keeps no extended attributes";
    expect_refusal("echo >> d/120.in; fuzz2048 gen --count 3 --out d", "120.in");
    EXPECT_EQ(expect_status(0, "rm d/120.in; fuzz2048 gen --count 1 --out d; echo d/*").out,
              "d/01.in d/01.out d/mine.in\n");
}

}  // namespace

}  // namespace fuzz2048
