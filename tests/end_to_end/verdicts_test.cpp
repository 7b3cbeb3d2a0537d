// No false alarm and no false pass, on the files that people have.
#include "tests/end_to_end/command_line.h"
#include "tool/languages/cache.h"

#include <regex>

namespace fuzz2048 {
namespace {

struct Habit {
    std::string title;
    std::string file;
    std::vector<std::pair<std::string, std::string>> edits;
    std::string warning;  ///< empty if the judge accepts it
};

std::vector<Habit> habits() {
    const std::string java_main = "String[] args) {";
    const std::string java_throws = "String[] args) throws Exception {";
    return {
        {"answers_into_a_file",
         "solution.cpp",
         {{"#include <iostream>",
           "#include <fstream>\n#include <iostream>\nstd::ofstream fout(\"out.txt\");"},
          {"std::cout", "fout"}},
         "local file"},
        {"reads_and_writes_files",
         "rotate.c",
         {{"static Grid grid;",
           R"(static Grid grid; freopen("2048.inp", "r", stdin); freopen("2048.out", "w", stdout);)"}},
         "local file"},
        {"reads_a_file_and_logs_to_another",
         "rotate.c",
         {{"static Grid grid;",
           R"(static Grid grid; freopen("/Users/me/in.txt", "r", stdin); fputs("7\n", fopen("log.txt", "w"));)"}},
         "local file"},
        {"reads_beside_itself",
         "solution.py",
         {{"n = int(input())",
           "from pathlib import Path\ninput = (Path(__file__).parent / "
           "'input.txt').open().readline\nn = int(input())"}},
         "local file"},
        {"reads_bytes_by_a_path",
         "solution.py",
         {{"n = int(input())",
           "import pathlib\ninput = "
           "iter(pathlib.Path('data.in').read_bytes().splitlines()).__next__\nn = int(input())"}},
         "local file"},
        {"reads_through_nio",
         "Main.java",
         {{java_main,
           java_throws +
               R"(System.setIn(java.nio.file.Files.newInputStream(java.nio.file.Paths.get("input.txt")));)"}},
         "local file"},
        {"reads_a_resource",
         "Main.java",
         {{java_main, java_main + R"(System.setIn(Main.class.getResourceAsStream("input.txt"));)"}},
         "local file"},
        {"omits_a_header",
         "solution.cpp",
         {{"int main() {", "int main() { std::array<int, 2> unused{};"}},
         "Visual Studio"},
        {"uses_cpp23",
         "solution.cpp",
         {{"int main() {",
           "int main() { auto unused = 1uz; (void)std::string(\"a\").contains('a');"}},
         ""},
        {"has_a_huge_local_array",
         "rotate.c",
         {{"static Grid grid;", "static Grid grid; volatile char room[260 << 20]; room[0] = 1;"}},
         ""},
        {"recurses_deeply",
         "solution.js",
         {{"let largest = 0;",
           "const down = (k) => k && down(k - 1);\nlet largest = down(30000);"}},
         ""},
        {"asks_if_it_is_at_the_judge",
         "Main.java",
         {{java_main, java_main + R"(if (System.getProperty("BOJ") == null) return;)"}},
         ""},
    };
}

class RightWithAHabit : public CommandLine, public testing::WithParamInterface<Habit> {};

TEST_P(RightWithAHabit, Passes) {
    const Habit& habit = GetParam();
    Json warnings = check(0, habit.file, example("right/" + habit.file, habit.edits), "--runs 4")
                        .json()["warnings"];
    EXPECT_THAT(text_of(warnings.back()), HasSubstr("cut short"));
    ASSERT_EQ(warnings.size(), habit.warning.empty() ? 1U : 2U) << warnings;
    EXPECT_THAT(text_of(warnings.front()), HasSubstr(habit.warning));
}

INSTANTIATE_TEST_SUITE_P(Programs, RightWithAHabit, testing::ValuesIn(habits()),
                         [](const auto& info) {
                             return info.param.title + (info.index < 2 ? "" : "_slow");
                         });

using Verdicts = CommandLine;

TEST_F(Verdicts, AWrongProgramThatReadsAFileIsStillJudgedOnItsAnswers) {
    const Ran ran =
        check(1, "a.c",
              example("right/rotate.c",
                      {{"depth == 5", "depth == 1"},
                       {"static Grid grid;", R"(static Grid grid; freopen("in", "r", stdin);)"}}));
    EXPECT_EQ(ran.finding()["kind"], "wrong-answer");
    EXPECT_THAT(ran.warnings(), HasSubstr("local file"));
}

TEST_F(Verdicts, FilesBesideTheSourceAreBroughtAlongOnlyIfItNeedsThem) {
    write_file(path("py/solution.py"),
               example("right/solution.py", {{"n = int(input())", "def go():\n n = int(input())"},
                                             {"print(best", " print(best"}}));
    write_file(path("js/core.js"), example("right/solution.js"));
    write_file(path("c/core.c"), example("right/rotate.c", {{"int main", "int go"}}));
    write_file(path("c/core.h"), "int go(void);\n");
    write_file(path("java/Core.java"), example("right/Main.java", {{"class Main", "class Core"},
                                                                   {"void main", "void go"}}));
    for (const auto& [name, source] :
         {std::pair{"py/main.py", "from solution import go\ngo()\n"},
          {"js/main.js", "require('./core');\n"},
          {"c/main.c", "#include \"core.h\"\nint main(void) { return go(); }\n"},
          {"java/Main.java",
           "public class Main { public static void main(String[] a) { Core.go(a); } }"}}) {
        EXPECT_THAT(check(0, name, source, "--runs 4").warnings(),
                    HasSubstr("a judge takes only one file"))
            << name;
    }
    write_file(path("study/typing.py"), "raise SystemExit(3)\n");
    EXPECT_THAT(check(0, "study/a.py", example("right/solution.py"), "--runs 4").warnings(),
                Not(HasSubstr("one file")));
}

TEST_F(Verdicts, APassThatDidNotFinishTheSuiteSaysSoOnItsLineAndInTheTotals_slow) {
    const std::string text = expect_status(0,
                                           "cp $EXAMPLES/right/{rotate,stepping}.c .; fuzz2048 "
                                           "check *.c --runs 12 --junit r.xml --html r.html")
                                 .out;
    EXPECT_THAT(lines_of(text).at(0),
                testing::AllOf(StartsWith("PASS"), HasSubstr("cut short after 12 of")));
    EXPECT_THAT(text, HasSubstr("cut short for 2 of those that pass."));
    EXPECT_THAT(
        read_file(path("r.xml")),
        testing::AllOf(HasSubstr(R"(skipped="2")"), HasSubstr("<skipped message=\"the suite")));
    EXPECT_THAT(read_file(path("r.html")),
                HasSubstr("<td>12 runs  Warning: the suite was cut short"));
    expect_status(1, "fuzz2048 check $EXAMPLES/wrong/merge_twice.cpp --runs 10 --seed 1");
}

TEST_F(Verdicts, AKeptRuntimeEndsAProgramNoMoreKindlyThanAPlainRun_slow) {
    const Json java =
        check(1, "Main.java",
              example("right/Main.java",
                      {{"System.out.println(best);",
                        "if (best == 2) System.out.write('2'); else System.out.println(best);"}}),
              "--runs 100")
            .finding();
    EXPECT_EQ(java["kind"], "bad-output");
    const Json python =
        check(1, "a.py", example("right/solution.py") + "import sys\nif n == 1: sys.exit('')\n",
              "--runs 100")
            .finding();
    EXPECT_EQ(python["kind"], "runtime-error");
    const Json node =
        check(1, "a.js", example("right/solution.js") + "if (n === 1) Buffer.alloc(300e6, 1);\n",
              "--runs 100 --memory-limit 200")
            .finding();
    EXPECT_EQ(node["kind"], "memory-limit");
}

TEST_F(Verdicts, TheCallersSettingsDoNotFlushForAProgram) {
    write_file(path("a.py"), example("right/solution.py") + "import os\nos._exit(0)\n");
    EXPECT_EQ(expect_status(1, "PYTHONUNBUFFERED=1 fuzz2048 check a.py --runs 3 --json")
                  .finding()["kind"],
              "bad-output");
}

TEST_F(Verdicts, APostWithTwoProgramsSaysWhichWasChecked) {
    const std::string fence = "```c\n" + example("right/rotate.c") + "```\n";
    EXPECT_THAT(dump(check(0, "post.md", fence + fence, "--runs 3").json()["notes"]),
                HasSubstr(fmt::format("2 programs, and only the last was checked, from line {}",
                                      lines_of(fence).size() + 2)));
}

TEST_F(Verdicts, AFailureSeenOnceIsNeverDroppedInSilence_slow) {
    for (const char* slip : {"print(3)", "1 / 0", "__import__('time').sleep(1000)"}) {
        const std::string counter = fmt::format(
            "import os\nos.write(os.open('{0}', os.O_CREAT | os.O_APPEND | os.O_WRONLY), b'x')\nif "
            "os.path.getsize('{0}') == 5: {1}\n",
            path(digest_of(slip)).string(), slip);
        EXPECT_THAT(check(0, "a.py", example("right/solution.py") + counter,
                          "--runs 12 --jobs 1 --time-limit 3 --no-sandbox")
                        .warnings(),
                    HasSubstr("one run ended in"))
            << slip;
    }
}

TEST_F(Verdicts, TroubleOfTheMachineIsExitTwoAndStoresNoFinding) {
    expect_refusal("printf '#!/no/such/python\\n' > script; chmod +x script; fuzz2048 check script",
                   "cannot run script");
    expect_refusal("fuzz2048 check $EXAMPLES/right/Main.java --memory-limit 1",
                   "initialization of VM");
    EXPECT_FALSE(exists(path("fuzz2048-out")));
}

TEST_F(Verdicts, ACommandGetsARuntimesAllowanceOnlyIfItStartsThatRuntime) {
    EXPECT_THAT(expect_status(0,
                              "ln -s $BUILD/bin/fuzz2048 node_search; fuzz2048 check --cmd "
                              "'./node_search solve' --runs 3")
                    .out,
                HasSubstr("within 1 s"));
}

TEST_F(Verdicts, SweaGivesTheStackOneMegabyte) {
    const Json finding =
        check(1, "a.c", "int main(void) { volatile char room[2 << 20]; room[0] = 1; }",
              "--runs 3 --problem swea-6109")
            .finding();
    EXPECT_THAT(text_of(finding["detail"]), HasSubstr("SIGSEGV"));
}

TEST_F(Verdicts, TheAgainCommandRunsWhateverTheFileIsCalled_slow) {
    for (const char* name : {"-dash.c", "\xC7\xAE\xC0\xCC.c", "a\tb\x1b.c"}) {
        write_file(path(name), example("right/rotate.c", {{"depth == 5", "depth == 4"}}));
        const Ran ran =
            expect_status(1, "fuzz2048 check --runs 20 --out=-out -- " + shell_word(name));
        expect_status(1,
                      "sh -c " + shell_word(trimmed(ran.out.substr(ran.out.find("Again:") + 6))));
    }
}

TEST_F(Verdicts, EveryStudentOfAZipGetsARowAndAnAgainCommandThatRuns) {
    write_file(path("class/kim/main.c.txt"), example("right/rotate.c"));
    write_file(path("class/kim/venv/pyvenv.cfg"), "");
    write_file(path("class/kim/venv/lib/six.py"), "print()");
    write_file(
        path("class/lee/post.md"),
        "# 2048\n\n```c\n" + example("right/rotate.c", {{"depth == 5", "depth == 4"}}) + "```\n");
    write_file(path("class/park/hw.pdf"), "%PDF");
    write_file(path("class/choi/a.c"), "int main(void) {\n  oops;\n}\n");
    const std::string text = expect_status(2,
                                           "python3 -m zipfile -c class.zip class; rm -r class; "
                                           "fuzz2048 check $CLASS class.zip --runs 100")
                                 .out;
    EXPECT_THAT(text,
                testing::AllOf(HasSubstr("4 programs: 1 pass, 1 fail, 2 could not be checked"),
                               HasSubstr("does not build: a.c:2:3: error"),
                               HasSubstr("can take, only hw.pdf"), HasSubstr("one-move-short")));
    expect_status(1, std::string(lines_of(text.substr(text.find("Again:") + 6)).front()));
    EXPECT_THAT(folders_in(path("tmp")), IsEmpty());
}

TEST_F(Verdicts, TheCacheLosesItsOldestBuildsButNoneInUse) {
    const auto build = [&](int age) { return path(fmt::format("cache/{:016}", age)); };
    for (int age : {1, 2, 3, 4}) {
        write_file(build(age) / "program", std::string(100, 'x'));
        last_write_time(build(age),
                        std::filesystem::file_time_type::clock::now() - std::chrono::hours(age));
    }
    const auto in_use = FileLock::take(build(4), FileLock::Mode::Shared);
    trim_cache(path("cache"), 250);
    EXPECT_THAT(folders_in(path("cache")), ElementsAre(build(1), build(2), build(4)));
}

TEST_F(Verdicts, KoreanGoesFromTheVerdictToThePagesButtonsAndJsonStaysEnglish) {
    write_file(path("가.c"), example("right/rotate.c", {{"depth == 5", "depth == 4"}}));
    write_file(path("나.c"), "int main(void) { for (;;); }");
    write_file(path("다.c"),
               example("right/rotate.c", {{"int main", "void main"}, {"return 0;", ""}}));
    const std::string command =
        "fuzz2048 check ?.c --runs 20 --time-limit 0.2 --seed 1 --lang ko --out 밖 ";
    std::string text = expect_status(1, command + "--html page.html").out;
    expect_status(1, "sed -n '/^실패  가/,/다시 확인/{p;/다시 확인/q}' > paste.txt <<'END'\n" +
                         text + "END\nfuzz2048 check 가.c --boards paste.txt");
    const std::string page = read_file(path("page.html"));
    text += std::regex_replace(
        page.substr(page.find("<main"), page.find("</main>") - page.find("<main")),
        std::regex(R"(<span class="number">\d+</span>[^<]*|<[^>]*>)"), " ");
    text = std::regex_replace(text, std::regex(R"(\d \| [^\n]*?(<-|\n)|\w+\(\))"), " ");  // source
    EXPECT_THAT(page,
                testing::AllOf(HasSubstr("<html lang=\"ko\">"), HasSubstr("data-next=\"다음\"")));
    const std::regex names(
        R"(fuzz2048( repro \S+ \S+ --time-limit)?|--lang ko|one-move-short|boj-12100|CPU|MB|main|void|depth|\.c)");
    std::smatch english;
    text = std::regex_replace(replaced(text, path("").parent_path().string(), ""), names, "");
    EXPECT_FALSE(std::regex_search(text, english, std::regex("[A-Za-z]{2,}"))) << english.str();
    EXPECT_THAT(expect_status(1, command + "--json").out, HasSubstr("uses over 0.2 s of CPU time"));
}

}  // namespace

}  // namespace fuzz2048
