#include "tool/languages/tokens.h"

#include <algorithm>
#include <cctype>

#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

/// Where the comment or string that starts at `at` ends; `at` if none starts there.
std::size_t end_of_comment(std::string_view source, std::size_t at, bool hash_comments) {
    const std::string_view rest = source.substr(at);
    const auto through = [&](std::string_view closer, std::size_t from) {
        const std::size_t end = source.find(closer, at + from);
        return end == std::string_view::npos ? source.size() : end + closer.size();
    };
    if (rest.starts_with(hash_comments ? "#" : "//")) return through("\n", 1);
    if (!hash_comments && rest.starts_with("/*")) return through("*/", 2);
    if (rest.starts_with("\"\"\"") || rest.starts_with("'''")) return through(rest.substr(0, 3), 3);
    return at;
}

}  // namespace

bool is_name_character(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' ||
           static_cast<unsigned char>(c) >= 0x80;
}

std::vector<std::string_view> tokens_of(std::string_view source, bool hash_comments) {
    std::vector<std::string_view> tokens;
    for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
        end = end_of_comment(source, at, hash_comments);
        if (end > at) continue;
        const char first = source[end++];
        if (first == '"' || first == '\'' || first == '`') {
            while (end < source.size() && source[end] != first && source[end] != '\n') {
                end += source[end] == '\\' ? 2 : 1;
            }
            end = std::min(end + 1, source.size());
        }
        while (is_name_character(first) && end < source.size() && is_name_character(source[end])) {
            ++end;
        }
        if (std::isspace(static_cast<unsigned char>(first)) == 0) {
            tokens.push_back(source.substr(at, end - at));
        }
    }
    return tokens;
}

bool has_phrase(Tokens tokens, std::string_view phrase) {
    const auto words = words_of(phrase);
    return std::search(tokens.begin(), tokens.end(), words.begin(), words.end()) != tokens.end();
}

bool has_any_word(Tokens tokens, std::string_view list) {
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](std::string_view token) { return is_listed(token, list); });
}

std::string_view inside_quotes(std::string_view token) {
    const bool is_string = token.size() > 2 && contains("\"'`", token.substr(0, 1));
    return is_string ? token.substr(1, token.size() - 2) : "";
}

bool is_listed(std::string_view word, std::string_view list) {
    return contains(words_of(list), word);
}

}  // namespace fuzz2048
