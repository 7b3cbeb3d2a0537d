#include "tool/watch/judge/mistakes.h"

#include <algorithm>

#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

/// In fewer, steps may go on from each other by chance.
constexpr int kFewestRounds = 4;

bool is_illegal(const WatchedRun& run, const Segment& step) {
    return step.after != kNone && !step.repeats && !run.tape.follows(step.origin, step.after);
}

bool is_restored(const BoardTrace& tape, const Segment& step, int name) {
    for (int event = step.begin; event <= step.made(); ++event) {
        const int held = tape.held(event, name);
        if (held != kNone && tape.is_alike(held, step.origin)) return true;
    }
    return false;
}

/// A board that an earlier branch left behind, and from which the step is a right move.
int leftover_behind(const BoardTrace& tape, const Segment& step) {
    int found = kNone;
    for (const Variable& one : tape.boards_at(step.begin)) {
        if (!tape.follows(one.value, step.after) || is_restored(tape, step, one.name)) continue;
        if (found == kNone || one.name == step.variable) found = one.value;
    }
    return found;
}

/// Of the boards in sight as a step begins, the last that is in the variable which gets the result.
int real_start_of(const BoardTrace& tape, const Segment& step) {
    const Scope& sight = tape.boards_at(step.begin);
    const auto is_first = [&](const Variable& one) { return one.value == sight.front().value; };
    if (!sight.empty() && std::all_of(sight.begin(), sight.end(), is_first))
        return sight.front().value;
    int variable = step.variable;
    for (int event = step.made(); event > step.begin; --event) {
        for (const Variable& one : sight) {
            if (one.value != step.after && tape.held(event, one.name) == step.after)
                variable = one.name;
        }
    }
    for (int event = step.made(); event >= step.begin; --event) {
        const int held = tape.held(event, variable);
        const auto has_it = [&](const Variable& one) { return one.value == held; };
        if (std::any_of(sight.begin(), sight.end(), has_it)) return held;
    }
    return kNone;
}

/// A variable that is not restored ends up with the result, and what it had fits as a start no
/// worse.
bool may_start_from_leftover(const BoardTrace& tape, const Segment& step) {
    const auto misfit = [&](int start) {
        int least = INT32_MAX;
        for (Direction direction : kDirections)
            least = std::min(least, distance(tape.board(start), tape.board(step.after), direction));
        return least;
    };
    for (const Variable& one : tape.boards_at(step.begin)) {
        if (is_restored(tape, step, one.name) || !is_playable(tape.board(one.value))) continue;
        for (int event = step.begin + 1; event <= step.made(); ++event) {
            if (tape.held(event, one.name) == step.after)
                return misfit(one.value) <= misfit(step.origin);
        }
    }
    return false;
}

/// Sorts the illegal steps of a recursive search by how sure it is where they started.
class Sorter {
  public:
    void add(const WatchedRun& run, int number) {
        const BoardTrace& tape = run.tape;
        const Segment& step = run.steps[number];
        if ((step.sibling == kNone && step.round == 0) || step.made_early != kNone)
            return slips_.wrong_moves.push_back({&run, number, step.origin});
        const int leftover = leftover_behind(tape, step);
        if (tape.first_holding(tape.fingerprint(step.origin), step.begin, step.end) != kNone) {
            if (leftover != kNone) explained_.push_back({{&run, number, leftover}, step.origin});
            if (leftover == kNone && !may_start_from_leftover(tape, step))
                unexplained_.push_back({&run, number, step.origin});
            return;
        }
        // No variable has the board that is due.
        const int start = leftover != kNone ? leftover : real_start_of(tape, step);
        if (start == kNone) return;
        slips_.stale_starts.push_back({{&run, number, start}, step.origin});
        if (leftover == kNone) slips_.wrong_moves.push_back({&run, number, start});
    }

