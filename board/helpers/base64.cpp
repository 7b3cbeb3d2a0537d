#include "board/helpers/base64.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kDigitsOfBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    int count = 0;
    for (unsigned char byte : bytes) {
        bits = bits << 8 | byte;
        for (count += 8; count >= 6; count -= 6) text += kDigitsOfBase64[bits >> (count - 6) & 63];
    }
    if (count > 0) text += kDigitsOfBase64[bits << (6 - count) & 63];
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string from_base64(std::string_view text) {
    std::string bytes;
    std::size_t bits = 0;
    int count = 0;
    for (char digit : text.substr(0, text.find('='))) {
        bits = bits << 6 | (kDigitsOfBase64.find(digit) & 63);
        for (count += 6; count >= 8; count -= 8) bytes += static_cast<char>(bits >> (count - 8));
    }
    return bytes;
}

}  // namespace fuzz2048
