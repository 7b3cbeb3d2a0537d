#include "board/helpers/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <charconv>
#include <span>

namespace fuzz2048 {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\v\f";

std::string each_on_a_line(std::span<const std::string_view> lines) {
    std::string text;
    for (std::string_view line : lines) text.append(line).push_back('\n');
    return text;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
    const auto blank = [&](std::size_t at) {
        return text[at] == ' ' || (text[at] >= '\t' && text[at] <= '\r');
    };
    std::vector<std::string_view> words;
    words.reserve(32);  // A board of 4 x 4 then needs only one allocation.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t first = at;
        while (at < text.size() && !blank(at)) ++at;
        if (at > first) words.push_back(text.substr(first, at - first));
    }
    return words;
}

std::string first_lines(std::string_view text, std::size_t count) {
    const auto lines = lines_of(text);
    return each_on_a_line(std::span(lines).first(std::min(count, lines.size())));
}

std::string last_lines(std::string_view text, std::size_t count) {
    const auto lines = lines_of(text);
    return each_on_a_line(std::span(lines).last(std::min(count, lines.size())));
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    assert(!from.empty());
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string in_lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
}

std::string filled_in(std::string_view pattern, const Blanks& blanks) {
    std::string text;
    while (!pattern.empty()) {
        const auto blank = blanks.find(std::string(pattern.substr(0, pattern.find('}') + 1)));
        text += blank != blanks.end() ? blank->second : std::string(1, pattern.front());
        pattern.remove_prefix(blank != blanks.end() ? blank->first.size() : 1);
    }
    return text;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::optional<std::uint64_t> number_in(std::string_view word) {
    std::int64_t number = 0;
    const char* end = word.data() + word.size();
    const auto result = std::from_chars(word.data(), end, number);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return static_cast<std::uint64_t>(number);
}

std::string with_commas(std::uint64_t number) {
    if (number < 1000) return std::to_string(number);
    return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string digest_of(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a, folded so that a prefix is as good
    for (unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
    return fmt::format("{:016x}", hash ^ (hash << 40));
}

}  // namespace fuzz2048
