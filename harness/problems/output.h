/// Writing answers as a judge wants them, and finding them among all that a program printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/problems/problem.h"

namespace fuzz2048 {

/// The last line that is one whole number.
std::optional<Output> read_last_number(const Case& questions, std::string_view text);

/// The cells of one board, in any layout, for a judge that compares tokens.
std::optional<Output> read_cells(const Case& questions, std::string_view text);

/// A `heading` such as "Case #{}:" stands before each board; an empty one is no line at all.
std::string write_headed_board(const Board& board, std::string_view heading, std::size_t index);
std::string write_headed_boards(const std::vector<Answer>& answers, std::string_view heading);
std::optional<Output> read_headed_boards(const Case& questions, std::string_view text,
                                         std::string_view heading);

}  // namespace fuzz2048
