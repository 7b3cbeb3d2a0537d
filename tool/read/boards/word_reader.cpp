#include "tool/read/boards/word_reader.h"

#include <algorithm>
#include <utility>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

std::string_view from_first_word(std::string_view text) {
    while (!text.empty() && pasted::is_break(text.front())) text.remove_prefix(1);
    return text;
}

std::string_view take_word(std::string_view& text) {
    std::size_t end = 0;
    while (end < text.size() && !pasted::is_break(text[end])) ++end;
    const std::string_view word = text.substr(0, end);
    text = from_first_word(text.substr(end));
    return word;
}

/// Whether normalising would change nothing, as on nearly every line of a large file.
bool is_plain_line(std::string_view line) {
    return std::all_of(line.begin(), line.end(), [](char c) {
        return pasted::is_digit(c) || c == ' ' || (c >= 'a' && c <= 'z');
    });
}

bool speaks_of_input(std::string_view line) {
    return contains(line, "input") || contains(line, "입력");
}

bool speaks_of_output(std::string_view line) {
    return contains(line, "output") || contains(line, "출력");
}

}  // namespace

void WordReader::skip_titles() {
    while (find_word() && is_at_title()) {
        output_announced_ |= speaks_of_output(rest_);
        rest_ = {};
    }
}

int WordReader::number(std::string_view what, int least, int most) {
    const auto value = number_in(take(what));
    if (!value || std::cmp_less(*value, least) || std::cmp_greater(*value, most)) {
        reject(fmt::format("{} from {} to {}", what, least, most));
    }
    return static_cast<int>(*value);
}

Direction WordReader::direction() {
    const auto direction = direction_named(take("a direction"));
    if (!direction) reject("left, right, up or down");
    return *direction;
}

Board WordReader::board(int size) {
    Board board(size);
    for (Tile& cell : board.cells()) {
        cell = take("a cell") == "." ? 0 : number_in(word_).value_or(1);
        if (cell != 0 && (!is_tile(cell) || cell > kMaxTile)) {
            reject("0 or a power of two up to 2^40");
        }
    }
    return board;
}

void WordReader::expect_end() {
    for (; find_word(); rest_ = {}) {
        if (speaks_of_input(rest_)) {
            throw Error("{}:{}: a second input starts here; give each a file of its own", source_,
                        line());
        }
        if (is_at_title()) {
            output_announced_ |= speaks_of_output(rest_);
        } else if (!output_announced_ || !line_is_new_) {
            take("");
            reject("the end of the input");
        }
    }
}

std::string_view WordReader::lone_word() {
    if (!find_word() || !line_is_new_) return {};
    std::string_view rest = rest_;
    const std::string_view word = take_word(rest);
    return rest.empty() ? word : std::string_view{};
}

bool WordReader::find_word() {
    while (rest_.empty() && !lines_.at_end()) load_line();
    return !rest_.empty();
}

void WordReader::load_line() {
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

/// A line that is mostly numbers, or such as `4 north`, is a spoiled part of the input.
bool WordReader::is_at_title() const {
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

std::string_view WordReader::take(std::string_view what) {
    if (!find_word()) {
        throw Error("{}:{}: the input ends where {} should be", source_, std::max(1, line()), what);
    }
    line_is_new_ = false;
    return word_ = take_word(rest_);
}

void WordReader::reject(std::string_view what) const {
    throw Error("{}:{}: expected {}, not \"{}\"", source_, line(), what, word_.substr(0, 40));
}

}  // namespace fuzz2048
