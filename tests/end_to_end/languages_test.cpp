// Programs as people really save them.
#include "tests/end_to_end/command_line.h"
#include "tool/languages/toolchain.h"
#include "tool/os/machine.h"

namespace fuzz2048 {
namespace {

class RightSolution : public CommandLine,
                      public testing::WithParamInterface<std::pair<std::string, std::string>> {};

TEST_P(RightSolution, PassesWithoutAWarning) {
    const Language& language = language_named(GetParam().second);
    const std::string missing = error_of([&] { toolchain_for(language); });
    const bool optional =
        language.name == "rust" || language.name == "go" || language.name == "pypy";
    if (optional && missing != "(no error)") GTEST_SKIP() << missing;
    const Ran ran = expect_status(
        0, fmt::format("HOME={} fuzz2048 check $EXAMPLES/right/{} --language {} --runs 130 --json",
                       shell_word(setting({"HOME"})), GetParam().first, language.name));
    EXPECT_EQ(ran.warnings(), "[]");
    EXPECT_THAT(text_of(ran.json()["tried"]), HasSubstr("130 boards of boj-12100, N from 1 to 20"));
    EXPECT_THAT(folders_in(path("tmp")), IsEmpty());
}

using NewLanguage = CommandLine;

TEST_F(NewLanguage, TakesOneFileAndOneLine) {
    const std::string file = read_file(in_source("tests/programs/awk_language.cpp"));
    const std::size_t start = file.find("function search");
    const std::string right = file.substr(start, file.find(")\",", start) - start);
    write_file(path("right.awk"), right);
    write_file(path("post.md"),
               "```\n" + replaced(right, "*= 2; last = 0", "*= 2; last *= 2") + "```\n");
    expect_refusal("fuzz2048 check right.awk", "names no language");
    expect_status(0, "fuzz2048-with-awk check right.awk --runs 6");
    const Json finding =
        expect_status(1, "fuzz2048-with-awk check post.md --runs 40 --json").finding();
    EXPECT_EQ(finding["kind"], "wrong-answer");
    EXPECT_THAT(text_of(finding["unseen"]), HasSubstr("can be watched"));
}

INSTANTIATE_TEST_SUITE_P(Languages, RightSolution,
                         testing::ValuesIn(std::vector<std::pair<std::string, std::string>>{
                             {"rotate.c", "c"},
                             {"solution.cpp", "c++"},
                             {"Main.java", "java"},
                             {"solution.py", "python"},
                             {"solution.py", "pypy"},
                             {"solution.js", "javascript"},
                             {"solution.rs", "rust"},
                             {"solution.go", "go"}}),
                         [](const auto& info) {
                             return replaced(info.param.second, "+", "p") +
                                    (info.param.second == "pypy" ? "_slow" : "");
                         });

using Habits = CommandLine;

TEST_F(Habits, JavaWithAPackageAnotherClassNameAndALocalFile) {
    const std::string source =
        "package 백준.gold;\n" +
        example("right/Main.java", {{"class Main", "class BOJ_12100"},
                                    {"String[] args) {",
                                     "String[] args) throws Exception { System.setIn(new "
                                     "java.io.FileInputStream(\"res/in.txt\"));"}});
    const std::string name = "내 풀이 [최종] (1)/2048 (Easy).java";
    EXPECT_THAT(check(0, name, source).warnings(),
                testing::AllOf(HasSubstr("package line"), HasSubstr("called Main, not BOJ_12100"),
                               HasSubstr("local file")));
    EXPECT_EQ(read_file(path(name)), source);
    EXPECT_EQ(files_in(path(name).parent_path()).size(), 1U);
    check(1, name, source, "--runs 12 --strict");
}

TEST_F(Habits, VisualStudioInCp949) {
    const std::string source =
        "#include \"stdafx.h\"\n#include <conio.h>\n// \xC7\xAE\xC0\xCC\r\n" +
        example("right/rotate.c",
                {{"scanf(", "scanf_s("},
                 {"int main(void) {", "void main() { freopen(\"C:\\\\in.txt\", \"r\", stdin);"},
                 {"return 1;", "return;"},
                 {"return 0;", "_getch();"}});
    EXPECT_THAT(check(0, "a.cpp", source).warnings(),
                testing::AllOf(HasSubstr("Visual Studio"), HasSubstr("local file")));
    EXPECT_THAT(
        check(0, "a.c", example("right/rotate.c", {{"int main", "void main"}, {"return 0;", ""}}))
            .warnings(),
        HasSubstr("main is void"));
    EXPECT_THAT(lines_of(run("fuzz2048 check a.cpp --runs 5").out).at(0),
                testing::AllOf(StartsWith("PASS"), HasSubstr("Warning:")));
}

TEST_F(Habits, ATypoIsNotHiddenByAnErrorThatOnlyOurHeadersCause_slow) {
    write_file(path("a.cpp"),
               "#include <iostream>\nusing namespace std;\nint count;\n"
               "int main() { count = 1; cout << ansr; }\n");
    const Ran ran = expect_status(2, "fuzz2048 check a.cpp");
    EXPECT_THAT(ran.out + ran.err, testing::AllOf(HasSubstr("ansr"), Not(HasSubstr("ambiguous"))));
}

TEST_F(Habits, PythonInUtf16WithALocalFileAndDebugLines) {
    std::string bytes = "\xFF\xFE";
    for (char c :
         "# -*- coding: cp949 -*-\nimport sys\nsys.stdin = open('input.txt')\nprint('start')\n" +
             example("right/solution.py")) {
        bytes += {c, '\0'};
    }
    EXPECT_THAT(check(0, "a.py", bytes, "--runs 12 --lenient").warnings(),
                testing::AllOf(HasSubstr("local file"), HasSubstr("other lines")));
    EXPECT_EQ(check(1, "a.py", bytes, "--runs 5").finding()["kind"], "bad-output");
}

TEST_F(Habits, ALocalFileThatTheJudgeWouldNeverOpenIsNoWarning_slow) {
    EXPECT_EQ(
        check(0, "a.js",
              example("right/solution.js",
                      {{"'/dev/stdin'", "process.platform === 'linux' ? '/dev/stdin' : 'in.txt'"}}),
              "--runs 130")
            .warnings(),
        "[]");
    EXPECT_EQ(check(0, "a.c",
                    example("right/rotate.c",
                            {{"static Grid grid;",
                              "static Grid grid;\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", "
                              "stdin);\n#endif\n"}}),
                    "--runs 130")
                  .warnings(),
              "[]");
    EXPECT_THAT(
        check(0, "b.js", example("right/solution.js", {{"'/dev/stdin'", "__dirname + '/in.txt'"}}))
            .warnings(),
        HasSubstr("local file"));
}

TEST_F(Habits, AnExecutableOrACommand) {
    expect_status(0,
                  "gcc -O1 $EXAMPLES/right/stepping.c -o mine && fuzz2048 check mine --runs 20 && "
                  "fuzz2048 check --cmd './mine | cat' --runs 20");
    expect_refusal("fuzz2048 check --cmd ./nothing", "cannot run ./nothing");
    expect_refusal("echo hello > notes.txt; fuzz2048 check notes.txt", "names no language");
}

TEST_F(Habits, ACompileErrorAndAMissingToolchain_slow) {
    EXPECT_THAT(text_of(check(2, "my.cpp", "int main() {\n  oops;\n}\n").json()["message"]),
                HasSubstr("my.cpp:2"));
    expect_refusal("PATH=/nowhere $BUILD/bin/fuzz2048 check $EXAMPLES/right/solution.go",
                   "apt-get install golang-go");
}

TEST_F(Habits, ASecondCheckDoesNotBuildAgain) {
    const Ran ran = expect_status(
        0,
        "export XDG_CACHE_HOME=$PWD/cache; cp $EXAMPLES/right/rotate.c a.c\n"
        "builds() { fuzz2048 check $1 --runs 3 >&2; stat -c '%i %y' cache/*/*/program >> log; "
        "sort -u log | wc -l; }\n"
        "builds a.c; cp a.c b.c; builds b.c; echo '//' >> b.c; builds b.c");
    EXPECT_EQ(ran.out, "2\n2\n4\n");
}

TEST_F(Habits, AClassGivesOneTableAndTheHighestStatus_slow) {
    write_file(path("class/kim/a.c"), example("right/rotate.c"));
    write_file(path("class/lee.c"), "syntax error");
    write_file(path("class/park.cpp"), example("wrong/merge_twice.cpp"));
    write_file(path("class/notes.txt"), "not a program");
    EXPECT_THAT(expect_status(2, "fuzz2048 check $CLASS class --runs 60 --seed 1").out,
                HasSubstr("3 programs: 1 pass, 1 fail, 1 could not be checked"));
    EXPECT_EQ(
        lines_of(expect_status(2, "fuzz2048 check $CLASS class --runs 60 --seed 1 --json").out)
            .size(),
        3U);
}

TEST_F(Habits, NoStateCarriesOverInAWarmRuntime_slow) {
    check(0, "a.js",
          example("right/solution.js",
                  {{"let largest = 0;", "global.largest = global.largest || 0;"}}),
          "--runs 30");
    check(0, "Main.java",
          example("right/Main.java",
                  {{"System.out.println(best);",
                    "System.out.println(best); System.out.close(); System.exit(0);"}}),
          "--runs 30");
}

TEST_F(Habits, AProgramThatDoesNotSuitAWarmRuntimeStillPasses) {
    check(0, "a.py",
          "import sys\n" +
              example("right/solution.py",
                      {{"n = int(input())",
                        "n = int(input())\nif sys._getframe().f_back:\n    sys.exit(print(7))"}}));
}

using Precompiled = CommandLine;

TEST_F(Precompiled, TheHeaderChangesNoResultWhereverItIsIncluded) {
    const std::string header = "#include <bits/stdc++.h>\n";
    write_file(path("board"), "3\n2 2 2\n4 4 4\n8 8 8\n");
    for (const std::string& top : {header, header + header, "#define NDEBUG\n" + header}) {
        write_file(path("a.cpp"), top + example("right/solution.cpp"));
        EXPECT_EQ(expect_status(0, "fuzz2048 check a.cpp --boards board --json").warnings(), "[]");
    }
    expect_status(0, "ls $XDG_CACHE_HOME/fuzz2048/*/bits/stdc++.h.gch");
}

}  // namespace
}  // namespace fuzz2048
