#include "tool/watch/show/sightings.h"

#include <fmt/format.h>
#include <algorithm>

#include "board/text.h"
#include "harness/compare/symptom.h"
#include "tool/watch/judge/moves.h"
#include "tool/watch/judge/shrinking.h"
#include "tool/watch/show/wrong_move.h"

namespace fuzz2048::watch {
namespace {

/// Of each direction, right and wrong. Each is recorded in detail, which is slow in Python.
constexpr std::size_t kMostMovesCompared = 10;

/// Runs the boards again, to record these moves in detail.
class DetailedRuns {
  public:
    DetailedRuns(Session& session, const std::vector<DirectedMove>& moves) {
        std::vector<const WatchedRun*> runs;
        std::map<const WatchedRun*, std::vector<Range>> ticks;
        for (const DirectedMove& move : moves) {
            if (!ticks.contains(move.seen.run)) runs.push_back(move.seen.run);
            ticks[move.seen.run].push_back(ticks_of(move));
        }
        std::vector<Session::PlannedRun> orders;
        for (const WatchedRun* run : runs) orders.push_back(session.in_detail(*run, ticks[run]));
        const WatchedRuns again = session.record(orders);
        for (std::size_t at = 0; at < again.size(); ++at) tapes_[runs[at]] = &again[at]->tape;
    }

    /// Nothing if there was no time, or if the program did not do the same again. A program that
    /// turns its result is shown the move before the turn, or else with both boards turned.
    std::optional<DetailedMove> of(const DirectedMove& move) const {
        const auto found = tapes_.find(move.seen.run);
        if (found == tapes_.end()) return std::nullopt;
        const BoardTrace& tape = *found->second;
        const int first = tape.event_of(ticks_of(move).first);
        const int last = tape.event_of(ticks_of(move).last);
        const Symmetry& turn = move.bearing.turn;
        const Board unturned = undoing(turn)(move.seen.after());
        int made = first;
        while (made <= last && made < tape.length() && !holds(tape, made, move.seen.after()))
            ++made;
        if (last >= tape.length() || made > last) return std::nullopt;
        if (holds(tape, made, unturned) || (made > first && holds(tape, made - 1, unturned)))
            return {{&tape, first, last, move.seen.before(), move.bearing.direction, unturned}};
        return {{&tape, first, last, turn(move.seen.before()), turn(move.bearing.direction),
                 move.seen.after()}};
    }

    std::vector<LineCounts> lines_of(const std::vector<DirectedMove>& moves, Direction direction,
                                     bool are_wrong) const {
        std::vector<LineCounts> lines;
        for (const DirectedMove& move : moves) {
            if (move.bearing.direction != direction || move.is_wrong() != are_wrong) continue;
            if (const auto detail = of(move))
                lines.push_back(lines_run(*detail->tape, detail->first, detail->last));
        }
        return lines;
    }

    static bool holds_start(const DetailedMove& move) {
        for (int event = move.first; event <= move.last; ++event) {
            if (holds(*move.tape, event, move.before)) return true;
        }
        return false;
    }

  private:
    static Range ticks_of(const DirectedMove& move) {
        const BoardTrace& tape = move.seen.run->tape;
        return {tape.at(move.seen.step().begin).tick, tape.at(move.seen.step().made()).tick};
    }

    static Symmetry undoing(const Symmetry& turn) {
        return turn.transposes ? Symmetry{turn.flips_columns, turn.flips_rows, true} : turn;
    }

    static bool holds(const BoardTrace& tape, int event, const Board& board) {
        const Scope& sight = tape.boards_at(event);
        return std::any_of(sight.begin(), sight.end(),
                           [&](const Variable& one) { return tape.board(one.value) == board; });
    }

