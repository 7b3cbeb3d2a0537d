/// Between the bytes that people and programs write and text that is safe to work with.
#pragma once

#include <string>
#include <string_view>

namespace fuzz2048 {

/// UTF-8 without a BOM, from UTF-8, UTF-16, UTF-32, CP949 or, failing those, Latin-1.
std::string to_utf8(std::string bytes);

/// The same, with every line ended by "\n" alone.
std::string to_text(std::string bytes);

/// Valid UTF-8 in which every control character but newline and tab is spelled out, as `\x1b`.
std::string printable(std::string_view bytes);

/// Removes the first character of `text` and returns it; a malformed byte gives `kMalformed`.
char32_t take_character(std::string_view& text);
constexpr char32_t kMalformed = 0x110000;

}  // namespace fuzz2048
