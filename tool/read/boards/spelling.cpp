#include "tool/read/boards/spelling.h"

#include <algorithm>

#include "board/helpers/printable.h"
#include "board/helpers/strings.h"
#include "tool/read/boards/arrays.h"

namespace fuzz2048::pasted {
namespace {

constexpr char kZeroWidth = '\x1f';

char ascii_for_box(char32_t c) {
    if (std::u32string_view(U"│┃║┆┇┊┋╎╏").find(c) != std::u32string_view::npos) return '|';
    return std::u32string_view(U"─━═┄┅┈┉╌╍").find(c) != std::u32string_view::npos ? '-' : '+';
}

/// The ASCII that a character stands for, or 0 to keep it as it is.
char ascii_for(char32_t c) {
    if (c < ' ') return ' ';
    if (c < 0x80) return static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    if ((c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xFEFF || c == 0xAD) return kZeroWidth;
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) {
        return ' ';
    }
    if (c >= 0x2018 && c <= 0x201D) return '"';
    if (c == 0x2212 || c == U'‾') return '-';
    if (c == U'·' || c == U'∙' || c == U'⋅') return '.';
    if (c >= 0x2500 && c <= 0x257F) return ascii_for_box(c);
    return c >= 0xFF01 && c <= 0xFF5E ? static_cast<char>(c - 0xFF01 + '!') : '\0';  // full width
}

/// A zero-width space is dropped where the digits around it make one tile, as 1 and 6 do.
/// Between other digits, such as 2 and 4, it is a space.
std::string without_zero_widths(std::string line) {
    for (auto at = line.find(kZeroWidth); at != std::string::npos; at = line.find(kZeroWidth, at)) {
        std::size_t first = at;
        std::size_t end = at + 1;
        while (first > 0 && is_digit(line[first - 1])) --first;
        while (end < line.size() && is_digit(line[end])) ++end;
        const std::string whole =
            line.substr(first, at - first) + line.substr(at + 1, end - at - 1);
        const bool splits = first < at && at + 1 < end &&
                            (whole[0] == '0' || !is_tile(number_in(whole).value_or(0)));
        line.replace(at, 1, splits ? " " : "");
    }
    return line;
}

/// Removes a terminal's colour code from the front of `text`, if one is there.
bool take_colour(std::string_view& text) {
    if (text.front() != '\x1b' || !text.starts_with("\x1b[")) return false;
    const std::size_t end = text.find_first_not_of("0123456789;", 2);
    if (end == kNotFound || text[end] != 'm') return false;
    text.remove_prefix(end + 1);
    return true;
}

std::string in_ascii(std::string_view line) {
    std::string text;
    text.reserve(line.size());
    while (!line.empty()) {
        if (take_colour(line)) continue;
        const std::string_view before = line;
        const char32_t character = take_character(line);
        if (character == U'→' || character == U'⇒') {
            text += "=>";
        } else if (const char ascii = ascii_for(character)) {
            text += ascii;
        } else {
            text += before.substr(0, before.size() - line.size());
        }
    }
    return text;
}

/// The spaces after the last mark stay, since they are the quoted text's own indentation.
std::string unquoted(std::string line) {
    // `>__2|` is no quotation: a game has marked its new tile, and the paste has lost the first
    // bar.
    if (line.starts_with(">_") && contains(line, "|")) return '|' + line;
    const std::size_t mark =
        std::string_view(line).substr(0, line.find_first_not_of("> ")).rfind('>');
    if (mark != kNotFound) line.erase(0, mark + 1);
    return line;
}

}  // namespace

std::string_view Lines::take() {
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r') ++end;
    const std::string_view line = rest_.substr(0, end);
    skip(end);
    return line;
}

std::optional<std::string> Lines::take_short() {
    constexpr std::size_t kLongest = 16'384;
    if (at_end()) return std::nullopt;
    const std::string_view line = take();
    return line.size() > kLongest ? std::nullopt : std::optional(normalised(line));
}

std::string normalised(std::string_view line) {
    std::string text = without_wrappers(unquoted(without_zero_widths(in_ascii(line))));
    const bool bracketed = contains(text, "[");
    return with_whole_numbers(std::move(text), bracketed);
}

bool is_numeric(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return is_digit(c) || is_separator(c); });
}

bool has_digit(std::string_view text) {
    return std::ranges::any_of(text, is_digit);
}

std::size_t count_numbers(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_digit(text[at]) && (at == 0 || !is_digit(text[at - 1]))) ++count;
    }
    return count;
}

bool has_only(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == kNotFound;
}

std::string_view without_comment(std::string_view line) {
    return line.substr(0, std::min(line.find('#'), line.find("//")));
}

}  // namespace fuzz2048::pasted
