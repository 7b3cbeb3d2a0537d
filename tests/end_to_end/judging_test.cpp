// Every way in which a program can misbehave ends in a verdict, and leaves nothing behind.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

constexpr const char* kHeaders =
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n";

struct Misdeed {
    std::string title;
    std::string file;
    std::string code;
    std::string kind;
    std::string detail;
};

class Misbehaving : public CommandLine, public testing::WithParamInterface<Misdeed> {};

TEST_P(Misbehaving, GetsItsVerdict) {
    const Misdeed& misdeed = GetParam();
    const std::string source = misdeed.file == "a.c"
                                   ? fmt::format("{}int main() {{ {} }}", kHeaders, misdeed.code)
                                   : misdeed.code;
    const std::string limit =
        misdeed.kind == "time-limit" ? " --time-limit 0.3" : " --time-limit 20";
    const Json finding =
        check(1, misdeed.file, source, "--runs 5 --memory-limit 100" + limit).finding();
    EXPECT_EQ(finding["kind"], misdeed.kind);
    EXPECT_THAT(text_of(finding["detail"]), HasSubstr(misdeed.detail));
    EXPECT_EQ(finding["input"], "1\n2\n");
    EXPECT_THAT(folders_in(path("tmp")), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(
    Programs, Misbehaving,
    testing::ValuesIn(std::vector<Misdeed>{
        {"loops", "a.c", "for (;;);", "time-limit", "CPU time"},
        {"sleeps", "a.c", "sleep(1000);", "time-limit", "sleeps or waits"},
        {"waits_for_more_input_slow", "a.c", "while (getchar() != '!');", "time-limit", "CPU time"},
        {"stops_itself", "a.c", "kill(getpid(), 19);", "time-limit", "sleeps or waits"},
        {"closes_its_input", "a.c", "close(0);", "bad-output", "prints nothing"},
        {"floods", "a.c", "for (;;) puts(\"16\");", "bad-output", "over 16 MiB"},
        {"prints_words", "a.c", "puts(\"the answer is 16\");", "bad-output", "format"},
        {"allocates", "a.c",
         "for (;;) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }", "memory-limit",
         "over 100 MB"},
        {"recurses_slow", "a.c", "volatile char room[999] = {1}; return main() + room[0];",
         "runtime-error", "SIGSEGV"},
        {"exits_with_3", "a.c", "puts(\"16\"); return 3;", "runtime-error", "exit status 3"},
        {"kills_its_group", "a.c", "kill(0, 9);", "runtime-error", "SIGKILL"},
        {"changes_its_mind", "a.c", "printf(\"%d\", getpid() * 2 + 1);", "flaky", "differently"},
        {"raises", "a.py", "\nprint([][0])", "runtime-error", "a.py\", line 2"},
        {"python_loops_slow", "a.py", "while True: pass", "time-limit", "CPU time"},
        {"python_allocates", "a.py", "a = []\nwhile True: a.append(b'x' * 999999)", "memory-limit",
         "100 MB"},
        {"node_throws", "a.js", "null.x", "runtime-error", "TypeError"},
        {"java_throws_slow", "A.java",
         "class Main { public static void main(String[] a) { a[0].length(); } }", "runtime-error",
         "ArrayIndexOutOfBounds"},
    }),
    [](const auto& info) { return info.param.title; });

using Judge = CommandLine;

TEST_F(Judge, OutOfBoundsFailsWithItsLineThoughEveryAnswerIsRight) {
    const std::string source =
        "int seen[20], room[99];\n" +
        example("right/rotate.c",
                {{"search(grid, 0);", "\n#line 77\nseen[n] = 1; search(grid, 0);"}});
    EXPECT_THAT(check(0, "a.c", source, "--runs 12 --lenient").warnings(),
                testing::AllOf(HasSubstr("N = 20"), HasSubstr("a.c:77")));
    const Json finding = check(1, "a.c", source).finding();
    EXPECT_EQ(finding["kind"], "undefined-behaviour");
    EXPECT_THAT(text_of(finding["detail"]), HasSubstr("The answers themselves were right"));
    expect_status(1, finding["again"]);
}

TEST_F(Judge, AnIndexPastTheEndOfAVectorFailsThoughItsMemoryIsThere) {
    const std::string source =
        example("right/solution.cpp",
                {{"int main() {", "int main() { std::vector<int> v(2); v.reserve(8); v[3] = 1;"}});
    EXPECT_THAT(text_of(check(1, "a.cpp", "#include <vector>\n" + source).finding()["detail"]),
                HasSubstr("a container is used out of bounds"));
}

TEST_F(Judge, ALeakIsNoFailure) {
    EXPECT_EQ(check(0, "a.c", example("right/three_passes.c"), "--runs 130 --strict").warnings(),
              "[]");
}

TEST_F(Judge, TheLargestBoardIsTriedWhateverTheBudget_slow) {
    const Json finding = check(1, "a.py",
                               example("right/solution.py",
                                       {{"n = int(input())", "n = int(input())\nassert n < 20"}}),
                               "--runs 2")
                             .finding();
    EXPECT_THAT(text_of(finding["input"]), StartsWith("20\n"));
}

TEST_F(Judge, APassIncludesAPlainRunEvenOnSmallBoards) {
    write_file(path("boards"), "1 2");
    const std::string hog = "const hog = Buffer.alloc(300e6, 1);\n" + example("right/solution.js");
    EXPECT_EQ(
        check(1, "a.js", hog, "--boards boards --runs 1 --memory-limit 200").finding()["kind"],
        "memory-limit");
}

TEST_F(Judge, ControlCharactersNeverReachTheTerminal) {
    write_file(
        path("a\x1b[1m.c"),
        std::string(kHeaders) +
            R"(int main() { fputs("\033[2J\xff\r", stderr); puts("\033]0;x\a"); return 1; })");
    const Ran ran = expect_status(1, "fuzz2048 check *.c --runs 3");
    EXPECT_EQ((ran.out + ran.err).find_first_of("\x1b\a\r\xff"), std::string::npos);
    EXPECT_THAT(ran.out, HasSubstr("\\x1b[2J"));
    EXPECT_EQ(expect_status(1, "fuzz2048 check *.c --runs 3 --json").json()["verdict"], "fail");
}

TEST_F(Judge, EachRunStartsInAnEmptyFolder) {
    check(0, "a.c",
          kHeaders + example("right/rotate.c",
                             {{"static Grid grid;",
                               "static Grid grid; if (mkdir(\"mark\", 0700) != 0) return 1;"}}));
    EXPECT_FALSE(exists(path("mark")));
}

class Leftovers : public CommandLine, public testing::WithParamInterface<std::string> {};

/// Outside the sandbox, the program leaves a child in a session of its own, and notes both process
/// ids.
TEST_P(Leftovers, NoProcessOrFileOutlivesTheCheck) {
    const bool is_signalled = GetParam() != "nothing";
    write_file(path("a.c"),
               kHeaders + fmt::format(R"(int main() {{
        int child = fork();
        if (child == 0) {{ setsid(); sleep(1000); }}
        FILE* ids = fopen("{}", "a"); fprintf(ids, "%d %d\n", getpid(), child); fclose(ids);
        {} }})",
                                      path("ids").string(), is_signalled ? "sleep(1000);" : ""));
    const std::string signal = is_signalled ? fmt::format("kill -{} -$!;", GetParam()) : "";
    expect_status(
        0,
        "set -m; fuzz2048 check a.c --no-sandbox --runs 3 --time-limit 500 & await '[ -s ids ]'; " +
            signal + "wait $!; for id in $(cat ids); do await \"! kill -0 $id 2>/dev/null\"; done");
    if (GetParam() == "KILL") check(0, "b.c", example("right/rotate.c"));
    EXPECT_THAT(folders_in(path("tmp")), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(After, Leftovers, testing::Values("nothing", "INT", "KILL"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace fuzz2048
