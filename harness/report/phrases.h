/// Turns a Remark into words, from the one table of each language in `phrases/`.
#pragma once

#include <cstdint>

#include "board/helpers/remark.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {

enum class Locale : std::uint8_t { English, Korean };

/// As in a locale, in `--lang` and in a page's `lang`.
constexpr std::string_view code_of(Locale locale) {
    return locale == Locale::Korean ? "ko" : "en";
}

/// A key that the table lacks, as from a later release, comes out as it is.
std::string say(const Remark& remark, Locale locale = Locale::English);
Words say(const Remarks& remarks, Locale locale = Locale::English);

struct Style {
    bool colour = false;
    Locale locale = Locale::English;
    std::string folder = {};  ///< where the run was started, and so where its commands work

    template <typename... Values>
    std::string say(std::string_view key, const Values&... values) const {
        return fuzz2048::say(Remark(key, values...), locale);
    }
};

}  // namespace fuzz2048