    std::map<const WatchedRun*, const BoardTrace*> tapes_;
};

/// Right and wrong moves of each wrong direction, from small to large, all out of one run.
std::vector<DirectedMove> moves_to_compare(const JudgedMoves& moves, const WatchedRun* run) {
    std::vector<DirectedMove> chosen;
    for (const MovesByDirection* kind : {&moves.wrong, &moves.right}) {
        for (auto [direction, own] : *kind) {
            if (!moves.wrong.contains(direction) || !moves.right.contains(direction)) continue;
            std::erase_if(own, [&](const DirectedMove& move) { return move.seen.run != run; });
            const std::size_t count = std::min(own.size(), kMostMovesCompared);
            for (std::size_t at = 0; at < count; ++at)
                chosen.push_back(own[at * own.size() / count]);
        }
    }
    return chosen;
}

/// The nearest direction gives the rule, but is not told as a fact.
void withdraw_direction(Sighting& sighting) {
    sighting.summary = Remark("watch.wrong-step", word_for(*sighting.direction), sighting.rule);
    sighting.direction.reset();
    sighting.expected = {};
    sighting.directions.clear();
}

/// "31-44": the runs of lines that `twin` lists and `first` does not. A run of one line may only
/// choose the direction, so it counts where there is no other.
std::string own_lines_of(const Sighting& twin, const Sighting& first) {
    constexpr int kWidestGap = 6;
    std::vector<Range> runs;
    for (const SourceLine& line : twin.listing.lines) {
        if (first.listing.find(line.number) != nullptr) continue;
        if (runs.empty() || line.number - runs.back().last > kWidestGap)
            runs.push_back({line.number});
        runs.back().last = line.number;
    }
    const auto is_single = [](const Range& run) { return run.length() == 1; };
    if (!std::all_of(runs.begin(), runs.end(), is_single)) std::erase_if(runs, is_single);
    Words words;
    for (const Range& run : runs)
        words.push_back(
            fmt::format(fmt::runtime(is_single(run) ? "{}" : "{}-{}"), run.first, run.last));
    return joined(words, ", ");
}

void add_or_join(std::vector<Sighting>& seen, Sighting sighting, Direction direction) {
    const auto first = std::find_if(seen.begin(), seen.end(), [&](const Sighting& other) {
        return without_numbers(other.rule) == without_numbers(sighting.rule);
    });
    if (first == seen.end()) return seen.push_back(std::move(sighting));
    if (const std::string lines = own_lines_of(sighting, *first); !lines.empty())
        first->facts.emplace_back("fact.alike", word_for(direction), lines);
    first->directions.emplace_back(name_of(direction));
    std::sort(first->directions.begin(), first->directions.end(),
              [](const auto& one, const auto& other) {
                  return direction_named(one) < direction_named(other);
              });
    if (first->fault != sighting.fault) first->fault.clear();
}

Remarks facts_on_others(const JudgedMoves& moves, const std::vector<Sighting>& seen) {
    std::set<Direction> told;
    for (const Sighting& sighting : seen) {
        for (const std::string& name : sighting.directions)
            told.insert(direction_named(name).value());
    }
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
    const std::vector<DirectedMove> compared =
        moves_to_compare(moves, session.played().at(session.played().size() > 1 ? 1 : 0));
    std::vector<DirectedMove> all = witnesses;
    all.insert(all.end(), compared.begin(), compared.end());
    const DetailedRuns details(session, all);

    std::vector<Sighting> seen;
    for (const DirectedMove& move : witnesses) {
        const std::optional<DetailedMove> detail = details.of(move);
        if (!detail) continue;
        const Direction direction = move.bearing.direction;
        Sighting sighting = sighting_of(*detail, session);
        sighting.variable = move.seen.run->tape.trace().names[move.seen.step().variable];
        sighting.fault = moves.fault_behind(direction);
        mark_lines(sighting, details.lines_of(compared, direction, true),
                   details.lines_of(compared, direction, false));
        sighting.directions = {std::string(name_of(direction))};
        if (!DetailedRuns::holds_start(*detail)) sighting.facts.emplace_back("fact.drawn-turned");
        if (!move.is_sure) withdraw_direction(sighting);
        add_or_join(seen, std::move(sighting), direction);
    }
    if (seen.empty()) return seen;
    for (Remark& fact : facts_on_others(moves, seen)) seen.back().facts.push_back(std::move(fact));
    return seen;
}

}  // namespace fuzz2048::watch
