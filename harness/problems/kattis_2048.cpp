// Kattis "2048": four rows, then 0 left, 1 up, 2 right or 3 down. Print the four rows after the
// move.
#include <algorithm>

#include "board/text.h"
#include "harness/problems/output.h"

namespace fuzz2048 {
namespace {

std::string write_kattis_input(const Case& questions) {
    const Question& question = questions.front();
    const auto* code =
        std::find(kDirectionCodes.begin(), kDirectionCodes.end(), question.direction());
    return fmt::format("{}{}\n", write_rows(question.board), code - kDirectionCodes.begin());
}

}  // namespace

Problem kattis_2048() {
    return {
        .name = "kattis-2048",
        .title = "2048",
        .domain = {.min_size = 4, .max_size = 4},
        .limits = {},
        .java_class = "",
        .families = {"small", "runs", "uniform", "edge"},
        .sample = {{{{2, 0, 2, 4}, {0, 8, 0, 0}, {4, 2, 0, 0}, {0, 0, 16, 16}}, Direction::Left}},
        .write_input = write_kattis_input,
        .input_form = InputForm::RowsAndCode,
        .write_output =
            [](const std::vector<Answer>& answers) { return write_headed_boards(answers, ""); },
        .read_output = read_cells,
    };
}

}  // namespace fuzz2048
