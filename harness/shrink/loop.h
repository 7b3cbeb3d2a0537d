/// The loop of all shrinking, be it of boards, of games or of the boards that are watched.
#pragma once

#include <optional>

namespace fuzz2048 {

/// `candidates` lists smaller versions of the smallest failure so far. `take_first` tries that list
/// from an index on, and keeps the first that still fails. It gives the index from which to go on
/// in the new list, or nothing if none fails. Returns whether anything was kept.
template <typename Candidates, typename TakeFirst>
bool shrink_greedily(const Candidates& candidates, const TakeFirst& take_first) {
    bool has_shrunk = false;
    for (auto next = take_first(candidates(), 0); next; next = take_first(candidates(), *next))
        has_shrunk = true;
    return has_shrunk;
}

}  // namespace fuzz2048
