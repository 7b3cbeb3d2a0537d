#include "tool/watch/judge/direction_finder.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

/// More right moves cost time, and tell no more about a direction.
constexpr std::size_t kMostMovesOfRun = 200;
/// Fewer may be wrong moves that look like right ones of another direction.
constexpr int kFewestRightMoves = 3;
/// How much worse than the best direction every other must fit, in percent.
constexpr int kClearMargin = 20;
constexpr int kRuledOut = 1'000'000;

std::vector<SeenMove> right_moves_of(const WatchedRun& run) {
    std::vector<SeenMove> moves;
    std::set<std::tuple<int, int, int>> known;
    for (int number = 0; number < std::ssize(run.steps); ++number) {
        const Segment& step = run.steps[number];
        if (step.after == kNone || step.repeats) continue;
        if (!run.tape.is_alike(step.origin, step.after) &&
            known.emplace(step.origin, step.after, step.round).second &&
            run.tape.follows(step.origin, step.after) && is_playable(run.tape.board(step.origin)))
            moves.push_back({&run, number, step.origin});
    }
    // The start of a run may play only one direction at some place, so they are thinned evenly.
    const std::size_t count = std::min(moves.size(), kMostMovesOfRun);
    for (std::size_t at = 0; at < count; ++at) moves[at] = moves[at * moves.size() / count];
    moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(count), moves.end());
    return moves;
}

/// The direction that fits best, if every other fits clearly worse.
std::optional<Bearing> best_of(const std::array<std::int64_t, 32>& costs) {
    const auto best = std::min_element(costs.begin(), costs.end()) - costs.begin();
    for (std::ptrdiff_t other = 0; other < std::ssize(costs); ++other) {
        if (other / 8 != best / 8 && 100 * costs.at(other) <= (100 + kClearMargin) * costs.at(best))
            return std::nullopt;
    }
    if (costs.at(best) >= kRuledOut) return std::nullopt;
    return Bearing{kDirections.at(best / 8), kSymmetries.at(best % 8)};
}

}  // namespace

DirectionFinder::DirectionFinder(const Session& session, const Mistakes& slips)
    : session_(session) {
    for (const WatchedRun* run : session.played()) {
        const std::vector<SeenMove> moves = right_moves_of(*run);
        right_moves_.insert(right_moves_.end(), moves.begin(), moves.end());
        for (int number = 0; number < std::ssize(run->steps); ++number)
            groups_[{run, run->steps[number].group}].push_back(number);
    }
    // On a probing board a wrong move seldom looks like a right one that is turned.
    const std::vector<SeenMove> probed = right_moves_of(*session.probes().front());
    turns_ = 4 * std::count_if(probed.begin(), probed.end(), needs_turn) > std::ssize(probed);
    const auto add = [&](const SeenMove& move, Costs& sum, int& count) {
        ++count;
        const Costs costs = costs_of(move);
        std::transform(costs.begin(), costs.end(), sum.begin(), sum.begin(), std::plus());
    };
    for (const SeenMove& move : right_moves_) {
        Tally& tally = tallies_[code_of(move)];
        add(move, tally.of_right, tally.right_count);
    }
    for (const SeenMove& move : slips.wrong_moves) {
        if (move.is_idle()) continue;
        Tally& tally = tallies_[code_of(move)];
        add(move, tally.of_wrong, tally.wrong_count);
    }
}

/// One piece of code may serve all directions, and then its right moves do not agree.
bool DirectionFinder::Tally::is_mixed() const {
    return *std::min_element(of_right.begin(), of_right.end()) > 0;
}

/// A few wrong moves look like right ones in another direction, so the right ones must be many.
std::optional<Bearing> DirectionFinder::Tally::certain() const {
    return right_count >= kFewestRightMoves && 3 * right_count >= wrong_count && !is_mixed()
               ? best_of(of_right)
               : std::nullopt;
}

/// A turn needs evidence: the program's right moves, or a turned board that it holds in this step.
std::vector<std::size_t> DirectionFinder::possible_turns(const SeenMove& move) const {
    const BoardTrace& tape = move.run->tape;
    std::set<int> held;
    for (int event = move.step().begin; event <= move.step().made(); ++event) {
        for (const Variable& one : tape.boards_at(event)) held.insert(one.value);
    }
    const bool has_few_moves = std::ssize(right_moves_) < kFewestRightMoves;
    std::vector<std::size_t> turns;
    for (std::size_t at = 0; at < kSymmetries.size(); ++at) {
        const Symmetry& turn = kSymmetries.at(at);
        const auto is_evidence = [&](int board) {
            if (!held.contains(move.start)) return tape.board(board) == turn(move.before());
            return has_few_moves &&
                   ((board != move.start && tape.board(board) == turn(move.before())) ||
                    (board != move.step().after && turn(tape.board(board)) == move.after()));
        };
        if ((held.contains(move.start) && (at == 0 || turns_)) ||
            std::any_of(held.begin(), held.end(), is_evidence))
            turns.push_back(at);
    }
    return turns.empty() ? std::vector<std::size_t>{0} : turns;
}

