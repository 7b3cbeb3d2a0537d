// Super 2048: T, then for each case "N DIR" and N rows. Print "Case #x:" and the rows after the
// move.
#include <fmt/format.h>

#include "board/text.h"
#include "harness/problems/output.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kSuperHeading = "Case #{}:";

std::string write_super_input(const Case& questions) {
    std::string text = fmt::format("{}\n", questions.size());
    for (const Question& question : questions) {
        text += fmt::format("{} {}\n{}", question.board.size(), name_of(question.direction()),
                            write_rows(question.board));
    }
    return text;
}

}  // namespace

Problem super_2048() {
    return {
        .name = "super-2048",
        .title = "Super 2048",
        .domain = {.max_questions = 100},
        .limits = {.seconds = 5, .megabytes = 512},
        .java_class = "",
        .families = {"small", "runs", "uniform", "edge"},
        .sample = {{{{2, 0, 2}, {0, 8, 0}, {4, 2, 0}}, Direction::Right}},
        .write_input = write_super_input,
        .input_form = InputForm::CountedCases,
        .write_output =
            [](const std::vector<Answer>& answers) {
                return write_headed_boards(answers, kSuperHeading);
            },
        .read_output =
            [](const Case& questions, std::string_view text) {
                return read_headed_boards(questions, text, kSuperHeading);
            },
        .heading = kSuperHeading,
    };
}

}  // namespace fuzz2048
