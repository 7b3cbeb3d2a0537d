#include "tool/watch/judge/direction_finder.h"

#include <algorithm>

#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

using Costs = DirectionFinder::Costs;

/// More right moves of one run would cost time, and tell no more about a direction.
constexpr std::size_t kMostMovesOfRun = 200;
/// Fewer right moves may all be wrong ones that look right in another direction.
constexpr int kFewestRightMoves = 3;
/// How much worse than the best direction every other must fit, in percent.
constexpr int kClearMargin = 20;
constexpr int kRuledOut = 1'000'000;

std::vector<SeenMove> right_moves_of(const WatchedRun& run) {
    std::vector<SeenMove> moves;
    std::set<std::tuple<int, int, int>> known;
    for (int number = 0; number < std::ssize(run.segments); ++number) {
        const Segment& one = run.segments[number];
        if (one.after == kNone || one.repeats || run.trace.is_alike(one.origin, one.after))
            continue;
        const bool is_new = known.emplace(one.origin, one.after, one.round).second;
        if (is_new && run.trace.follows(one.origin, one.after) &&
            is_playable(run.trace.board(one.origin)))
            moves.push_back({&run, number, one.origin});
    }
    // The first moves would not do, since some line may play only one direction early in a run.
    return thinned(moves, kMostMovesOfRun);
}

Costs sum_of(Costs costs, const Costs& more) {
    for (std::size_t at = 0; at < costs.size(); ++at) costs[at] += more[at];
    return costs;
}

/// The index of the lowest cost, if every other direction fits clearly worse.
std::optional<std::size_t> clearly_best(const Costs& costs) {
    const std::size_t best = std::ranges::min_element(costs) - costs.begin();
    for (std::size_t other = 0; other < costs.size(); ++other) {
        if (other / 8 != best / 8 && 100 * costs.at(other) <= (100 + kClearMargin) * costs.at(best))
            return std::nullopt;
    }
    return costs.at(best) < kRuledOut ? std::optional(best) : std::nullopt;
}

std::optional<DirectedMove> with_index(const SeenMove& move, std::optional<std::size_t> index) {
    if (!index) return std::nullopt;
    return DirectedMove{move, kDirections.at(*index / 8), kSymmetries.at(*index % 8)};
}

}  // namespace

Board DirectedMove::expected() const {
    return turn(spec::moved(before(), direction));
}

DirectionFinder::DirectionFinder(const Session& session, const std::vector<SeenMove>& wrong_moves)
    : session_(session) {
    for (const WatchedRun* run : session.played()) {
        append(right_moves_, right_moves_of(*run));
        for (int number = 0; number < std::ssize(run->segments); ++number)
            groups_[{run, run->segments[number].group}].push_back(number);
    }
    // A probing board decides this, since a wrong move there seldom looks like a turned right one.
    const std::vector<SeenMove> probed = right_moves_of(*session.probes().front());
    turns_boards_ = 4 * std::ranges::count_if(probed, &SeenMove::needs_turn) > std::ssize(probed);
    for (const SeenMove& move : right_moves_) {
        Tally& tally = tallies_[code_of(move)];
        tally.of_right = sum_of(tally.of_right, costs_of(move));
        ++tally.right_count;
    }
    for (const SeenMove& move : wrong_moves) {
        if (move.is_idle()) continue;
        Tally& tally = tallies_[code_of(move)];
        tally.of_wrong = sum_of(tally.of_wrong, costs_of(move));
        ++tally.wrong_count;
    }
}

/// Whether no one direction fits all the right moves, as when the code serves all four.
bool DirectionFinder::Tally::is_mixed() const {
    return std::ranges::min(of_right) > 0;
}

/// The right moves settle the direction only if they are many, because a few wrong moves look right
/// in another direction.
std::optional<std::size_t> DirectionFinder::Tally::certain_index() const {
    if (right_count < kFewestRightMoves || 3 * right_count < wrong_count || is_mixed())
        return std::nullopt;
    return clearly_best(of_right);
}

/// A turn is possible only with evidence: the program's right moves are turned, or it holds a
/// turned board during this move.
std::vector<std::size_t> DirectionFinder::possible_turns(const SeenMove& move) const {
    const BoardTrace& trace = move.run->trace;
    std::set<int> held;
    for (int event = move.segment().begin; event <= move.segment().move_end(); ++event) {
        for (const Variable& one : trace.boards_at(event)) held.insert(one.value);
    }
    const bool holds_start = held.contains(move.start);
    const bool has_few_moves = std::ssize(right_moves_) < kFewestRightMoves;
    std::vector<std::size_t> turns;
    for (std::size_t at = 0; at < kSymmetries.size(); ++at) {
        const Symmetry& turn = kSymmetries.at(at);
        const auto is_evidence = [&](int board) {
            if (!holds_start) return trace.board(board) == turn(move.before());
            return has_few_moves &&
                   ((board != move.start && trace.board(board) == turn(move.before())) ||
                    (board != move.segment().after && turn(trace.board(board)) == move.after()));
        };
        if ((holds_start && (at == 0 || turns_boards_)) || std::ranges::any_of(held, is_evidence))
            turns.push_back(at);
    }
    return turns.empty() ? std::vector<std::size_t>{0} : turns;
}

