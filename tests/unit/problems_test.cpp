#include "harness/compare/compare.h"
#include "harness/generate/generate.h"
#include "oracle/fast.h"
#include "tests/support.h"
#include "tool/read/judge_input.h"

namespace fuzz2048 {
namespace {

TEST(Problems, WriteTheJudgesExactFormats) {
    const Case two{{{{2, 2}, {0, 4}}, Direction::Right}, {Board{{8}}, Direction::Up}};
    const auto answers = right_answers(two, fast::search);
    EXPECT_EQ(boj_12100().write_input(boj_12100().sample), "3\n2 2 2\n4 4 4\n8 8 8\n");
    EXPECT_EQ(super_2048().write_input(two), "2\n2 right\n2 2\n0 4\n1 up\n8\n");
    EXPECT_EQ(super_2048().write_output(answers), "Case #1:\n0 4\n0 4\nCase #2:\n8\n");
    EXPECT_EQ(swea_6109().write_output(answers), "#1\n0 4\n0 4\n#2\n8\n");
    for (const auto& code : {std::pair{Direction::Left, "0"},
                             {Direction::Up, "1"},
                             {Direction::Right, "2"},
                             {Direction::Down, "3"}}) {
        EXPECT_EQ(kattis_2048().write_input({{Board(4), code.first}}),
                  write_rows(Board(4)) + code.second + '\n');
    }
}

TEST(Problems, ReadBackWhatTheyWrite) {
    for (const Problem& problem : problems()) {
        const Case questions = generate(problem.families, problem.domain, 5, 2);
        if (problem.input_form != InputForm::Board) {
            EXPECT_EQ(
                read_moves(problem,
                           "\xEF\xBB\xBF" + replaced(problem.write_input(questions), "\n", " \r\n"),
                           "f"),
                questions);
        }
        const std::string text = problem.write_output(right_answers(questions, fast::search));
        const Output plain =
            problem.read_output(questions, replaced(text, "\n", " \r\n") + "\n").value();
        EXPECT_TRUE(compare(questions, {plain.answers}, problem.domain, fast::search).empty())
            << problem.name;
        EXPECT_FALSE(plain.has_extra_lines);
        const Output chatty = problem.read_output(questions, "debug 1\n2 2\n" + text).value();
        EXPECT_EQ(chatty.answers, plain.answers);
        EXPECT_TRUE(chatty.has_extra_lines);
        for (const char* tail : {"time: 0.013\n", "0.013\n", "done\n1 2 3\n"}) {
            const Output timed = problem.read_output(questions, text + tail).value();
            EXPECT_EQ(timed.answers, plain.answers);
            EXPECT_TRUE(timed.has_extra_lines);
        }
        EXPECT_FALSE(problem.read_output(questions, ""));
    }
}

TEST(Problems, RejectOutputThatAJudgeWould) {
    for (const char* text :
         {"16.0", "answer: 16", "16 16", "016", "+16", "16\n016", "99999999999999999999"}) {
        EXPECT_FALSE(boj_12100().read_output(boj_12100().sample, text)) << text;
    }
    const Case one{{Board{{8}}, Direction::Up}};
    for (const char* text : {"Case #2:\n8", "Case #1: 8", "#1\n8", "Case #1:\n8 8",
                             "Case #1:", "Case #1:\n08", "Case #1:\n-0"}) {
        EXPECT_FALSE(super_2048().read_output(one, text)) << text;
    }
}

TEST(Problems, KattisComparesTokens) {
    const Problem kattis = kattis_2048();
    const Board& board = kattis.sample.front().board;
    const std::string rows = write_rows(board);
    for (const std::string& text : {replaced(rows, "\n", " "), replaced(rows, " ", "\n")}) {
        const Output output = kattis.read_output(kattis.sample, text).value();
        EXPECT_EQ(output.answers.at(0).board, board);
        EXPECT_FALSE(output.has_extra_lines);
        EXPECT_TRUE(kattis.read_output(kattis.sample, text + "\ndone").value().has_extra_lines);
    }
    EXPECT_FALSE(kattis.read_output(kattis.sample, rows + replaced(rows, "16", "016")));
    EXPECT_FALSE(kattis.read_output(kattis.sample, replaced(rows, "\n", " ") + "0"));
}

TEST(Problems, TakeASampleAsItIsPasted) {
    for (const Problem& problem : {kattis_2048(), super_2048(), swea_6109()}) {
        const std::string input = problem.write_input(problem.sample);
        const std::string output =
            problem.write_output(right_answers(problem.sample, fast::search));
        for (const std::string& text : {
                 "Sample Input 1\n" + input,
                 "6109. 추억의 2048게임\n예제 입력 1 복사\n-----\n```\n" + input + "```\n",
                 fmt::format("Sample Input 1\n{}Sample Output 1\n{}", input, output),
                 fmt::format("Sample Input 1\tSample Output 1\n{}{}", input, output),
                 "> " + replaced(input, "\n", "\r> "),
                 replaced(input, " ", ","),
             }) {
            EXPECT_EQ(read_moves(problem, text, "f"), problem.sample) << text;
        }
        const std::string sample = fmt::format("Input\n{}Output\n{}", input, output);
        EXPECT_THAT(error_of([&] { read_moves(problem, sample + sample, "f"); }),
                    HasSubstr("a second input starts here"));
        EXPECT_THAT(error_of([&] { read_moves(problem, input + input, "f"); }),
                    HasSubstr("expected the end of the input"));
    }
}

TEST(Problems, KattisDoesNotTakeNForACell) {
    EXPECT_THAT(error_of([] { read_moves(kattis_2048(), write_board(Board(4)), "f"); }),
                HasSubstr("f:1: this looks like N"));
}

TEST(Problems, SweaHasItsOwnMemoryLimits) {
    EXPECT_EQ(swea_6109().limits.megabytes, 256);
    EXPECT_EQ(swea_6109().limits.stack_megabytes, 1);
}

TEST(Problems, NameTheLineOfABadInput) {
    EXPECT_THAT(error_of([] { read_moves(super_2048(), "1\n1 north\n2\n", "f"); }),
                HasSubstr("f:2: expected left, right"));
    EXPECT_THAT(error_of([] { read_moves(super_2048(), "2\n1 up\n2\n", "f"); }),
                HasSubstr("f:3: the input ends"));
    EXPECT_THAT(error_of([] { read_moves(super_2048(), "1\n1 up\n3\n", "f"); }),
                HasSubstr("f:3: expected 0 or a power of two"));
    EXPECT_THAT(error_of([] { read_moves(kattis_2048(), write_rows(Board(4)) + "4", "f"); }),
                HasSubstr("f:5: expected a direction from 0 to 3"));
}

}  // namespace
}  // namespace fuzz2048
