/// The small string helpers that every layer needs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz2048 {

using Words = std::vector<std::string>;

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> words_of(std::string_view text);
std::string first_lines(std::string_view text, std::size_t count);
std::string last_lines(std::string_view text, std::size_t count);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string in_lower_case(std::string_view text);
/// The values of the blanks in a pattern, such as "{tool}".
using Blanks = std::map<std::string, std::string>;
/// It makes one pass, so that a user's path is never taken for a blank.
std::string filled_in(std::string_view pattern, const Blanks& blanks);
bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);
template <typename Item, typename Value>
bool contains(const std::vector<Item>& items, const Value& value) {
    return std::find(items.begin(), items.end(), value) != items.end();
}

/// The whole of `word` as a decimal number. A negative one wraps, so it equals no tile.
std::optional<std::uint64_t> number_in(std::string_view word);
/// "1,234,567"
std::string with_commas(std::uint64_t number);
/// "1 board", "1,024 boards"
std::string counted(std::uint64_t number, std::string_view noun);
/// Sixteen hex digits that depend on `bytes` alone, the same in every release.
std::string digest_of(std::string_view bytes);

}  // namespace fuzz2048
