/// Pasted text line by line, with the many ways to spell one thing brought down to one.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "board/board.h"

namespace fuzz2048::pasted {

constexpr std::size_t kNotFound = std::string_view::npos;

/// A place in a text. Copy it to look ahead.
class Lines {
  public:
    explicit Lines(std::string_view text, int lines_before = 0)
        : rest_(text), number_(lines_before) {}

    bool at_end() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }
    /// The number of the line that was last taken, counted from 1.
    int number() const { return number_; }

    std::string_view take();
    /// The next line, normalised, unless there is none or it is far too long to be one row.
    std::optional<std::string> take_short();

    /// Passes a line whose length is known.
    void skip(std::size_t length) {
        const std::size_t newline = rest_.substr(length).starts_with("\r\n") ? 2 : 1;
        rest_.remove_prefix(std::min(rest_.size(), length + newline));
        ++number_;
    }

  private:
    std::string_view rest_;
    int number_;
};

/// In lower case, in ASCII where there is an equal, and without colours, `> ` or `array(`.
std::string normalised(std::string_view line);

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_row_break(char c) {
    return c == '[' || c == ']' || c == '{' || c == '}' || c == '(' || c == ')' || c == ';' ||
           c == '/' || c == '|';
}

constexpr bool is_separator(char c) {
    return c == ' ' || c == ',' || c == '"' || c == '\'' || c == '`' || c == '*' || is_row_break(c);
}

/// Whether `text` has nothing but digits and separators.
bool is_numeric(std::string_view text);
bool has_digit(std::string_view text);
std::size_t count_numbers(std::string_view text);
bool has_only(std::string_view text, std::string_view characters);
std::string_view without_comment(std::string_view line);

/// Stands for a number with too many digits for a Tile. It is over every limit.
constexpr Tile kTooLong = ~Tile{0};

/// Reads the digits at `at`, and moves it past them.
inline Tile take_number(std::string_view text, std::size_t& at) {
    constexpr std::size_t kMostDigits = 18;
    const std::size_t first = at;
    Tile number = 0;
    for (; at < text.size() && is_digit(text[at]); ++at) number = number * 10 + (text[at] - '0');
    return at - first > kMostDigits ? kTooLong : number;
}

}  // namespace fuzz2048::pasted
