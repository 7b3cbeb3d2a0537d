/// A rough tokenizer for every supported language: enough to tell code from comments and strings.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz2048 {

using Tokens = std::span<const std::string_view>;

bool is_name_character(char c);

/// Names, whole strings and single marks, as views into `source`. Comments are left out.
std::vector<std::string_view> tokens_of(std::string_view source, bool hash_comments);

/// Whether the words of `phrase`, such as "void main (", follow one another in `tokens`.
bool has_phrase(Tokens tokens, std::string_view phrase);

bool has_any_word(Tokens tokens, std::string_view list);
/// Empty unless `token` is a string.
std::string_view inside_quotes(std::string_view token);

/// Whether `word` is one of the words of `list`, which single spaces divide.
bool is_listed(std::string_view word, std::string_view list);

/// Rewrites each call that opens a file to read so that it opens standard input, and each that
/// redirects standard output so that it stays. Line numbers do not change.
std::string with_files_redirected(std::string source, bool hash_comments);

}  // namespace fuzz2048
