#include "board/helpers/printable.h"

#include <fmt/format.h>

#include <locale>

namespace fuzz2048 {
namespace {

bool is_control(char32_t character) {
    const bool reorders_text = (character >= 0x202A && character <= 0x202E) ||
                               (character >= 0x2066 && character <= 0x2069);
    const bool not_in_xml =
        character == 0xFFFE || character == 0xFFFF || (character >= 0xD800 && character <= 0xDFFF);
    return (character < 0x20 && character != '\n' && character != '\t') ||
           (character >= 0x7F && character < 0xA0) || reorders_text || not_in_xml;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    static const auto& utf8 =
        std::use_facet<std::codecvt<char32_t, char, std::mbstate_t>>(std::locale::classic());
    std::mbstate_t state{};
    char32_t character = kMalformed;
    char32_t* written = nullptr;
    const char* next = nullptr;
    utf8.in(state, text.begin(), text.end(), next, &character, &character + 1, written);
    text.remove_prefix(written == &character ? 1 : next - text.begin());
    return character;
}

std::string printable(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::string_view before = bytes;
        const char32_t character = take_character(bytes);
        const std::string_view taken = before.substr(0, before.size() - bytes.size());
        if (character == kMalformed || is_control(character)) {
            for (unsigned char byte : taken) text += fmt::format("\\x{:02x}", byte);
        } else {
            text += taken;
        }
    }
    return text;
}

}  // namespace fuzz2048
