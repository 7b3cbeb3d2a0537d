#include "harness/faults/fault.h"
#include "harness/run/implementations.h"
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

using Usage = CommandLine;

TEST_F(Usage, SolveIsADropInSolution) {
    for (const Implementation& implementation : implementations()) {
        EXPECT_EQ(
            expect_status(
                0,
                fmt::format("printf '3\\n2 2 2\\n4 4 4\\n8 8 8\\n1\\n2' | fuzz2048 solve --impl {}",
                            implementation.name))
                .out,
            "16\n2\n");
    }
    EXPECT_EQ(run("echo 2 2 2 2 2 | fuzz2048 solve --moves 1").out, "4\n");
    EXPECT_THAT(run("echo 2 2 2 2 2 | fuzz2048 solve --explain").out,
                testing::AllOf(StartsWith("8\n"), HasSubstr("1. up"), HasSubstr("2. left")));
}

TEST_F(Usage, SolveSaysWhenAStatedAnswerIsWrong) {
    const Ran ran = expect_status(0, "echo '1 2 => 4' | fuzz2048 solve");
    EXPECT_EQ(ran.out, "2\n");
    EXPECT_THAT(ran.err, HasSubstr("gives the answer 4, but the rules give 2"));
}

TEST_F(Usage, MistakesAreExitTwoWithTheCause) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "name a verb"},
        {"frobnicate", "frobnicate"},
        {"solve missing.txt", "missing.txt: No such file"},
        {"solve /dev/zero", "over the limit of 128 MiB"},
        {"solve --moves 17", "from 0 to 16"},
        {"solve --moves 11 --impl bubble", "at most 10"},
        {"solve --impl quick", "choose from bubble"},
        {"fuzz --runs 0", "--runs"},
        {"fuzz --runs -1", "--runs"},
        {"fuzz --time nan", "--time"},
        {"fuzz --shard 0/2", "--shard"},
        {"fuzz --plant nothing", "no fault is called"},
        {"fuzz a.py", "--engine a.py"},
        {"fuzz --engine a.py --max-tile 1000", "power of two"},
        {"check", "check takes programs"},
        {"check $CLASS .", "no source file"},
        {"check a.c --problem x", "choose from boj-12100"},
        {"gen --size 21", "from 1 to 20"},
        {"gen --size 8-2", "a rising range"},
        {"faults --lang fr", "en or ko"},
        {"repro .", "nothing to replay"},
    };
    for (const auto& mistake : mistakes) {
        expect_refusal("fuzz2048 " + mistake.first, mistake.second);
    }
    const Json json = expect_status(2, "fuzz2048 check --json --no-such-flag").json();
    EXPECT_EQ(json["verdict"], "error");
    EXPECT_THAT(text_of(json["message"]), HasSubstr("--no-such-flag"));
}

TEST_F(Usage, FaultsListsAndDrawsEveryEntry) {
    const std::string list = expect_status(0, "fuzz2048 faults").out;
    for (const Fault& fault : catalogue()) {
        EXPECT_THAT(list, HasSubstr(fault.id));
        EXPECT_THAT(expect_status(0, fmt::format("fuzz2048 faults {}", fault.id)).out,
                    HasSubstr("+--"));
    }
}

TEST_F(Usage, ANearMissSaysWhatWasMeant) {
    write_file(path("a.cpp"), example("right/solution.cpp"));
    expect_refusal("fuzz2048 chek a.cpp", "did you mean check?");
    expect_refusal("fuzz2048 a.cpp", "fuzz2048 check a.cpp");
    expect_refusal("fuzz2048 repro a.cpp", "fuzz2048 check a.cpp");
    EXPECT_THAT(expect_status(0, "fuzz2048 help").out, HasSubstr("fuzz2048 check solution.cpp"));
    EXPECT_THAT(expect_status(0, "fuzz2048 help solve").out, HasSubstr("fuzz2048 solve board.txt"));
    EXPECT_EQ(expect_status(0, "echo 1 2 | fuzz2048 solve --problem 12094").out, "2\n");
    expect_refusal("echo 1 2 | fuzz2048 solve --problem 2048", "kattis-2048");
}

