/// Which of a program's variables are boards, and where in each the cells lie.
#pragma once

#include <map>
#include <optional>

#include "board/board.h"
#include "tool/watch/trace/trace.h"

namespace fuzz2048::watch {

/// The same for a board and its seven mirror images and turns.
using Fingerprint = std::uint64_t;

Fingerprint fingerprint_of(const Board& board);

/// The rows and columns before the first cell, and those by which a flat list's rows are too long.
struct Placement {
    int top = 0;
    int left = 0;
    int padding = 0;
    bool drops_signs = false;  ///< a minus sign only marks a tile, as merged for instance
    bool may_be_flat = true;

    std::optional<Board> board_in(const Table& table, int size) const;
};

class Layout {
  public:
    /// Starts from where the input of a probing board is stored, and follows its copies and moves.
    Layout(const Trace& trace, const Board& input);

    /// Nothing for a variable that is no board.
    std::optional<Placement> placement_of(const std::string& name) const;
    bool has_boards() const { return usual_.has_value(); }

  private:
    std::optional<Placement> usual_;
    bool has_layers_ = false;
    bool drops_signs_ = false;
    std::map<std::string, std::optional<Placement>> placements_;
};

/// "boards[#]" for "boards[3]", since the boards of one list are alike.
std::string without_index(const std::string& name);

}  // namespace fuzz2048::watch
