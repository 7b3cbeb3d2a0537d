/// Boards drawn side by side in a terminal.
#pragma once

#include "harness/diagnose/diagnosis.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// A cell of `actual` that has a mark already keeps it.
void mark_differences(Picture& right, Picture& actual);

/// Indented by two, and wrapped to the width of a terminal. Marks do not depend on colour.
std::string draw(const std::vector<Picture>& pictures, const Style& style = {});

/// On a terminal, where a Korean syllable takes two.
std::size_t columns_of(std::string_view text);
std::string padded(const std::string& text, std::size_t columns);

/// `code` is an SGR parameter, such as "31".
std::string painted(std::string_view text, std::string_view code, bool colour);

}  // namespace fuzz2048
