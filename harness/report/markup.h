/// The small pieces that pages are made of. Text is escaped, and `html` is taken as it is.
#pragma once

#include "harness/report/phrases.h"

namespace fuzz2048 {

/// For XML and HTML, in text and in attributes.
std::string escaped(std::string_view text);

std::string element(std::string_view tag, std::string_view attributes, std::string_view html);
std::string preformatted(std::string_view text, std::string_view classes = "");
/// One line of a listing.
std::string source_line(int number, std::string_view code, bool is_marked);

constexpr std::string_view kAside = R"(class="aside")";
constexpr std::string_view kHeadline = R"(class="headline")";

/// What stands between backticks in a phrase becomes code.
std::string html_of(const Remark& remark, const Style& style);
std::string paragraph(const Remark& remark, const Style& style, std::string_view attributes = "");

}  // namespace fuzz2048
