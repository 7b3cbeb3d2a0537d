#include "tool/watch/show/sightings.h"

#include <fmt/format.h>
#include <algorithm>

#include "board/text.h"
#include "harness/compare/symptom.h"
#include "tool/watch/judge/moves.h"
#include "tool/watch/show/wrong_move.h"

namespace fuzz2048::watch {
namespace {

/// This many right moves and this many wrong ones of a direction are compared. Each is recorded in
/// detail, which is slow in Python.
constexpr std::size_t kMostMovesCompared = 10;

/// Runs the boards again, to record these moves in detail.
class DetailedRuns {
  public:
    DetailedRuns(Session& session, const std::vector<DirectedMove>& moves) {
        WatchedRuns runs;
        std::map<const WatchedRun*, std::vector<Range>> ticks;
        for (const DirectedMove& move : moves) {
            if (!ticks.contains(move.run)) runs.push_back(move.run);
            ticks[move.run].push_back(ticks_of(move));
        }
        std::vector<Session::PlannedRun> plans;
        for (const WatchedRun* run : runs) plans.push_back(session.in_detail(*run, ticks[run]));
        const WatchedRuns again = session.record(plans);
        for (std::size_t at = 0; at < again.size(); ++at) traces_[runs[at]] = &again[at]->trace;
    }

    /// Gives nothing if the program did not do the same again. If the program turns its result, the
    /// move is given as it was before that turn, or else with both boards turned.
    std::optional<DetailedMove> of(const DirectedMove& move) const {
        const BoardTrace& trace = *traces_.at(move.run);
        const int first = trace.event_of(ticks_of(move).first);
        const int last = trace.event_of(ticks_of(move).last);
        if (last >= trace.length()) return std::nullopt;
        const int made = trace.first_holding_exactly(move.after(), first, last);
        if (made == kNone) return std::nullopt;
        const Symmetry& turn = move.turn;
        const Board unturned = undoing(turn)(move.after());
        if (trace.first_holding_exactly(unturned, std::max(first, made - 1), made) != kNone)
            return {{&trace, first, last, move.before(), move.direction, unturned}};
        return {{&trace, first, last, turn(move.before()), turn(move.direction), move.after()}};
    }

    std::vector<LineCounts> lines_of(const std::vector<DirectedMove>& moves, Direction direction,
                                     bool are_wrong) const {
        std::vector<LineCounts> lines;
        for (const DirectedMove& move : moves) {
            if (move.direction != direction || move.is_wrong() != are_wrong) continue;
            if (const auto detail = of(move))
                lines.push_back(lines_run(*detail->trace, detail->first, detail->last));
        }
        return lines;
    }

  private:
    static Range ticks_of(const DirectedMove& move) {
        const BoardTrace& trace = move.run->trace;
        return {trace.at(move.segment().begin).tick, trace.at(move.segment().move_end()).tick};
    }

    static Symmetry undoing(const Symmetry& turn) {
        return turn.transposes ? Symmetry{turn.flips_columns, turn.flips_rows, true} : turn;
    }

    std::map<const WatchedRun*, const BoardTrace*> traces_;
};

/// Picks moves of all sizes out of one run, for each direction that has both right and wrong ones.
std::vector<DirectedMove> moves_to_compare(const JudgedMoves& moves, const WatchedRun* run) {
    std::vector<DirectedMove> chosen;
    for (const MovesByDirection* kind : {&moves.wrong, &moves.right}) {
        for (auto [direction, own] : *kind) {
            if (!moves.wrong.contains(direction) || !moves.right.contains(direction)) continue;
            std::erase_if(own, [&](const DirectedMove& move) { return move.run != run; });
            append(chosen, thinned(own, kMostMovesCompared));
        }
    }
    return chosen;
}

/// A direction that is only the nearest still gives the broken rule, but is not stated as a fact.
void withdraw_direction(Sighting& sighting) {
    sighting.summary = Remark("watch.wrong-step", word_for(*sighting.direction), sighting.rule);
    sighting.direction.reset();
    sighting.expected = {};
    sighting.directions.reset();
}

/// The ranges of lines, such as "31-44", that `other` lists and `first` does not. A range of one
/// line may only choose the direction, so it counts only if all ranges are that short.
std::string own_lines_of(const Sighting& other, const Sighting& first) {
    constexpr int kWidestGap = 6;
    std::vector<Range> ranges;
    for (const SourceLine& line : other.listing.lines) {
        if (first.listing.find(line.number) != nullptr) continue;
        if (ranges.empty() || line.number - ranges.back().last > kWidestGap)
            ranges.push_back({line.number});
        ranges.back().last = line.number;
    }
    const auto is_single = [](const Range& range) { return range.length() == 1; };
    if (!std::ranges::all_of(ranges, is_single)) std::erase_if(ranges, is_single);
    Words words;
    for (const Range& range : ranges)
        words.push_back(
            fmt::format(fmt::runtime(is_single(range) ? "{}" : "{}-{}"), range.first, range.last));
    return joined(words, ", ");
}

/// A sighting that breaks the same rule as an earlier one only adds its direction to that.
void add_or_join(std::vector<Sighting>& seen, Sighting sighting, Direction direction) {
    const auto first = std::ranges::find_if(seen, [&](const Sighting& other) {
        return without_numbers(other.rule) == without_numbers(sighting.rule);
    });
    if (first == seen.end()) return seen.push_back(std::move(sighting));
    if (const std::string lines = own_lines_of(sighting, *first); !lines.empty())
        first->facts.emplace_back("fact.alike", word_for(direction), lines);
    first->directions |= only(direction);
    if (first->fault != sighting.fault) first->fault.clear();
}

Remarks facts_on_others(const JudgedMoves& moves, const std::vector<Sighting>& seen) {
    DirectionSet told;
    for (const Sighting& sighting : seen) told |= sighting.directions;
    std::map<Direction, std::size_t> right;
    for (const auto& [direction, own] : moves.right) {
        if (!moves.in_doubt.contains(direction) && !moves.wrong.contains(direction))
            right[direction] = own.size();
    }
    return facts_on_directions(told, right);
}

}  // namespace

std::vector<Sighting> wrong_moves_of_search(Session& session) {
    shrink_wrong_moves(session);
    const JudgedMoves moves(session);
    const std::vector<DirectedMove> witnesses = moves.witnesses();
    // The second run is the one on the varied board.
    const std::vector<DirectedMove> compared = moves_to_compare(moves, session.played().at(1));
    std::vector<DirectedMove> all = witnesses;
    append(all, compared);
    const DetailedRuns details(session, all);

    std::vector<Sighting> seen;
    for (const DirectedMove& move : witnesses) {
        const std::optional<DetailedMove> detail = details.of(move);
        if (!detail) continue;
        const Direction direction = move.direction;
        Sighting sighting = sighting_of(*detail, session);
        sighting.variable = move.run->trace.names[move.segment().variable];
        sighting.fault = moves.fault_behind(direction);
        const std::vector<LineCounts> right = details.lines_of(compared, direction, false);
        sighting.mark_lines(details.lines_of(compared, direction, true), right, right.size());
        sighting.directions = only(direction);
        const int start =
            detail->trace->first_holding_exactly(detail->before, detail->first, detail->last);
        if (start == kNone) sighting.facts.emplace_back("fact.drawn-turned");
        if (!move.is_sure) withdraw_direction(sighting);
        add_or_join(seen, std::move(sighting), direction);
    }
    if (!seen.empty()) append(seen.back().facts, facts_on_others(moves, seen));
    return seen;
}

}  // namespace fuzz2048::watch
