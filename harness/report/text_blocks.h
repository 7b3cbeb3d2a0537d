/// Draws the blocks of a story as text.
#pragma once

#include "harness/report/story.h"

namespace fuzz2048 {

std::string indented(std::string_view text);
std::string indented(const Remark& remark, const Style& style);
std::string one_line(std::string_view text);
/// "FAIL  ", in its colour.
std::string label_of(Verdict verdict, const Style& style);

std::string text_of(const Blocks& blocks, const Style& style);
/// All that follows the headline. The `warnings` stand before its ending.
std::string text_of(const Story& story, const Remarks& warnings, const Style& style);

}  // namespace fuzz2048
