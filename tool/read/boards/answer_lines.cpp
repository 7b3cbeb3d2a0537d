#include "tool/read/boards/answer_lines.h"

#include "board/helpers/strings.h"
#include "tool/read/boards/spelling.h"

namespace fuzz2048::pasted {
namespace {

using Phrases = std::initializer_list<std::string_view>;

bool starts_with_any(std::string_view text, Phrases phrases) {
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return text.starts_with(phrase); });
}

bool ends_with_any(std::string_view text, Phrases phrases) {
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return text.ends_with(phrase); });
}

AnswerRank rank_at(std::string_view line, std::size_t word) {
    const std::string_view before = trimmed(line.substr(0, word));
    const std::string_view after = line.substr(word);
    if (ends_with_any(before, {"my", "your", "wrong", "incorrect", "actual", "내", "오"})) {
        return AnswerRank::Own;
    }
    if (ends_with_any(before, {"correct", "right", "올바른", "예상", "기대"}) ||
        starts_with_any(after, {"expected", "correct", "정답"})) {
        return AnswerRank::Correct;
    }
    return starts_with_any(after, {"output", "result", "출력", "결과"}) ? AnswerRank::Printed
                                                                        : AnswerRank::Plain;
}

/// "ans 16" and "output: 16" state an answer; in "output 1" the number counts samples.
/// Moves `at` from the answer's word to the end of what it has read.
Row take_answer(std::string_view line, std::size_t& at) {
    Row row{.type = Row::Type::AnswerLabel, .rank = rank_at(line, at)};
    const bool heading = starts_with_any(line.substr(at), {"output", "출력"});
    const std::size_t mark = line.find_first_of(":=>", at);
    at = std::min(line.find_first_of("0123456789", mark == kNotFound ? at : mark), line.size());
    if (at == line.size() || (heading && mark == kNotFound)) return row;
    row.type = Row::Type::Answer;
    row.add(take_number(line, at));
    return row;
}

}  // namespace

std::size_t find_answer_word(std::string_view line) {
    std::size_t first = kNotFound;
    for (const char* word : {"=>", "->", "ans", "output", "expected", "result", "correct:", "정답",
                             "답", "출력", "결과"}) {
        const std::size_t at = line.find(word);
        const bool inside_word = at != kNotFound && at > 0 && word[0] >= 'a' &&
                                 line[at - 1] >= 'a' && line[at - 1] <= 'z';
        if (!inside_word) first = std::min(first, at);
    }
    return first;
}

bool states_moved_board(std::string_view line) {
    return line.starts_with("=> ") && words_of(line).size() > 2 &&
           line.find_first_not_of("0123456789 /", 2) == kNotFound;
}

Row answer_in(std::string_view line) {
    std::size_t at = find_answer_word(line);
    Row first = take_answer(line, at);
    const std::string_view rest = line.substr(at);
    at = find_answer_word(rest);
    if (at == kNotFound) return first;
    Row second = take_answer(rest, at);
    return second.type == Row::Type::Answer && second.rank > first.rank ? second : first;
}

}  // namespace fuzz2048::pasted
