#include "tool/watch/show/wrong_move.h"

#include <algorithm>

#include "board/text.h"
#include "harness/diagnose/broken_rule.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

/// Notes beside each line how often it ran. A line that ran just once also gets its values.
void add_counts(Listing& listing, const LineCounts& counts, const DetailedMove& move,
                const Session& session) {
    for (SourceLine& line : listing.lines) {
        line.note = Remark("write.count", counts.at(line.number));
        for (int event = move.first; counts.at(line.number) == 1 && event < move.last; ++event) {
            if (move.trace->at(event).is == Event::Is::Line &&
                move.trace->at(event).line == line.number)
                line.note = with_values(Remark("write.once"), *move.trace, event, session);
        }
    }
}

}  // namespace

Sighting sighting_of(const DetailedMove& move, const Session& session) {
    const Step step{move.before, move.direction, move.actual};
    const Remark rule = broken_rule(step);
    Sighting sighting{.what = Departure::WrongMove,
                      .summary = Remark("watch.wrong-move", word_for(move.direction), rule),
                      .direction = move.direction,
                      .before = move.before,
                      .expected = spec::moved(move.before, move.direction),
                      .actual = move.actual,
                      .broken = broken_invariants(step),
                      .rule = rule,
                      .directions = only(move.direction)};
    const LineCounts lines = lines_run(*move.trace, move.first, move.last);
    list_lines(sighting, Remark("listing.move"), lines, session);
    Writes found = writes_of(move, session);
    sighting.writes = std::move(found.writes);
    point_at(sighting, found.last_wrong_line, {});
    if (sighting.writes.empty() || (found.last_wrong_line == 0 && move.actual != move.before))
        add_counts(sighting.listing, lines, move, session);
    return sighting;
}

Remarks facts_on_directions(DirectionSet wrong, const std::map<Direction, std::size_t>& right) {
    Remarks rights;
    Remarks unseen;
    std::size_t count = 0;
    for (Direction direction : kDirections) {
        if ((wrong & only(direction)).any()) continue;
        (right.contains(direction) ? rights : unseen).push_back(word_for(direction));
        count += right.contains(direction) ? right.at(direction) : 0;
    }
    Remarks facts;
    if (!rights.empty()) facts.emplace_back("fact.right", Remark("list.commas", rights), count);
    if (!unseen.empty()) facts.emplace_back("fact.not-seen", Remark("list.commas", unseen));
    return facts;
}

}  // namespace fuzz2048::watch
