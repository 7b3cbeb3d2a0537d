#include "tool/languages/encoding.h"

#include <unicode/normalizer2.h>
#include <unicode/ucsdet.h>
#include <algorithm>
#include <span>

#include "board/helpers/strings.h"

namespace fuzz2048 {

const char* encoding_of(std::string_view bytes) {
    // A judge's input may be gigabytes of ASCII.
    constexpr std::size_t kBytesLookedAt = 1 << 18;
    // ICU gives this much confidence to a form that it has no evidence for.
    constexpr int kMerelyPossible = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(),
                   static_cast<int>(std::min(bytes.size(), kBytesLookedAt)), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const char* name = ucsdet_getName(match, &status);
        if (std::string_view(name).starts_with("UTF") &&
            ucsdet_getConfidence(match, &status) > kMerelyPossible)
            return name;
    }
    return "windows-949";
}

std::string to_utf8(std::string bytes, const char* encoding) {
    if (encoding == nullptr) encoding = encoding_of(bytes);
    if (encoding != std::string_view("UTF-8")) {
        const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), encoding);
        text.toUTF8String(bytes.erase());
    }
    while (bytes.starts_with("\uFEFF")) bytes.erase(0, 3);
    return bytes;
}

std::string to_text(std::string bytes) {
    return replaced(replaced(to_utf8(std::move(bytes)), "\r\n", "\n"), "\r", "\n");
}

std::string composed(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    const auto letters = icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
    return icu::Normalizer2::getNFCInstance(status)
        ->normalize(letters, status)
        .toUTF8String(result);
}

}  // namespace fuzz2048
