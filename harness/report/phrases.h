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

/// In English. It is empty if the tables lack the key.
std::string_view wording_of(std::string_view key);

/// A stored key that the tables lack may bring its own wording, as "key = wording". Otherwise its
/// name is spelt out, with its values. `mark_up` is applied to each wording and each quotation.
using MarkUp = std::string (*)(std::string_view text, bool is_wording);
std::string say(const Remark& remark, Locale locale = Locale::English, MarkUp mark_up = nullptr);
Words say(const Remarks& remarks, Locale locale = Locale::English);

struct Style {
    bool colour = false;
    Locale locale = Locale::English;
    std::string folder = {};  ///< where the run was started, and so where its commands work
    bool is_verbose = false;  ///< every fault is shown in full, with all evidence

    template <typename... Values>
    std::string say(std::string_view key, const Values&... values) const {
        return fuzz2048::say(Remark(key, values...), locale);
    }
};

}  // namespace fuzz2048