Costs DirectionFinder::costs_of(const SeenMove& move) const {
    Costs costs;
    costs.fill(kRuledOut);
    if (move.segment().after == kNone) return costs;
    for (std::size_t at : possible_turns(move)) {
        const Symmetry& turn = kSymmetries.at(at);
        for (std::size_t way = 0; way < kDirections.size(); ++way)
            costs.at(8 * way + at) =
                distance(turn(move.before()), move.after(), turn(kDirections.at(way)));
    }
    return costs;
}

/// A key that the moves of one direction share: their round, and the loops and functions they run.
std::vector<int> DirectionFinder::code_of(const SeenMove& move) const {
    const BoardTrace& trace = move.run->trace;
    const Segments& segments = move.run->segments;
    const Segment& segment = move.segment();
    std::set<int> lines{trace.at(segment.caller).line};
    for (int event = segment.begin; event <= segment.move_end(); ++event) {
        if (trace.at(event).is == Event::Is::Call ||
            (event < segment.move_end() && session_.muted_loop_around(trace.at(event).line)))
            lines.insert(trace.at(event).line);
    }
    // The round tells the direction only in a loop over directions, and not along a sequence.
    const std::vector<int>& group = groups_.at({move.run, segment.group});
    const auto starts_alike = [&](int number) {
        return trace.is_alike(segments[number].origin, segment.origin);
    };
    const bool tries_directions =
        session_.recurses() || (group.size() == 4 && std::ranges::all_of(group, starts_alike));
    std::vector<int> code{tries_directions ? segment.round : kNone};
    // A program that moves at the top of its call was told the direction by its caller.
    if (segment.parent != kNone && segment.is_repeated)
        code.front() = segments[segment.parent].round;
    code.insert(code.end(), lines.begin(), lines.end());
    return code;
}

const DirectionFinder::Tally& DirectionFinder::tally_of(const SeenMove& move) const {
    static const Tally none;
    const auto found = tallies_.find(code_of(move));
    return found == tallies_.end() ? none : found->second;
}

/// Rules out each direction that another move from the same board is sure to have taken.
Costs DirectionFinder::without_taken(const SeenMove& move, Costs costs) const {
    const WatchedRun& run = *move.run;
    for (int number : groups_.at({&run, move.segment().group})) {
        const Segment& other = run.segments[number];
        if (number == move.number || other.repeats || !run.trace.is_alike(other.origin, move.start))
            continue;
        if (const auto taken = tally_of({&run, number, other.origin}).certain_index())
            std::fill_n(&costs.at(*taken / 8 * 8), 8, kRuledOut);
    }
    return costs;
}

std::set<Direction> DirectionFinder::open_directions(const SeenMove& move) const {
    const Costs costs = without_taken(move, {});
    std::set<Direction> open;
    for (std::size_t way = 0; way < kDirections.size(); ++way) {
        if (costs.at(8 * way) == 0) open.insert(kDirections.at(way));
    }
    return open;
}

DirectedMove DirectionFinder::nearest_to(const SeenMove& move) const {
    Costs costs = without_taken(move, costs_of(move));
    // Where two fit equally well, the one without a turn wins.
    for (std::size_t at = 0; at < costs.size(); ++at)
        costs.at(at) = 2 * costs.at(at) + (at % 8 == 0 ? 0 : 1);
    const std::size_t best = std::ranges::min_element(costs) - costs.begin();
    return {move, kDirections.at(best / 8), kSymmetries.at(best % 8), false};
}

std::optional<DirectedMove> DirectionFinder::directed_by_code(const SeenMove& move) const {
    const Tally& tally = tally_of(move);
    if (turns_boards_ || tally.wrong_count == 0 || (!session_.recurses() && tally.is_mixed()))
        return std::nullopt;
    const std::optional<std::size_t> best = clearly_best(sum_of(tally.of_right, tally.of_wrong));
    return best && *best % 8 == 0 ? with_index(move, best) : std::nullopt;
}

std::optional<DirectedMove> DirectionFinder::directed(const SeenMove& move) const {
    const Tally& tally = tally_of(move);
    const bool has_crashed = move.segment().after == kNone;
    Costs costs = costs_of(move);
    // What the code's right moves have settled holds here too, if their turn is possible here.
    const std::optional<std::size_t> certain = tally.certain_index();
    if (certain && (has_crashed || costs.at(*certain % 8) < kRuledOut))
        return with_index(move, certain);
    if (!has_crashed && move.is_idle()) {
        // Only its siblings can tell the direction of a move that does nothing.
        for (std::size_t at = 0; at < costs.size(); ++at)
            costs.at(at) = at % 8 == 0 ? 1 : kRuledOut;
        costs = without_taken(move, costs);
    } else if (session_.recurses() || !tally.is_mixed()) {
        // All the moves of this code go one way, so they are weighed together.
        if (tally.right_count + tally.wrong_count > 0)
            costs = sum_of(tally.of_right, tally.of_wrong);
        costs = without_taken(move, costs);
    }
    return with_index(move, clearly_best(costs));
}

}  // namespace fuzz2048::watch
