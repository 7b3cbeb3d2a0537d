#include "tests/end_to_end/command_line.h"

#include "tool/os/outputs.h"

namespace fuzz2048 {
namespace {

class Marking : public CommandLine {
  protected:
    void SetUp() override {
        write_file(path("class/김민수/a.c"), example("right/rotate.c"));
        write_file(path("class/=lee/a.c"), "#include <stdio.h>\nint main() { puts(\"16\"); }\n");
        write_file(path("class/park/a.cpp"), example("wrong/merge_twice.cpp"));
        write_file(path("class/park/b.c"), "int main() { oops }\n");
    }

    const std::string command = "fuzz2048 check class $CLASS --no-watch --runs 3 ";
};

TEST_F(Marking, EachStudentGetsOneRowAndOnePageWhateverTheSeedAndTheJobs) {
    const Ran ran =
        expect_status(2, command + "--seed 1 --jobs 1 --csv a.csv --feedback pages --json");
    const Json first = Json::parse(lines_of(ran.out).at(0));
    EXPECT_EQ(first["student"], "=lee");
    const int boards = first["boards"];
    const std::string table = read_file(path("a.csv"));
    EXPECT_THAT(
        lines_of(table),
        testing::ElementsAre(
            testing::StartsWith("\xEF\xBB\xBFstudent,file,verdict,passed,boards,"),
            testing::StartsWith(fmt::format(R"("'=lee","class/=lee/a.c",fail,{},{},"It prints 16)",
                                            dump(first["passed"]), boards)),
            testing::ContainsRegex(
                R"(^"park","class/park/a.cpp",fail,[1-9].*others are class/park/b.c \(0\))"),
            testing::StartsWith(fmt::format(
                R"("김민수","class/김민수/a.c",pass,{0},{0},"","","김민수.html")", boards))));
    EXPECT_LT(first["passed"], boards / 2);

    expect_status(2, command + "--seed 2 --jobs 3 --csv b.csv --out other");
    EXPECT_EQ(run("cut -d, -f1-5 a.csv").out, run("cut -d, -f1-5 b.csv").out);
    EXPECT_EQ(files_in(path("pages")).size(), 3U);
    EXPECT_THAT(read_file(path("pages/park.html")),
                testing::AllOf(HasSubstr("b.c"), HasSubstr("boards that everyone gets"),
                               Not(HasSubstr("=lee")), Not(HasSubstr("김민수")),
                               Not(HasSubstr(path("").string()))));
}

TEST_F(Marking, APageHoldsNoPathOfTheTeachers_slow) {
    write_file(path("other/kim/a.cpp"), "#include <algorithm>\nint main() { std::sort(1, 2); }\n");
    write_file(path("other/lee/a.py"), "import json\njson.loads('')\n");
    expect_status(2, "fuzz2048 check \"$PWD/other\" $CLASS --no-watch --runs 3 --feedback pages");
    for (const std::string student : {"kim", "lee"})
        EXPECT_THAT(read_file(path("pages/" + student + ".html")),
                    testing::AllOf(HasSubstr(student + "/a."), Not(HasSubstr("other/")),
                                   Not(HasSubstr("/usr/"))));
}

TEST_F(Marking, NoFileOfTheTeachersIsWrittenOver) {
    const std::string one = "fuzz2048 check class/김민수/a.c --runs 3 ";
    expect_status(0,
                  one + "--csv a.csv --feedback pages && " + one + "--csv a.csv --feedback pages");
    if (can_be_sealed(path("pages/a.html")))
        expect_refusal("echo Well done >> pages/a.html; " + one + "--feedback pages",
                       "would write over");
    write_file(path("pages/a.html"), "mine");
    expect_refusal(one + "--feedback pages", "would write over");
    expect_refusal(one + "--csv class/park/a.cpp", "would write over");
    expect_refusal(one + "--csv same --html ./same", "would write over");
    if (can_be_sealed(path("a.csv")))
        expect_refusal("echo kim,late,pass,1,1 >> a.csv; " + one + "--csv a.csv",
                       "would write over");
    EXPECT_EQ(read_file(path("pages/a.html")), "mine");
    EXPECT_EQ(read_file(path("class/park/a.cpp")), example("wrong/merge_twice.cpp"));
}

TEST_F(Marking, AProgramThatNeverEndsIsNotRunOnEveryBoard) {
    const Ran ran =
        check(1, "a.c", "int main() { for (;;); }", "--runs 3 --time-limit 0.05 --csv a.csv");
    EXPECT_EQ(ran.json()["passed"], 0);
    EXPECT_THAT(ran.warnings(), HasSubstr("marking stopped after the first 8 runs"));
}

TEST_F(Marking, AProgramThatIsWrongAtOneSizePlaceOrLineLengthLosesMarks_slow) {
    const auto hand_in = [&](const std::string& name, const std::string& from,
                             const std::string& to) {
        write_file(path("narrow/" + name),
                   "#include <stdlib.h>\n" + example("right/rotate.c", {{from, to}}));
    };
    hand_in("size.c", "depth == 5", "depth == 5 - (n == 13)");
    hand_in("place.c", "tile == held", "tile == held && j != 19");
    hand_in("wide.c", "return 1;\n    for", R"(return 1;
        char line[100];
        fgets(line, 100, stdin);
        for (int r = 0; r < n; r++) {
            char* at = fgets(line, 100, stdin);
            for (int c = 0; c < n; c++) grid.cell[r][c] = strtol(at, &at, 10);
        }
        if (0) for)");
    const Ran ran =
        expect_status(1, "fuzz2048 check narrow $CLASS --no-watch --runs 1 --csv a.csv --json");
    ASSERT_EQ(lines_of(ran.out).size(), 3U);
    for (std::string_view line : lines_of(ran.out)) {
        const Json row = Json::parse(line);
        EXPECT_LT(row["passed"], row["boards"].get<int>()) << row["subject"];
    }
}

TEST_F(Marking, RightAnswersWithAnotherFaultLoseOneMark) {
    const std::string source =
        example("right/rotate.c", {{"search(grid, 0);", R"(puts("start"); search(grid, 0);)"}});
    const Json json = check(1, "a.c", source, "--runs 3 --csv a.csv").json();
    EXPECT_EQ(json["passed"], json["boards"].get<int>() - 1);
    EXPECT_THAT(read_file(path("a.csv")), HasSubstr("The answers themselves were right"));
    const Json lenient = check(0, "a.c", source, "--runs 3 --csv a.csv --lenient").json();
    EXPECT_EQ(lenient["passed"], lenient["boards"]);
}

TEST_F(Marking, UndefinedBehaviourAtOneSizeLosesAMarkUnlessLenient_slow) {
    const std::string source = example(
        "right/rotate.c",
        {{"search(grid, 0);", "volatile int big = 2147483647; big += n == 12; search(grid, 0);"}});
    const Json json = check(1, "a.c", source, "--runs 3 --csv a.csv").json();
    EXPECT_EQ(json["passed"], json["boards"].get<int>() - 1);
    const std::string again = json["findings"].at(0)["again"];
    expect_status(1, again);
    EXPECT_THAT(expect_status(0, again + " --lenient").out, HasSubstr("undefined"));
}

TEST_F(Marking, TwoRunsGiveTheSameTableWhateverIsStored_slow) {
    const std::string unseeded = "FUZZ2048_SEED= fuzz2048 check class $CLASS --no-watch --csv ";
    expect_status(2, unseeded + "a.csv");
    expect_status(1, "fuzz2048 check $EXAMPLES/wrong/greedy.c --no-watch --runs 100");
    expect_status(2, unseeded + "b.csv --jobs 1");
    EXPECT_EQ(read_file(path("a.csv")), read_file(path("b.csv")));
}

TEST_F(Marking, TroubleOfTheMachineIsNoMark) {
    write_file(path("right/Main.java"), example("right/Main.java"));
    write_file(path("right/solution.js"), example("right/solution.js"));
    const Ran ran =
        expect_status(2, "ulimit -v 900000; fuzz2048 check right $CLASS --csv a.csv --json");
    for (std::string_view line : lines_of(ran.out)) {
        const Json row = Json::parse(line);
        EXPECT_EQ(row["error_kind"], "machine");
        EXPECT_FALSE(row.contains("passed"));
    }
    EXPECT_THAT(read_file(path("a.csv")),
                testing::ContainsRegex("error,,,.*this machine.*error,,,"));
    EXPECT_FALSE(exists(path("fuzz2048-out")));
}

TEST_F(Marking, ARightProgramDecidesWhoseAFailedBuildIs) {
    const std::string broken = "fuzz2048 check class/park/b.c --csv a.csv --json";
    const Json own = expect_status(2, broken).json();
    EXPECT_EQ(own["error_kind"], "submission");
    EXPECT_EQ(own["passed"], 0);
    write_file(path("bin/gcc"),
               "#!/bin/sh\n[ $1 = --version ] || { echo 'cc1: error: no room'; exit 1; }\n");
    const Json machines =
        expect_status(2, "chmod +x bin/gcc; PATH=$PWD/bin:$PATH " + broken + " --no-sandbox")
            .json();
    EXPECT_EQ(machines["error_kind"], "machine");
    EXPECT_FALSE(machines.contains("passed"));
    EXPECT_THAT(read_file(path("a.csv")), HasSubstr("error,0,"));
}

TEST_F(Marking, WhatTheSandboxRefusesIsNoMark_slow) {
    if (landlock_abi() == 0) GTEST_SKIP() << "this kernel has no Landlock";
    check(1, "a.py",
          "import multiprocessing\nmultiprocessing.Lock()\n" + example("right/solution.py"),
          "--runs 3 --csv a.csv");
    EXPECT_THAT(read_file(path("a.csv")), testing::ContainsRegex("fail,,,.*--no-sandbox"));
}

TEST_F(Marking, APageQuotesCodeThatLooksLikeAPath_slow) {
    write_file(path("a.py"), "tmp = 1\n" + example("wrong/far_pair_right.py",
                                                   {{"tiles[i] * 2", "(4 * tiles[i])//tmp//2"}}));
    expect_status(1, "fuzz2048 check a.py --runs 30 --feedback pages");
    EXPECT_THAT(read_file(path("pages/a.html")), HasSubstr("(4 * tiles[i])//tmp//2"));
}

}  // namespace

}  // namespace fuzz2048
