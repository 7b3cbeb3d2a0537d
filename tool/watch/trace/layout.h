/// Which of a program's variables are boards, and where in each the cells lie.
#pragma once

#include <map>
#include <optional>

#include "board/board.h"
#include "tool/watch/trace/trace.h"

namespace fuzz2048::watch {

/// A hash that is the same for a board and its seven mirror images and turns.
using Fingerprint = std::uint64_t;

Fingerprint fingerprint_of(const Board& board);

/// Where a board's cells lie in a table or a flat list.
struct Placement {
    int top = 0;      ///< the rows before the first cell
    int left = 0;     ///< the columns before it
    int padding = 0;  ///< the cells by which each row of a flat list is longer than the board's
    bool drops_signs = false;  ///< a minus sign only marks a tile, as merged for instance
    bool may_be_flat = true;

    std::optional<Board> board_in(const Table& table, int size) const;
};

class Layout {
  public:
    /// Looks in the run of a probing board for variables that hold it, or what moves make of it.
    Layout(const Trace& trace, const Board& input);

    /// Gives nothing for a variable that is no board.
    std::optional<Placement> placement_of(const std::string& name) const;
    bool has_boards() const { return usual_.has_value(); }

  private:
    std::optional<Placement> usual_;  // that of the variable which looks most like the board
    bool uses_cell_parts_ = false;
    std::map<std::string, std::optional<Placement>> placements_;
};

/// Gives "boards[#]" for "boards[3]", since all boards of one list have the same layout.
std::string without_index(const std::string& name);

}  // namespace fuzz2048::watch