    /// A wrong move can look like a right one from a leftover by chance, but not most of the time.
    Mistakes verdict() && {
        std::vector<SeenMove>& wrong = slips_.wrong_moves;
        std::vector<StaleStart>& stale = slips_.stale_starts;
        if (explained_.size() >= 2 && explained_.size() >= 2 * unexplained_.size()) {
            stale.insert(stale.end(), explained_.begin(), explained_.end());
            return std::move(slips_);
        }
        wrong.insert(wrong.end(), unexplained_.begin(), unexplained_.end());
        for (const auto& [step, due] : explained_) {
            if (stale.empty()) wrong.push_back({step.run, step.number, due});
        }
        return std::move(slips_);
    }

  private:
    Mistakes slips_;
    std::vector<StaleStart> explained_;  // right moves from a leftover
    std::vector<SeenMove> unexplained_;
};

/// The steps of each call, or of each run of the loop, in the order in which they began.
std::vector<std::vector<int>> groups_of(const WatchedRun& run) {
    std::vector<std::vector<int>> groups;
    std::map<int, std::size_t> places;
    for (int number = 0; number < std::ssize(run.steps); ++number) {
        if (run.steps[number].after == kNone) continue;
        const auto place = places.try_emplace(run.steps[number].group, groups.size());
        if (place.second) groups.emplace_back();
        groups[place.first->second].push_back(number);
    }
    return groups;
}

/// Without recursion, steps come in rounds: a whole sequence from the input, or four directions
/// from one board. A start is stale if, at one place of every round, a step that is due to start
/// afresh goes on from the step before it.
std::optional<StaleStart> stale_start_in_loop(const WatchedRun& run) {
    const std::vector<Segment>& steps = run.steps;
    const BoardTrace& tape = run.tape;
    const std::vector<std::vector<int>> groups = groups_of(run);
    if (groups.empty()) return std::nullopt;
    const bool plays_sequences = groups.size() > 1 && groups.front().size() > 4;
    const int length = plays_sequences ? static_cast<int>(groups.front().size()) : 4;
    if (groups.size() > 1 && std::ssize(groups.front()) != length) return std::nullopt;
    const int end = static_cast<int>(steps.size()) / length * length;
    const auto starts_sequence = [&](int at) {
        return tape.is_alike(steps[at].origin, BoardTrace::kInput);
    };
    // Sequences of four moves also go on from each other.
    if (end < kFewestRounds * length ||
        (!plays_sequences && starts_sequence(length) && starts_sequence(2 * length) &&
         starts_sequence(end - length)))
        return std::nullopt;
    for (int place = plays_sequences ? 0 : 1; place < (plays_sequences ? 1 : length); ++place) {
        std::optional<StaleStart> stale;
        bool always_goes_on = true;
        for (int at = place == 0 ? length : place; at < end && always_goes_on; at += length) {
            const int due = plays_sequences ? BoardTrace::kInput : steps[at - place].origin;
            always_goes_on = tape.is_alike(steps[at].origin, steps[at - 1].after);
            if (!stale && !tape.is_alike(steps[at].origin, due))
                stale = {{&run, at, steps[at].origin}, due};
        }
        if (always_goes_on && stale) return stale;
    }
    return std::nullopt;
}

/// A wrong move can look legal: it does nothing, or gives the mirror image of another direction's
/// board. Then its result occurs too often among the four steps from one board.
void add_disguised_moves(const WatchedRun& run, std::vector<SeenMove>& wrong) {
    const BoardTrace& tape = run.tape;
    for (const std::vector<int>& group : groups_of(run)) {
        const int origin = run.steps[group.front()].origin;
        std::vector<SeenMove> steps;
        for (int number : group) {
            const Segment& step = run.steps[number];
            if (tape.is_alike(step.origin, origin) && !step.repeats)
                steps.push_back({&run, number, step.origin});
        }
        if (group.size() != 4 || steps.size() != 4) continue;
        const std::array<Fingerprint, 4>& moves = tape.moves_of(origin);
        for (const SeenMove& one : steps) {
            const int after = one.step().after;
            const auto is_twin = [&](const SeenMove& other) {
                return tape.is_alike(other.step().after, after);
            };
            if (std::count_if(steps.begin(), steps.end(), is_twin) <=
                std::count(moves.begin(), moves.end(), tape.fingerprint(after)))
                continue;
            if (one.is_idle() || (tape.follows(origin, after) && needs_turn(one) &&
                                  std::count_if(steps.begin(), steps.end(), needs_turn) == 1))
                wrong.push_back(one);
        }
    }
}

}  // namespace

