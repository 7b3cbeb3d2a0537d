/// Board generators and the named invariants, for RapidCheck properties of your own.
/// Link with fuzz2048::testing and rapidcheck. docs/library.md is the manual.
#pragma once

#include <fuzz2048/properties.h>
#include <rapidcheck.h>

namespace fuzz2048 {

/// Dense and sparse boards, runs of equal tiles and staircases. They shrink within the same limits.
inline rc::Gen<Rows> any_board(int min_size = 4, int max_size = 4, std::uint64_t max_tile = 1024) {
    return [=](rc::Random random, int) {
        return rc::shrinkable::shrinkRecur(
            detail::seeded_board(random.next(), min_size, max_size, max_tile),
            [=](const Rows& rows) {
                return rc::seq::fromContainer(detail::simpler_boards(rows, min_size));
            });
    };
}

inline rc::Gen<Direction> any_direction() {
    return rc::gen::element(Direction::Up, Direction::Down, Direction::Left, Direction::Right);
}

}  // namespace fuzz2048
