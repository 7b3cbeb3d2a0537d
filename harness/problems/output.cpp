#include "harness/problems/output.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/text.h"

namespace fuzz2048 {
namespace {

using PrintedLines = std::span<const std::string_view>;

std::vector<std::string_view> filled_lines(std::string_view text) {
    std::vector<std::string_view> lines = lines_of(text);
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    return lines;
}

/// A judge compares text, so `016`, `+16` and `16.0` are not 16.
std::optional<Tile> exact_number(std::string_view word) {
    const auto number = number_in(word);
    const bool exact = number && std::to_string(static_cast<std::int64_t>(*number)) == word;
    return exact ? number : std::nullopt;
}

/// This also takes `+16` and `16.0`. Such a word is the answer, wrongly written, and no debug line
/// before it may stand in for it.
bool is_whole_number(std::string_view word) {
    if (word.starts_with('+') || word.starts_with('-')) word.remove_prefix(1);
    const std::size_t end = std::min(word.find_first_not_of("0123456789"), word.size());
    return end > 0 && (end == word.size() || word.substr(end) == ".0");
}

/// 0 if the line holds anything else.
std::size_t whole_numbers_in(std::string_view line) {
    const auto words = words_of(line);
    return std::all_of(words.begin(), words.end(), is_whole_number) ? words.size() : 0;
}

bool is_square(PrintedLines rows) {
    return std::all_of(rows.begin(), rows.end(),
                       [&](std::string_view row) { return whole_numbers_in(row) == rows.size(); });
}

/// `lines` hold as many words as the board has cells.
std::optional<Board> board_in(PrintedLines lines, int size) {
    Board board(size);
    auto cell = board.cells().begin();
    for (std::string_view line : lines) {
        for (std::string_view word : words_of(line)) {
            const auto number = exact_number(word);
            if (!number) return std::nullopt;
            *cell++ = *number;
        }
    }
    return board;
}

PrintedLines last_square(PrintedLines lines, std::size_t size) {
    for (; lines.size() >= size; lines = lines.first(lines.size() - 1)) {
        if (is_square(lines.last(size))) return lines.last(size);
    }
    return {};
}

/// The last lines in a row that hold `count` numbers and nothing else.
PrintedLines last_numbers(PrintedLines lines, std::size_t count) {
    for (; !lines.empty(); lines = lines.first(lines.size() - 1)) {
        std::size_t found = 0;
        for (std::size_t taken = 1; taken <= lines.size() && found < count; ++taken) {
            const std::size_t numbers = whole_numbers_in(lines.last(taken).front());
            if (numbers == 0) break;
            found += numbers;
            if (found == count) return lines.last(taken);
        }
    }
    return {};
}

std::string numbered(std::string_view heading, std::size_t index) {
    return fmt::format(fmt::runtime(heading), index + 1);
}

}  // namespace

std::optional<Output> read_last_number(const Case&, std::string_view text) {
    const std::vector<std::string_view> lines = filled_lines(text);
    const PrintedLines answer = last_square(lines, 1);
    const auto number = answer.empty() ? std::nullopt : exact_number(trimmed(answer.front()));
    if (!number) return std::nullopt;
    return Output{{{*number}}, lines.size() > 1};
}

std::optional<Output> read_cells(const Case& questions, std::string_view text) {
    const Board& asked = questions.front().board;
    const std::vector<std::string_view> lines = filled_lines(text);
    PrintedLines cells = last_square(lines, asked.size());
    if (cells.empty()) cells = last_numbers(lines, asked.cells().size());
    auto board = cells.empty() ? std::nullopt : board_in(cells, asked.size());
    if (!board) return std::nullopt;
    return Output{{{.board = std::move(*board)}}, cells.size() < lines.size()};
}

std::string write_headed_board(const Board& board, std::string_view heading, std::size_t index) {
    return heading.empty() ? write_rows(board)
                           : numbered(heading, index) + '\n' + write_rows(board);
}

std::string write_headed_boards(const std::vector<Answer>& answers, std::string_view heading) {
    std::string text;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        text += write_headed_board(answers[index].board, heading, index);
    }
    return text;
}

/// Reads from the end, so that debug lines before a heading and after a board are passed.
std::optional<Output> read_headed_boards(const Case& questions, std::string_view text,
                                         std::string_view heading) {
    const std::vector<std::string_view> lines = filled_lines(text);
    Output output{std::vector<Answer>(questions.size())};
    auto end = std::ssize(lines);
    for (std::size_t index = questions.size(); index-- > 0;) {
        const int size = questions[index].board.size();
        const std::string wanted = numbered(heading, index);
        auto first = end - size;
        while (first > 0 && words_of(lines[first - 1]) != words_of(wanted)) --first;
        if (first <= 0) return std::nullopt;
        const PrintedLines rows = std::span(lines).subspan(first, size);
        auto board = is_square(rows) ? board_in(rows, size) : std::nullopt;
        if (!board) return std::nullopt;
        output.answers[index].board = std::move(*board);
        output.has_extra_lines |= first + size != end;
        end = first - 1;
    }
    output.has_extra_lines |= end != 0;
    return output;
}

}  // namespace fuzz2048
