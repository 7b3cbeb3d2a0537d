/// How a line of a record names a move: "left", "move? r" or "Press D and:".
#pragma once

#include "board/board.h"

namespace fuzz2048 {

/// A letter means one direction or another, by the keys that the engine uses.
struct Keys {
    std::string_view letters;  ///< in the order of `kDirections`
};
constexpr std::array<Keys, 3> kKeys{{{"udlr"}, {"wsad"}, {"kjhl"}}};

struct NamedMove {
    std::optional<Direction> direction = std::nullopt;
    char letter = 0;

    std::optional<Direction> by(const Keys& keys) const;
};

/// A direction's name, an arrow or a key, in any case.
std::optional<NamedMove> move_named(std::string_view word);
std::optional<NamedMove> move_in_line(std::string_view line);

}  // namespace fuzz2048
