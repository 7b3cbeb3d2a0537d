// SW Expert Academy 6109: the input of Super 2048. Print "#x" and the rows after the move.
#include "problems/formats.h"

namespace fuzz2048 {

Problem swea_6109() {
    Problem problem = super_2048();
    problem.name = "swea-6109";
    problem.title = "SWEA 6109";
    problem.limits = {};
    problem.java_class = "Solution";
    problem.write_output = [](const std::vector<Answer>& answers) {
        return write_headed_boards(answers, "#{}");
    };
    problem.read_output = [](const Case& questions, std::string_view text) {
        return read_headed_boards(questions, text, "#{}");
    };
    return problem;
}

}  // namespace fuzz2048
