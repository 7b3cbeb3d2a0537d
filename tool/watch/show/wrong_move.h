/// A wrong move as a debugger would show it: the rule, the lines that ran, and what they wrote.
#pragma once

#include "tool/watch/show/listing.h"
#include "tool/watch/show/writes.h"

namespace fuzz2048::watch {

Sighting sighting_of(const DetailedMove& move, const Session& session);

/// Marks the lines that ran in each of several wrong moves of its direction, and in none of several
/// right ones.
void mark_lines(Sighting& sighting, const std::vector<LineCounts>& wrong,
                const std::vector<LineCounts>& right);

/// Says of each direction that is not `wrong` in how many moves it was `right`, or that it was not
/// seen.
Remarks facts_on_directions(const std::set<Direction>& wrong,
                            const std::map<Direction, std::size_t>& right);

}  // namespace fuzz2048::watch
