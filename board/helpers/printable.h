/// Text from other people, made safe to show.
#pragma once

#include <string>
#include <string_view>

namespace fuzz2048 {

/// Valid UTF-8 in which every control character but newline and tab is spelled out, as `\x1b`.
std::string printable(std::string_view bytes);

/// Removes the first character of `text` and returns it; a malformed byte gives `kMalformed`.
char32_t take_character(std::string_view& text);
constexpr char32_t kMalformed = 0x110000;

}  // namespace fuzz2048
