#include "tool/watch/show/sightings.h"

#include <algorithm>

#include "board/text.h"
#include "harness/diagnose/broken_rule.h"
#include "oracle/fast.h"
#include "oracle/spec.h"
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

/// Whether the largest tile that is still within reach depends on the mistake.
bool changes_answer(const DirectedMove& move, int moves_left) {
    return !move.after().is_valid() ||
           fast::search(move.after(), moves_left) != fast::search(move.expected(), moves_left);
}

bool keeps_to_rules(const std::vector<Board>& way) {
    const auto is_no_move = [](const Board& from, const Board& to) {
        return !from.is_valid() || std::ranges::none_of(kDirections, [&](Direction direction) {
            return fingerprint_of(spec::moved(from, direction)) == fingerprint_of(to);
        });
    };
    return std::ranges::adjacent_find(way, is_no_move) == way.end();
}

/// Of the run's wrong moves that no other comes before, this is the earliest that changes the
/// answer, or else the earliest.
std::optional<DirectedMove> most_telling_move(const JudgedMoves& moves, const SearchTree& tree) {
    // Each of these costs two searches.
    constexpr std::size_t kMostMovesTried = 32;
    std::multimap<int, DirectedMove> by_moves_made;
    for (const DirectedMove& move : moves.wrong_in(tree.run)) {
        const std::vector<Board> way = tree.way_to(move.segment());
        by_moves_made.emplace(keeps_to_rules(way) ? std::ssize(way) : INT32_MAX, move);
    }
    if (by_moves_made.empty()) return std::nullopt;
    std::size_t tried = 0;
    for (const auto& [made, move] : by_moves_made) {
        if (++tried > kMostMovesTried || made > tree.run.question.moves()) break;
        if (changes_answer(move, tree.run.question.moves() - made)) return move;
    }
    return by_moves_made.begin()->second;
}

/// A sighting that breaks the same rule as an earlier one only adds its direction to that.
void add_or_join(std::vector<Sighting>& seen, Sighting sighting, Direction direction) {
    const auto first = std::ranges::find_if(seen, [&](const Sighting& other) {
        return mistake_in(other.rule).key() == mistake_in(sighting.rule).key();
    });
    if (first == seen.end()) return seen.push_back(std::move(sighting));
    if ((first->directions & only(direction)).any()) return;
    if (const std::string lines = sighting.listing.ranges_outside(first->listing); !lines.empty())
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

std::vector<Sighting> wrong_moves_of_search(Session& session, const WatchedRun& failing) {
    shrink_wrong_moves(session);
    const JudgedMoves moves(session);
    const SearchTree tree(session, failing);
    std::vector<DirectedMove> witnesses = moves.witnesses();
    if (const auto move = most_telling_move(moves, tree))
        witnesses.insert(witnesses.begin(), *move);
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
        sighting.way =
            move.run == &failing ? tree.way_to(move.segment()) : std::vector{sighting.before};
        if (!move.is_sure) withdraw_direction(sighting);
        add_or_join(seen, std::move(sighting), direction);
    }
    if (!seen.empty()) append(seen.back().facts, facts_on_others(moves, seen));
    return seen;
}

}  // namespace fuzz2048::watch