std::tuple<int, bool, int, Tile> complexity_of(const Board& board) {
    const auto has_twin = [&](Tile tile) {
        return tile != 0 && std::count(board.cells().begin(), board.cells().end(), tile) > 1;
    };
    return {board.tile_count(), std::any_of(board.cells().begin(), board.cells().end(), has_twin),
            board.size(), board.sum()};
}

bool needs_turn(const SeenMove& move) {
    return std::none_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
        return spec::moved(move.before(), direction) == move.after();
    });
}

bool is_smaller(const SeenMove& one, const SeenMove& other) {
    return complexity_of(one.before()) < complexity_of(other.before());
}

std::optional<SeenMove> Mistakes::plainest_wrong_move() const {
    std::optional<SeenMove> least;
    for (const SeenMove& slip : wrong_moves) {
        if (!slip.is_idle() && (!least || is_smaller(slip, *least))) least = slip;
    }
    return least;
}

int distance(const Board& before, const Board& actual, Direction direction) {
    constexpr int kCostOfRetreat = 16;
    const Board right = spec::moved(before, direction);
    int cost = 0;
    for (int line = 0; line < right.size(); ++line) {
        std::int64_t gain = 0;
        bool retreats = false;
        for (int at = right.size() - 1; at >= 0; --at) {
            const int cell = cell_index(right.size(), direction, line, at);
            gain += static_cast<std::int64_t>(actual.cells()[cell] - before.cells()[cell]);
            retreats |= gain > 0 && actual.sum() <= before.sum();
            cost += actual.cells()[cell] != right.cells()[cell] ? 1 : 0;
        }
        cost += retreats ? kCostOfRetreat : gain != 0 ? 1 : 0;
    }
    return cost;
}

bool is_playable(const Board& board) {
    return board.tile_count() > 0 &&
           std::all_of(board.cells().begin(), board.cells().end(),
                       [](Tile cell) { return cell == 0 || (is_tile(cell) && cell <= kMaxTile); });
}

Mistakes mistakes_in(const Session& session, bool doubts_legal) {
    Sorter sorter;
    Mistakes others;
    for (const WatchedRun* run : session.played()) {
        if (!run->holds_input()) continue;
        std::set<std::tuple<int, int, int>> known;
        for (int number = 0; number < std::ssize(run->steps); ++number) {
            const Segment& step = run->steps[number];
            if (!known.emplace(step.origin, step.after, step.round).second) continue;
            if (!is_illegal(*run, step) || !is_playable(run->tape.board(step.origin))) continue;
            session.recurses() ? sorter.add(*run, number)
                               : others.wrong_moves.push_back({run, number, step.origin});
        }
        if (session.recurses()) continue;
        if (const auto stale = stale_start_in_loop(*run)) others.stale_starts.push_back(*stale);
    }
    Mistakes slips = session.recurses() ? std::move(sorter).verdict() : std::move(others);
    for (const WatchedRun* run : session.played()) {
        if (doubts_legal && run->holds_input() && slips.stale_starts.empty())
            add_disguised_moves(*run, slips.wrong_moves);
    }
    std::erase_if(slips.wrong_moves, [](const SeenMove& slip) {
        return !is_playable(slip.before()) || slip.before().size() == 1;
    });
    return slips;
}

}  // namespace fuzz2048::watch
