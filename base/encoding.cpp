#include "base/encoding.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace fuzz2048 {
namespace {

using namespace std::string_view_literals;

std::optional<std::string> converted(std::string& bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    // Reserved and not filled, so that only the pages that the text needs are touched.
    std::string text;
    text.reserve(bytes.size() * 2);
    char* in = bytes.data();
    std::size_t in_left = bytes.size();
    for (bool advances = true; advances && in_left != 0;) {
        std::array<char, 4096> block;
        char* out = block.data();
        std::size_t out_left = block.size();
        iconv(converter, &in, &in_left, &out, &out_left);
        text.append(block.data(), out);
        advances = out != block.data();
    }
    iconv_close(converter);
    if (in_left != 0) return std::nullopt;
    return text;
}

/// Without a BOM, UTF-16 shows by the zero byte in each of its ASCII characters.
const char* wide_encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
    const std::string_view head = bytes.substr(0, 512);
    std::size_t even_zeros = 0;
    std::size_t odd_zeros = 0;
    for (std::size_t at = 0; at < head.size(); ++at) {
        if (head[at] == '\0') ++(at % 2 == 0 ? even_zeros : odd_zeros);
    }
    if (std::max(even_zeros, odd_zeros) * 5 <= head.size()) return nullptr;
    return odd_zeros > even_zeros ? "UTF-16LE" : "UTF-16BE";
}

bool is_utf8(std::string_view text) {
    unsigned char bits = 0;
    for (unsigned char byte : text) bits |= byte;
    if (bits < 0x80) return true;
    while (!text.empty()) {
        if (take_character(text) == kMalformed) return false;
    }
    return true;
}

bool is_control(char32_t character) {
    const bool reorders_text = (character >= 0x202A && character <= 0x202E) ||
                               (character >= 0x2066 && character <= 0x2069);
    const bool not_in_xml = character == 0xFFFE || character == 0xFFFF;
    return (character < 0x20 && character != '\n' && character != '\t') ||
           (character >= 0x7F && character < 0xA0) || reorders_text || not_in_xml;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t more = std::countl_one(lead) - 1;
    if (more < 1 || more > 3 || text.size() < more) return kMalformed;
    char32_t character = lead & (0x3F >> more);
    for (unsigned char byte : text.substr(0, more)) {
        if ((byte & 0xC0) != 0x80) return kMalformed;
        character = character << 6 | (byte & 0x3F);
    }
    const char32_t least = more == 1 ? 0x80 : more == 2 ? 0x800 : 0x10000;
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least || character >= kMalformed || surrogate) return kMalformed;
    text.remove_prefix(more);
    return character;
}

std::string to_utf8(std::string bytes) {
    if (const char* wide = wide_encoding_of(bytes)) {
        if (auto text = converted(bytes, wide)) bytes = std::move(*text);
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (is_utf8(bytes)) return bytes;
    for (const char* encoding : {"CP949", "ISO-8859-1"}) {
        if (auto text = converted(bytes, encoding)) return std::move(*text);
    }
    return bytes;
}

std::string to_text(std::string bytes) {
    std::string text;
    char last = 0;
    for (char byte : to_utf8(std::move(bytes))) {
        if (byte != '\n' || last != '\r') text += byte == '\r' ? '\n' : byte;
        last = byte;
    }
    return text;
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
