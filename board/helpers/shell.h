/// Words as a POSIX shell reads them.
#pragma once

#include "board/helpers/strings.h"

namespace fuzz2048 {

/// One word of a command, in printable text whatever bytes it holds.
std::string shell_word(std::string_view word);
std::string shell_command(Words words);

/// The words of a command that has only plain words, single quotes and backslashes.
Words shell_words_in(std::string_view command);

/// `path` in a form that no command takes for a flag.
inline std::string as_operand(const std::string& path) {
    return path.starts_with('-') ? "./" + path : path;
}

}  // namespace fuzz2048
