/// From the bytes that people save to UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace fuzz2048 {

/// ICU's name for the form of Unicode that it finds in `bytes`, or else for CP949.
const char* encoding_of(std::string_view bytes);

/// Without a BOM. What cannot be converted becomes U+FFFD.
std::string to_utf8(std::string bytes, const char* encoding = nullptr);

/// The same, with every line ended by "\n" alone.
std::string to_text(std::string bytes);

/// In NFC. macOS stores a Korean syllable letter by letter, and a keyboard types it whole.
std::string composed(std::string_view text);

}  // namespace fuzz2048
