#include "tool/read/boards/arrays.h"

#include <vector>

#include "board/helpers/strings.h"

namespace fuzz2048::pasted {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::size_t end_of(std::string_view text, std::size_t from, std::string_view characters) {
    return std::min(text.find_first_not_of(characters, from), text.size());
}

void blank_calls(std::string& line, std::string_view call) {
    for (auto at = line.find(call); at != kNotFound; at = line.find(call, at + 1)) {
        const std::size_t first = line.find_last_not_of("abcdefghijklmnopqrstuvwxyz.", at) + 1;
        std::fill(&line[first], &line[at + call.size() - 1], ' ');
    }
}

void blank_arguments(std::string& line, std::string_view keyword) {
    for (auto at = line.find(keyword); at != kNotFound; at = line.find(keyword, at + 1)) {
        std::fill(&line[at], &line[std::min(line.find(')', at), line.size())], ' ');
    }
}

/// What takes the place of the fraction at the front of a text.
struct Fraction {
    std::size_t length;
    std::string digits;
};

/// Gives "024" for `.024e+03`. `text` starts at the point, or at the `e` if there is none.
std::optional<Fraction> scientific_fraction(std::string_view text) {
    const std::size_t first = text.front() == '.' ? 1 : 0;
    const std::size_t exponent = end_of(text, first, kDigits);
    if (!text.substr(exponent).starts_with("e+")) return std::nullopt;
    std::size_t end = exponent + 2;
    const Tile shift = take_number(text, end);
    if (end != exponent + 4) return std::nullopt;
    std::string digits(text.substr(first, exponent - first));
    if (digits.find_first_not_of('0', shift) != kNotFound) return std::nullopt;
    digits.resize(shift, '0');
    return digits.size() <= end ? std::optional(Fraction{end, digits}) : std::nullopt;
}

std::optional<Fraction> whole_fraction(std::string_view text, bool bracketed) {
    if (auto fraction = scientific_fraction(text)) return fraction;
    if (text.front() != '.') return std::nullopt;
    const std::size_t end = end_of(text, 1, "0");
    const std::size_t zeros = end - 1;
    const bool ends_number = end == text.size() || is_separator(text[end]);
    // Three zeros may be a thousand.
    if (!ends_number || zeros >= 3 || (zeros == 0 && !bracketed)) return std::nullopt;
    return Fraction{end, ""};
}

/// Whether lines with so many numbers each are one wrapped row. Indented JSON has one number a
/// line. NumPy fills each line, so its row takes fewer lines than a square would.
bool is_one_row(const std::vector<std::size_t>& widths) {
    const std::size_t widest = *std::max_element(widths.begin(), widths.end());
    return widths.front() == 0 ? widest == 1 : widths.size() < widths.front();
}

}  // namespace

std::string without_wrappers(std::string line) {
    if (!contains(line, "(") && !contains(line, "=")) return line;
    for (const char* call : {"array([", "tensor([", "matrix(["}) blank_calls(line, call);
    for (const char* keyword : {"dtype=", "device=", "requires_grad=", "grad_fn=", "shape="}) {
        blank_arguments(line, keyword);
    }
    return line;
}

std::string with_whole_numbers(std::string line, bool bracketed) {
    // In place and in one pass, since a line may be a whole file.
    std::size_t kept = std::min(line.find('.'), line.find("e+"));
    if (kept == kNotFound) return line;
    for (std::size_t at = kept; at < line.size();) {
        const bool may_start =
            (line[at] == '.' || line[at] == 'e') && kept > 0 && is_digit(line[kept - 1]);
        const auto fraction =
            may_start ? whole_fraction(std::string_view(line).substr(at), bracketed) : std::nullopt;
        if (fraction) {
            for (char digit : fraction->digits) line[kept++] = digit;
            at += fraction->length;
        } else {
            line[kept++] = line[at++];
        }
    }
    line.resize(kept);
    return line;
}

void join_wrapped_row(std::string& line, Lines& lines) {
    constexpr std::string_view kCellsOfOneRow = "0123456789 ,\"";
    const std::size_t open = line.find_last_not_of(kCellsOfOneRow);
    if (open == kNotFound || line[open] != '[') return;
    std::vector<std::size_t> widths{count_numbers(std::string_view(line).substr(open))};
    std::string rest;
    for (Lines ahead = lines; widths.size() <= 2 * kMaxSize + 1;) {
        const auto next = ahead.take_short();
        if (!next) return;
        const std::string text = with_whole_numbers(*next, true);
        const std::string_view cells = std::string_view(text).substr(0, text.find(']'));
        if (!has_only(cells, kCellsOfOneRow)) return;
        widths.push_back(count_numbers(cells));
        rest.append(" ").append(text);
        if (cells.size() == text.size()) continue;
        if (!is_one_row(widths)) return;
        line += rest;
        lines = ahead;
        return;
    }
}

bool has_omitted_cells(std::string_view line) {
    const std::size_t dots = line.find("...");
    if (dots == kNotFound || !contains(line, "[")) return false;
    const std::string_view before = line.substr(0, dots);
    const std::string_view after = line.substr(dots + 3);
    return is_numeric(before) && has_digit(before) && is_numeric(after) && has_digit(after);
}

std::string_view array_in_object(std::string_view line) {
    const std::size_t first = line.find("[[");
    const std::size_t last = line.rfind("]]");
    if (!line.starts_with('{') || first == kNotFound || last == kNotFound || last < first)
        return {};
    return line.substr(first, last - first);
}

}  // namespace fuzz2048::pasted
