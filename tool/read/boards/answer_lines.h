/// The words with which people state a board's answer.
#pragma once

#include <string_view>

#include "tool/read/boards/row.h"

namespace fuzz2048::pasted {

/// Where a normalised line starts to speak of an answer, or `kNowhere`.
std::size_t find_answer_word(std::string_view line);

/// The Answer or AnswerLabel of a line that has such a word. Of several, the highest claim.
Row answer_in(std::string_view line);

/// "=> 4 0 / 0 2", as a saved regression has after a move. It is no answer to a search.
bool states_moved_board(std::string_view line);

}  // namespace fuzz2048::pasted
