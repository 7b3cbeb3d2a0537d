#include "tool/read/judge_input.h"

#include <algorithm>
#include <utility>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"
#include "tool/languages/encoding.h"
#include "tool/read/boards/spelling.h"

namespace fuzz2048 {
namespace {

std::string_view from_first_word(std::string_view text) {
    while (!text.empty() && pasted::is_separator(text.front())) text.remove_prefix(1);
    return text;
}

std::string_view take_word(std::string_view& text) {
    std::size_t end = 0;
    while (end < text.size() && !pasted::is_separator(text[end])) ++end;
    const std::string_view word = text.substr(0, end);
    text = from_first_word(text.substr(end));
    return word;
}

/// Whether normalising would change nothing, as on nearly every line of a large file.
bool is_plain_line(std::string_view line) {
    return std::ranges::all_of(
        line, [](char c) { return pasted::is_digit(c) || c == ' ' || (c >= 'a' && c <= 'z'); });
}

bool speaks_of_input(std::string_view line) {
    return contains(line, "input") || contains(line, "입력");
}

bool speaks_of_output(std::string_view line) {
    return contains(line, "output") || contains(line, "출력");
}

/// Reads word by word, as a solution does. Errors give the source and the line.
class WordReader {
  public:
    /// `text` is UTF-8, and outlives the reader.
    WordReader(std::string_view text, std::string_view source) : lines_(text), source_(source) {}
    WordReader(const WordReader&) = delete;
    WordReader& operator=(const WordReader&) = delete;

    /// Passes lines such as "Sample Input 1". Call it where an input or a case may start.
    void skip_titles() {
        while (find_word() && is_at_title()) {
            output_announced_ |= speaks_of_output(rest_);
            rest_ = {};
        }
    }

    int number(std::string_view what, int least, int most) {
        const auto value = number_in(take(what));
        if (!value || std::cmp_less(*value, least) || std::cmp_greater(*value, most)) {
            reject(fmt::format("{} from {} to {}", what, least, most));
        }
        return static_cast<int>(*value);
    }

    Direction direction() {
        const auto direction = direction_named(take("a direction"));
        if (!direction) reject("left, right, up or down");
        return *direction;
    }

    Board board(int size) {
        Board board(size);
        for (Tile& cell : board.cells()) {
            const std::string_view word = take("a cell");
            cell = word == "." ? 0 : number_in(word).value_or(1);  // 1 is no tile.
            if (cell != 0 && (!is_tile(cell) || cell > kMaxTile)) {
                reject("0 or a power of two up to 2^40");
            }
        }
        return board;
    }

    /// Only titles may follow, and the sample's output if a title announced it.
    void expect_end() {
        for (; find_word(); rest_ = {}) {
            if (speaks_of_input(rest_)) {
                throw Error("{}:{}: a second input starts here; give each a file of its own",
                            source_, line());
            }
            if (is_at_title()) {
                output_announced_ |= speaks_of_output(rest_);
            } else if (!output_announced_ || !line_is_new_) {
                take("");
                reject("the end of the input");
            }
        }
    }

    /// The next word if it is the only one on its line, and otherwise nothing. Does not take it.
    std::string_view lone_word() {
        if (!find_word() || !line_is_new_) return {};
        std::string_view rest = rest_;
        const std::string_view word = take_word(rest);
        return rest.empty() ? word : std::string_view{};
    }

    /// The line of the word that was last taken or looked at.
    int line() const { return lines_.number(); }

  private:
    bool find_word() {
        while (rest_.empty() && !lines_.at_end()) load_line();
        return !rest_.empty();
    }

    void load_line() {
        std::string_view line = lines_.take();
        if (!is_plain_line(line)) {
            normalised_ = pasted::normalised(line);
            line = pasted::without_comment(normalised_);
            const bool is_ruler = pasted::has_only(line, "-+|=:_ ");
            if (is_ruler) line = {};
        }
        rest_ = from_first_word(line);
        line_is_new_ = true;
    }

    /// A line of mostly numbers is no title but a spoiled part of the input, and so is `4 north`.
    bool is_at_title() const {
        if (!line_is_new_) return false;
        std::size_t words = 0;
        std::size_t others = 0;
        for (std::string_view rest = rest_; !rest.empty(); ++words) {
            const std::string_view word = take_word(rest);
            if (!number_in(word) && !direction_named(word) && word != ".") ++others;
        }
        const bool starts_case = !word_.empty() && pasted::is_digit(rest_.front()) && words == 2;
        return 2 * others >= words && !starts_case;
    }

    std::string_view take(std::string_view what) {
        if (!find_word()) {
            throw Error("{}:{}: the input ends where {} should be", source_, std::max(1, line()),
                        what);
        }
        line_is_new_ = false;
        return word_ = take_word(rest_);
    }

    [[noreturn]] void reject(std::string_view what) const {
        throw Error("{}:{}: expected {}, not \"{}\"", source_, line(), what, word_.substr(0, 40));
    }

    pasted::Lines lines_;
    std::string_view source_;
    std::string normalised_;
    std::string_view rest_;  ///< of the line at hand
    std::string_view word_;
    bool line_is_new_ = false;
    bool output_announced_ = false;
};

void visit_rows_and_code(WordReader& reader, std::string_view source, const VisitQuestion& visit) {
    // N and a 4 x 4 board are 17 numbers too, and would be read with every cell one place off.
    const bool starts_with_size = reader.lone_word() == "4";
    const int first_line = reader.line();
    Board board = reader.board(4);
    if (starts_with_size && reader.lone_word().empty()) {
        throw Error("{}:{}: this looks like N, but the input is four rows and then a direction",
                    source, first_line);
    }
    visit({std::move(board), kDirectionCodes.at(reader.number("a direction", 0, 3))});
}

void visit_counted_cases(WordReader& reader, const VisitQuestion& visit) {
    for (int left = reader.number("T", 1, 100'000'000); left > 0; --left) {
        reader.skip_titles();
        const int size = reader.number("N", 1, kMaxSize);
        const Direction direction = reader.direction();
        visit({reader.board(size), direction});
    }
}

}  // namespace

void for_each_move(const Problem& problem, std::string_view text, std::string_view source,
                   const VisitQuestion& visit) {
    assert(problem.input_form != InputForm::Board);
    WordReader reader(text, source);
    reader.skip_titles();
    if (problem.input_form == InputForm::RowsAndCode) {
        visit_rows_and_code(reader, source, visit);
    } else {
        visit_counted_cases(reader, visit);
    }
    reader.expect_end();
}

Case read_moves(const Problem& problem, std::string bytes, std::string_view source) {
    Case questions;
    for_each_move(problem, to_utf8(std::move(bytes)), source,
                  [&](const Question& question) { questions.push_back(question); });
    return questions;
}

}  // namespace fuzz2048