DirectionFinder::Costs DirectionFinder::costs_of(const SeenMove& move) const {
    Costs costs;
    costs.fill(kRuledOut);
    if (move.step().after == kNone) return costs;
    const std::vector<std::size_t> turns = possible_turns(move);
    for (std::size_t way = 0; way < 4; ++way) {
        const Direction direction = kDirections.at(way);
        for (std::size_t at : turns) {
            const Symmetry& turn = kSymmetries.at(at);
            costs.at(way * 8 + at) = distance(turn(move.before()), move.after(), turn(direction));
        }
    }
    return costs;
}

/// What steps in one direction have in common: their round, and the loops and functions they run.
std::vector<int> DirectionFinder::code_of(const SeenMove& move) const {
    const BoardTrace& tape = move.run->tape;
    const Segment& step = move.step();
    std::set<int> lines{tape.at(host_of(tape, step, session_.viewpoint())).line};
    for (int event = step.begin; event <= step.made(); ++event) {
        if (tape.at(event).is == Event::Is::Call ||
            (event < step.made() && session_.muted_loop_around(tape.at(event).line)))
            lines.insert(tape.at(event).line);
    }
    // A program that moves at the top of its call was told the direction by its caller.
    const std::vector<Segment>& steps = move.run->steps;
    const bool was_told = step.parent != kNone && step.is_repeated;
    // Along a sequence, the round is a place in it and says nothing of the direction.
    const std::vector<int>& group = groups_.at({move.run, step.group});
    const bool tries_directions =
        session_.recurses() ||
        (group.size() == 4 && std::all_of(group.begin(), group.end(), [&](int number) {
             return tape.is_alike(steps[number].origin, step.origin);
         }));
    std::vector<int> code{was_told           ? steps[step.parent].round
                          : tries_directions ? step.round
                                             : kNone};
    code.insert(code.end(), lines.begin(), lines.end());
    return code;
}

const DirectionFinder::Tally& DirectionFinder::tally_of(const SeenMove& move) const {
    static const Tally none;
    const auto found = tallies_.find(code_of(move));
    return found == tallies_.end() ? none : found->second;
}

/// The other steps from the same board take the other directions.
void DirectionFinder::rule_out_siblings(const SeenMove& move, Costs& costs) const {
    const WatchedRun& run = *move.run;
    for (int number : groups_.at({&run, move.step().group})) {
        const Segment& other = run.steps[number];
        if (number == move.number || other.repeats || !run.tape.is_alike(other.origin, move.start))
            continue;
        if (const auto taken = tally_of({&run, number, other.origin}).certain())
            std::fill_n(costs.begin() + 8 * static_cast<std::ptrdiff_t>(taken->direction), 8,
                        kRuledOut);
    }
}

std::set<Direction> DirectionFinder::open_directions(const SeenMove& move) const {
    Costs costs{};
    rule_out_siblings(move, costs);
    std::set<Direction> open;
    for (Direction direction : kDirections) {
        if (costs.at(8 * static_cast<std::size_t>(direction)) == 0) open.insert(direction);
    }
    return open;
}

Bearing DirectionFinder::nearest_to(const SeenMove& move) const {
    Costs costs = costs_of(move);
    rule_out_siblings(move, costs);
    // Of two that fit alike, the one without a turn.
    for (std::size_t at = 0; at < costs.size(); ++at)
        costs.at(at) = 2 * costs.at(at) + (at % 8 == 0 ? 0 : 1);
    const auto best = std::min_element(costs.begin(), costs.end()) - costs.begin();
    return {kDirections.at(best / 8), kSymmetries.at(best % 8)};
}

std::optional<Bearing> DirectionFinder::bearing_of(const SeenMove& move) const {
    const Tally& tally = tally_of(move);
    Costs costs = costs_of(move);
    if (const auto certain = tally.certain()) {
        const auto turn =
            std::find(kSymmetries.begin(), kSymmetries.end(), certain->turn) - kSymmetries.begin();
        if (move.step().after == kNone || costs.at(turn) < kRuledOut) return certain;
    }
    // A move that does nothing looks like any direction that is idle, so only its siblings can
    // tell.
    if (move.step().after != kNone && move.is_idle()) {
        for (std::size_t at = 0; at < costs.size(); ++at)
            costs.at(at) = at % 8 == 0 ? 1 : kRuledOut;
        rule_out_siblings(move, costs);
        return best_of(costs);
    }
    const bool may_vary = tally.is_mixed() && !session_.recurses();
    if (!may_vary && tally.right_count + tally.wrong_count > 0)
        std::transform(tally.of_right.begin(), tally.of_right.end(), tally.of_wrong.begin(),
                       costs.begin(), std::plus());
    if (!may_vary) rule_out_siblings(move, costs);
    return best_of(costs);
}

}  // namespace fuzz2048::watch