TEST_F(Usage, AReportSaysWhatToDoNext) {
    write_file(path("a.cpp"), example("wrong/swapped_index.cpp"));
    write_file(path("boards"), "1\n2\n\n2\n2 2\n2 0\n\n1\n4\n");
    EXPECT_THAT(expect_status(1, "fuzz2048 check a.cpp --boards boards --no-watch").out,
                HasSubstr("fail start at these lines: 4\n"));
    EXPECT_THAT(expect_status(1, "fuzz2048 check a.cpp --boards boards --no-watch --lang ko").out,
                HasSubstr(" a.cpp --lang ko\n"));
    write_file(path("a.cpp"), example("right/solution.cpp"));
    EXPECT_THAT(expect_status(0, "fuzz2048 repro fuzz2048-out a.cpp").out,
                HasSubstr("fuzz2048 check a.cpp"));
}

TEST_F(Usage, ColourOnlyOnATerminalAndNotAgainstNoColor) {
    const std::string on_terminal =
        "TERM=xterm script -qec 'fuzz2048 faults merge-twice' /dev/null";
    EXPECT_THAT(expect_status(0, "NO_COLOR= " + on_terminal).out, HasSubstr("\x1b["));
    for (const std::string& plain :
         {"NO_COLOR=1 " + on_terminal, std::string("fuzz2048 faults merge-twice")})
        EXPECT_THAT(expect_status(0, plain).out,
                    testing::AllOf(HasSubstr("+--"), Not(HasSubstr("\x1b["))));
}

TEST_F(Usage, HostileNamesAndOutputStayTextInXmlAndHtml) {
    write_file(path("<img src=x>&\"]]>.py"),
               R"(import sys; sys.stdout.buffer.write(b"<script>\x00\xff]]>"))");
    expect_status(
        2,
        "fuzz2048 check *.py $EXAMPLES/right/rotate.c gone.c --runs 3 --junit r.xml --html r.html");
    const Ran parsed = expect_status(
        0, R"(python3 -c 'import xml.etree.ElementTree as x; r = x.parse("r.xml").getroot()
print(r.get("tests"), r.get("failures"), r.get("errors"), r[0][0].get("name"), r[0][0][0].text)')");
    EXPECT_THAT(parsed.out, testing::AllOf(StartsWith("3 1 1 <img src=x>&\"]]>.py "),
                                           HasSubstr("<script>\\x00\\xff]]>")));
    EXPECT_THAT(read_file(path("r.html")),
                testing::AllOf(Not(HasSubstr("<img")), HasSubstr("&lt;script&gt;\\x00")));
}

using Readme = WithLibFuzzer;

/// Each `./run` line of a shell block, which must exit as its comment says, or else with 0.
TEST_F(Readme, ItsCommandsRun_slow) {
    const std::string readme = read_file(in_source("README.md"));
    write_file(path("run"),
               "#!/bin/sh\n[ $# -gt 0 ] || set -- fuzz\ncase $* in *--runs* | *--browser*) ;; "
               "fuzz* | check*) "
               "v=$1; shift; set "
               "-- $v $CLASS --runs 300 \"$@\" ;; esac\nexec fuzz2048 \"$@\"\n");
    run("chmod +x run; ln -s $EXAMPLES examples");
    int commands = 0;
    bool in_block = false;
    for (std::string_view line : lines_of(readme)) {
        if (line.starts_with("```")) in_block = line == "```sh";
        if (!in_block || !contains(line, "./run")) continue;
        expect_status(contains(line, "exit 1") ? 1 : 0, std::string(line));
        ++commands;
    }
    EXPECT_GE(commands, 8);
}

}  // namespace
}  // namespace fuzz2048
