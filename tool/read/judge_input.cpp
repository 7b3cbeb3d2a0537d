#include "tool/read/judge_input.h"

#include "board/helpers/error.h"
#include "tool/languages/encoding.h"
#include "tool/read/boards/word_reader.h"

namespace fuzz2048 {
namespace {

void visit_rows_and_code(std::string_view text, std::string_view source,
                         const VisitQuestion& visit) {
    WordReader reader(text, source);
    reader.skip_titles();
    // N and a 4 x 4 board are 17 numbers too, and would be read with every cell one place off.
    const bool starts_with_size = reader.lone_word() == "4";
    const int first_line = reader.line();
    Board board = reader.board(4);
    if (starts_with_size && reader.lone_word().empty()) {
        throw Error("{}:{}: this looks like N, but the input is four rows and then a direction",
                    source, first_line);
    }
    visit({std::move(board), kDirectionCodes.at(reader.number("a direction", 0, 3))});
    reader.expect_end();
}

void visit_counted_cases(std::string_view text, std::string_view source,
                         const VisitQuestion& visit) {
    WordReader reader(text, source);
    reader.skip_titles();
    for (int left = reader.number("T", 1, 100'000'000); left > 0; --left) {
        reader.skip_titles();
        const int size = reader.number("N", 1, kMaxSize);
        const Direction direction = reader.direction();
        visit({reader.board(size), direction});
    }
    reader.expect_end();
}

}  // namespace

void for_each_move(const Problem& problem, std::string_view text, std::string_view source,
                   const VisitQuestion& visit) {
    assert(problem.input_form != InputForm::Board);
    (problem.input_form == InputForm::RowsAndCode ? visit_rows_and_code : visit_counted_cases)(
        text, source, visit);
}

Case read_moves(const Problem& problem, std::string bytes, std::string_view source) {
    Case questions;
    for_each_move(problem, to_utf8(std::move(bytes)), source,
                  [&](const Question& question) { questions.push_back(question); });
    return questions;
}

}  // namespace fuzz2048
