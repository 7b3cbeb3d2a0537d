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
            testing::StartsWith(
                fmt::format(R"("'=lee","class/=lee/a.c",fail,{},{},"The program prints 16)",
                            dump(first["passed"]), boards)),
            testing::ContainsRegex(
                R"(^"park","class/park/a.cpp",fail,[1-9].*others are class/park/b.c \(0\))"),
            testing::StartsWith(
                fmt::format(R"("김민수","class/김민수/a.c",pass,{0},{0},"","")", boards))));
    EXPECT_LT(first["passed"], boards / 2);

    expect_status(2, command + "--seed 2 --jobs 3 --csv b.csv --out other");
    EXPECT_EQ(run("cut -d, -f1-5 a.csv").out, run("cut -d, -f1-5 b.csv").out);
    EXPECT_EQ(files_in(path("pages")).size(), 3U);
    EXPECT_THAT(read_file(path("pages/park.html")),
                testing::AllOf(HasSubstr("b.c"), HasSubstr("boards that everyone gets"),
                               Not(HasSubstr("=lee")), Not(HasSubstr("김민수")),
                               Not(HasSubstr(path("").string()))));
}

TEST_F(Marking, APageHoldsNoPathOfTheTeachers) {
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
    if (can_be_sealed(path("pages/a.c.html")))
        expect_refusal("echo Well done >> pages/a.c.html; " + one + "--feedback pages",
                       "would write over");
    write_file(path("pages/a.c.html"), "mine");
    expect_refusal(one + "--feedback pages", "would write over");
    expect_refusal(one + "--csv class/park/a.cpp", "would write over");
    expect_refusal(one + "--csv same --html ./same", "would write over");
    if (can_be_sealed(path("a.csv")))
        expect_refusal("echo kim,late,pass,1,1 >> a.csv; " + one + "--csv a.csv",
                       "would write over");
    EXPECT_EQ(read_file(path("pages/a.c.html")), "mine");
    EXPECT_EQ(read_file(path("class/park/a.cpp")), example("wrong/merge_twice.cpp"));
}

TEST_F(Marking, AProgramThatNeverEndsIsNotRunOnEveryBoard) {
    const Ran ran =
        check(1, "a.c", "int main() { for (;;); }", "--runs 3 --time-limit 0.05 --csv a.csv");
    EXPECT_EQ(ran.json()["passed"], 0);
    EXPECT_THAT(ran.warnings(), HasSubstr("marking stopped after 8 runs"));
}

}  // namespace

}  // namespace fuzz2048
