/// Reads a record of play in JSON Lines. docs/games.md has the keys.
#pragma once

#include "board/game_log.h"

namespace fuzz2048 {

/// A blank line, a comment, a Markdown fence, or a bracket around all the lines.
bool is_filler_of_json_log(std::string_view line);
/// Whether a record that starts with this line is in JSON Lines.
bool starts_json_log(std::string_view line);

/// `actions` gives the direction of each number. Throws an Error that gives the line and the cause.
void read_json_line(std::string_view text, std::string_view source, int line,
                    const std::vector<Direction>& actions, const VisitLogged& visit);

}  // namespace fuzz2048
