#include "tool/jobs/solve/solve.h"

#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

class Solve : public CommandLine {
  protected:
    static constexpr std::size_t kLargeBytes = std::size_t{16} << 20;

    static std::string repeated(std::string_view text, std::size_t count) {
        std::string all;
        while (count-- > 0) all += text;
        return all;
    }

    /// The output. The peak is read once answers come, since a child's `ru_maxrss` starts at its
    /// parent's; the last of them are held back in the pipe, so that the process is still there.
    /// The code of the libraries is left out.
    std::string solve_in_little_memory(const std::string& input, const std::string& flags) const {
        write_file(path("in"), input);
        const Ran ran = expect_status(0, fmt::format(R"(set -e
            fuzz2048 solve {0} in > out
            mkfifo pipe; fuzz2048 solve --jobs 2 {0} in > pipe & exec 3< pipe; rm pipe
            head -c $(($(wc -c < out) - 200000)) <&3 > /dev/null
            awk '/VmHWM/ {{ peak = $2 }} /RssFile/ {{ print peak - $2 }}' /proc/$!/status
            cat <&3 > /dev/null; wait $!)",
                                                     flags));
        if (!is_instrumented()) {
            EXPECT_LT(std::stoul(ran.out) * 1024, 3 * input.size()) << input.substr(0, 60);
        }
        return read_file(path("out"));
    }

    /// A sanitizer keeps memory of its own.
    static bool is_instrumented() {
        return contains(read_file(FUZZ2048_BUILD "/bin/fuzz2048"), "__asan_init");
    }
};

TEST_F(Solve, ALargeFileTakesUnderThreeTimesItsSize_slow) {
    const std::vector<std::pair<std::string, std::string>> forms{
        {"4\n2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4\n", "8\n"},
        {"2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4\n", "8\n"},
        {"1\n2\n", "2\n"},
        {"3 2 2 2 4 4 4 8 8 8\n", "16\n"},
        {"[[2,2],[0,4]]\n", "8\n"},
        {"[[2.0,2.0],[0.0,4.0]],", "8\n"},
    };
    for (const auto& form : forms) {
        const std::size_t count = kLargeBytes / form.first.size();
        EXPECT_TRUE(solve_in_little_memory(repeated(form.first, count), "--moves 3") ==
                    repeated(form.second, count))
            << form.first;
    }
}

TEST_F(Solve, SoDoesALargeInputOfManyCases_slow) {
    const std::string input = "1200000\n" + repeated("2 left\n2 2\n0 4\n", 1'200'000);
    EXPECT_TRUE(solve_in_little_memory(input, "--problem super-2048")
                    .ends_with("\nCase #1200000:\n4 0\n4 0\n"));
}

TEST_F(Solve, PrintsNoAnswerIfTheEndOfAFileIsInvalid) {
    write_file(path("boards"), repeated("1\n2\n", 200'000) + "1\n3\n");
    const Ran ran = expect_status(2, "fuzz2048 solve boards");
    EXPECT_THAT(ran.out, IsEmpty());
    EXPECT_THAT(ran.err, HasSubstr("boards:400002: 3 is not a tile"));
    write_file(path("cases"), "50001\n" + repeated("1 up\n2\n", 50'000));
    EXPECT_THAT(expect_status(2, "fuzz2048 solve --problem swea-6109 cases").out, IsEmpty());
}

TEST_F(Solve, TellsHowManyBoardsAreDone) {
    std::string output;
    std::vector<std::size_t> reports;
    solve("1 2\n1 4\n1 8\n", "f",
          {.problem = problem_named("boj-12100"),
           .solver = implementation_named("fast"),
           .moves = 5,
           .write = [&](std::string_view text) { output += text; },
           .progress = [&](std::size_t done, std::size_t) { reports.push_back(done); },
           .explain = [](const Question&) { return "why\n"; }});
    EXPECT_EQ(output, "2\nwhy\n4\nwhy\n8\nwhy\n");
    EXPECT_THAT(reports, ElementsAre(0, 1, 2, 3));
}

TEST_F(Solve, ReadsAPastedReportBack) {
    const Ran ran = expect_status(1, R"(cp $EXAMPLES/wrong/merge_twice.cpp a.cpp
        fuzz2048 check a.cpp --seed 7 --runs 400 > report
        fuzz2048 solve report | head -1; cat fuzz2048-out/findings/*.out
        fuzz2048 repro report a.cpp > /dev/null)");
    const auto lines = lines_of(ran.out);
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0], lines[1]);
}

TEST_F(Solve, EveryVerbTakesATitledSample) {
    write_file(path("in"), "Sample Input 1\n2 0 0 2\n0 0 0 0\n0 0 0 0\n0 0 0 8\n0\n");
    write_file(path("right"), "4 0 0 0\n0 0 0 0\n0 0 0 0\n8 0 0 0\n");
    expect_status(0, R"(set -e; P='--problem kattis-2048'
        fuzz2048 solve $P in | cmp - right
        fuzz2048 repro $P in --cmd 'cat right'
        fuzz2048 check $P --boards in --cmd "fuzz2048 solve $P" --runs 1 --time-limit 60 \
            --memory-limit 4000)");
}

}  // namespace
}  // namespace fuzz2048
