/// The words with which people state a board's answer.
#pragma once

#include <string_view>

#include "tool/read/boards/row.h"

namespace fuzz2048::pasted {

/// Where a normalised line starts to speak of an answer, or `kNotFound`.
std::size_t find_answer_word(std::string_view line);

/// The Answer or AnswerLabel of a line that has such a word. Of several, it takes the highest.
Row answer_in(std::string_view line);

/// Whether `line` is like "=> 4 0 / 0 2", which follows a move in a saved regression.
bool states_moved_board(std::string_view line);

}  // namespace fuzz2048::pasted
