/// The four directions of a move.
#pragma once

#include <cstdint>

namespace fuzz2048 {

enum class Direction : std::uint8_t { Up, Down, Left, Right };

}  // namespace fuzz2048
