// Baekjoon 12100: N, then N rows. Print the largest tile within five moves.
#include "board/text.h"
#include "harness/problems/output.h"

namespace fuzz2048 {

Problem boj_12100() {
    return {
        .name = "boj-12100",
        .title = "2048 (Easy)",
        .domain = {.moves = 5},
        .limits = {.seconds = 1, .megabytes = 512},
        .java_class = "Main",
        .families = {"tight", "near-miss", "small", "tight", "edge", "near-miss", "uniform",
                     "tight"},
        .sample = {{{{2, 2, 2}, {4, 4, 4}, {8, 8, 8}}, Search{5}}},
        .write_input = write_case,
        .input_form = InputForm::Board,
        .write_output =
            [](const std::vector<Answer>& answers) {
                return std::to_string(static_cast<std::int64_t>(answers.front().largest)) + '\n';
            },
        .read_output = read_last_number,
    };
}

}  // namespace fuzz2048
