#include "board/helpers/shell.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "board/helpers/printable.h"

namespace fuzz2048 {
namespace {

bool is_plain(unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           contains("/._-+=:,@", std::string(1, static_cast<char>(byte)));
}

/// Such as a name in CP949, which neither a terminal nor JSON can carry as it is.
std::string spelt_in_octal(std::string_view word) {
    std::string format;
    for (unsigned char byte : word) {
        format += is_plain(byte) && byte != '-' ? std::string(1, static_cast<char>(byte))
                                                : fmt::format("\\{:03o}", byte);
    }
    return fmt::format(R"x("$(printf '{}')")x", format);
}

}  // namespace

std::string shell_word(std::string_view word) {
    if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
    const bool shows_as_it_is =
        printable(word) == word && word.find_first_of("\n\t") == std::string_view::npos;
    // A shell drops the newlines at the end of what printf gives.
    if (!shows_as_it_is && !word.ends_with('\n')) return spelt_in_octal(word);
    return "'" + replaced(std::string(word), "'", "'\\''") + "'";
}

std::string shell_command(Words words) {
    for (std::string& word : words) word = shell_word(word);
    return joined(words, " ");
}

Words shell_words_in(std::string_view command) {
    Words words(1);
    bool quoted = false;
    for (std::size_t at = 0; at < command.size(); ++at) {
        if (command[at] == '\'') {
            quoted = !quoted;
        } else if (!quoted && command[at] == ' ') {
            words.emplace_back();
        } else {
            if (!quoted && command[at] == '\\' && at + 1 < command.size()) ++at;
            words.back() += command[at];
        }
    }
    return words;
}

}  // namespace fuzz2048
