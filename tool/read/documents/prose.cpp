#include "tool/read/documents/markup.h"

#include <algorithm>

#include "board/helpers/strings.h"
#include "tool/languages/tokens.h"

namespace fuzz2048 {
namespace {

/// Whether a line starts like `go(0)`, `n, m = ...` or `best += ...`, as no sentence does.
bool starts_as_statement(Tokens tokens, std::string_view line) {
    for (std::size_t at = 0; at + 1 < tokens.size(); at += 2) {
        const std::string_view mark = tokens[at + 1];
        if (!is_name_character(tokens[at].front())) return false;
        if (mark == "(" || mark == "[") return line[mark.data() - line.data() - 1] != ' ';
        if (mark != "," && mark != ".") {
            return mark == "=" || (at + 2 < tokens.size() && tokens[at + 2] == "=");
        }
    }
    return false;
}

bool looks_like_code(std::string_view whole_line) {
    const std::string_view line = trimmed(whole_line);
    if (line.empty()) return false;
    for (std::string_view start : words_of("# // /* \"\"\" ''' @ } ) ]")) {
        if (line.starts_with(start)) return true;
    }
    if (contains(";{}", line.substr(line.size() - 1)) || line.ends_with("*/") ||
        line.ends_with("\"\"\"") || line.ends_with("'''")) {
        return true;
    }
    if (line.data() != whole_line.data() && contains(")],", line.substr(line.size() - 1)))
        return true;
    const auto tokens = tokens_of(line, false);
    return is_listed(
               tokens.front(),
               "import from using package use public static class struct typedef def fn func "
               "function const let var int void if elif else for while with try except return "
               "break continue pass global") ||
           starts_as_statement(tokens, line);
}

}  // namespace

std::string without_prose_around(std::string_view text) {
    const auto lines = lines_of(text);
    const auto first = std::find_if(lines.begin(), lines.end(), looks_like_code);
    if (first == lines.end()) return "";
    const auto end = std::find_if(lines.rbegin(), lines.rend(), looks_like_code).base();
    const auto written =
        std::count_if(first, end, [](std::string_view line) { return !trimmed(line).empty(); });
    if (std::count_if(first, end, looks_like_code) * 2 <= written) return "";
    std::string code(first - lines.begin(), '\n');
    for (auto line = first; line != end; ++line) code.append(*line).push_back('\n');
    return code;
}

}  // namespace fuzz2048
