#include "tool/languages/recognise.h"

#include <algorithm>

#include "board/helpers/strings.h"
#include "tool/languages/tokens.h"

namespace fuzz2048 {
namespace {

bool has_any_word(Tokens tokens, std::string_view list) {
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](std::string_view token) { return is_listed(token, list); });
}

/// Many write C++ with C's headers alone, so the smaller signs count too.
bool needs_cpp(Tokens tokens) {
    if (has_any_word(tokens, "std namespace template operator nullptr constexpr auto")) return true;
    if (has_any_word(tokens, "bool") && !has_any_word(tokens, "stdbool typedef")) return true;
    if (has_any_word(tokens, "struct class") && !has_any_word(tokens, "typedef")) return true;
    for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
        if (tokens[at] == "include" && tokens[at + 1] == "<" && tokens[at + 3] == ">") return true;
        if (tokens[at] == "new" && tokens[at + 1] == "int") return true;
    }
    return has_phrase(tokens, "int &") || has_phrase(tokens, "int ( &");
}

bool is_whole_python(Tokens tokens) {
    const bool reads = has_phrase(tokens, "input (") || has_phrase(tokens, "open (") ||
                       has_any_word(tokens, "stdin");
    return reads && (has_phrase(tokens, "print (") || has_phrase(tokens, "stdout . write"));
}

std::string_view name_of_language(std::string_view text) {
    const auto tokens = tokens_of(text, false);
    const auto has = [&](std::string_view phrase) { return has_phrase(tokens, phrase); };
    if (has("# include") && has("main (") && has("{")) return needs_cpp(tokens) ? "c++" : "c";
    if (has("void main (") && has("class") && has("System")) return "java";
    if (has("package main") && has("func main (")) return "go";
    if (has("fn main (")) return "rust";
    if (has("console . log (") || has("process . stdout")) {
        if (has("require (")) return "javascript";
        if (has("import") && has("from")) return "javascript-module";
        if (has("process . stdin")) return "javascript";
    }
    // A snippet of Java, Kotlin or C can print and read as well, but closes a block with a brace.
    const bool has_blocks = has("; }") || has("fun main") || has("import Foundation");
    const auto script = tokens_of(text, true);
    return (!has_blocks || has_phrase(script, "def")) && is_whole_python(script) ? "python" : "";
}

/// `go(0)`, `n, m = ...` or `best += ...`, which no sentence starts with.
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

const Language* language_of_program(std::string_view text) {
    const std::string_view name = name_of_language(text);
    return name.empty() ? nullptr : &language_named(name);
}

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
