/// Boards drawn side by side in a terminal.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/board.h"

namespace fuzz2048 {

struct Panel {
    std::string caption;
    Board board;
    std::optional<Board> against = std::nullopt;  ///< cells that differ from it are marked
};

/// Indented by two, and wrapped to the width of a terminal. Marks do not depend on `colour`.
std::string draw(const std::vector<Panel>& panels, bool colour);

/// On a terminal, where a Korean syllable takes two.
std::size_t columns_of(std::string_view text);
std::string padded(const std::string& text, std::size_t columns);

/// `code` is an SGR parameter, such as "31".
std::string painted(std::string_view text, std::string_view code, bool colour);

}  // namespace fuzz2048
