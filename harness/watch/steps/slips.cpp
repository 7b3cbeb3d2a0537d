#include "harness/watch/steps/slips.h"

#include <algorithm>

namespace fuzz2048::watch {
namespace {

bool is_illegal(const Run& run, const Step& step) {
    return step.after != kNone && !step.repeats && !run.tape.follows(step.origin, step.after);
}

bool is_restored(const Tape& tape, const Step& step, int name) {
    for (int event = step.begin; event <= step.made(); ++event) {
        const int held = tape.held(event, name);
        if (held != kNone && tape.is_alike(held, step.origin)) return true;
    }
    return false;
}

/// A board that an earlier branch left behind, and from which the step is a right move.
int leftover_behind(const Tape& tape, const Step& step) {
    int found = kNone;
    for (const Binding& one : tape.boards_at(step.begin)) {
        if (!tape.follows(one.value, step.after) || is_restored(tape, step, one.name)) continue;
        if (found == kNone || one.name == step.variable) found = one.value;
    }
    return found;
}

int only_board_at(const Tape& tape, int event) {
    const Sight& sight = tape.boards_at(event);
    const auto is_first = [&](const Binding& one) { return one.value == sight.front().value; };
    return !sight.empty() && std::all_of(sight.begin(), sight.end(), is_first) ? sight.front().value
                                                                               : kNone;
}

/// Sorts the illegal steps of a recursive search by how sure it is where they started.
class Sorter {
  public:
    void add(const Run& run, int number) {
        const Tape& tape = run.tape;
        const Step& step = run.steps[number];
        if ((step.sibling == kNone && step.round == 0) || step.made_early != kNone)
            return slips_.wrong_moves.push_back({&run, number, step.origin});
        const int leftover = leftover_behind(tape, step);
        const bool is_lost =
            tape.first_holding(tape.shape(step.origin), step.begin, step.end) == kNone;
        const int only = is_lost ? only_board_at(tape, step.begin) : kNone;
        if (is_lost && leftover == kNone && only != kNone)
            slips_.wrong_moves.push_back({&run, number, only});
        if (leftover != kNone || only != kNone)
            stale_.push_back({&run, number, leftover != kNone ? leftover : only});
        lost_ += is_lost && leftover != kNone ? 1 : 0;
        if (is_lost) return;
        (leftover == kNone ? unexplained_ : explained_).push_back({&run, number, step.origin});
    }

    /// A wrong move can look like a right one from a leftover by chance, but not most of the time.
    Slips verdict() && {
        const bool keeps_leftovers =
            explained_.size() >= 2 && explained_.size() >= 2 * unexplained_.size();
        std::vector<Slip>& wrong = slips_.wrong_moves;
        if (!keeps_leftovers) {
            wrong.insert(wrong.end(), unexplained_.begin(), unexplained_.end());
            std::erase_if(stale_, [](const Slip& slip) {
                const Tape& tape = slip.run->tape;
                const Step& step = slip.step();
                return tape.first_holding(tape.shape(step.origin), step.begin, step.end) != kNone;
            });
        }
        if (!keeps_leftovers && lost_ == 0)
            wrong.insert(wrong.end(), explained_.begin(), explained_.end());
        slips_.stale_starts = std::move(stale_);
        return std::move(slips_);
    }

  private:
    Slips slips_;
    std::vector<Slip> stale_;
    std::vector<Slip> explained_;
    std::vector<Slip> unexplained_;
    int lost_ = 0;
};

/// The steps of each call, or of each run of the loop, in the order in which they began.
std::vector<std::vector<int>> groups_of(const Run& run) {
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

bool is_chain(const Run& run, const std::vector<int>& group) {
    return std::all_of(group.begin() + 1, group.end(), [&](int number) {
        return run.tape.is_alike(run.steps[number].origin, run.steps[number - 1].after);
    });
}

/// Without recursion there are two right forms: each run of the loop plays one whole sequence from
/// the input, or it tries four directions on one board.
std::optional<Slip> stale_start_in_loop(const Run& run, int moves) {
    const std::vector<std::vector<int>> groups = groups_of(run);
    if (groups.size() < 4 || !run.holds_input()) return std::nullopt;
    const auto is_fresh = [&](int number) {
        return run.tape.is_alike(run.steps[number].origin, Tape::kInput);
    };
    const auto all_are_chains_of = [&](int length) {
        return std::all_of(groups.begin(), groups.end() - 1, [&](const std::vector<int>& group) {
            return std::ssize(group) == length && is_chain(run, group);
        });
    };
    std::vector<int> starts;
    if (all_are_chains_of(moves)) {
        for (const std::vector<int>& group : groups) starts.push_back(group.front());
    } else if (all_are_chains_of(4) && !is_fresh(groups[1].front())) {
        starts = groups.front();
    }
    const auto stale = std::find_if_not(starts.begin(), starts.end(), is_fresh);
    if (stale == starts.end() || stale == starts.begin()) return std::nullopt;
    return Slip{&run, *stale, run.steps[*stale].origin};
}

/// A queue gives each board four steps. If after two or three of them the next always starts from
/// what the last made, then that one moved the board in place.
std::optional<Slip> stale_start_among_four(const Run& run) {
    const std::vector<Step>& steps = run.steps;
    for (const int round : {2, 3}) {
        std::vector<int> stale;
        bool fits = steps.size() % 4 == 0 && run.is_whole();
        for (int first = 0; fits && first < std::ssize(steps); first += 4) {
            const auto shares_start = [&](const Step& one) {
                return run.tape.is_alike(one.origin, steps[first].origin);
            };
            const int at = first + round;
            fits = std::all_of(&steps[first], &steps[at], shares_start) &&
                   run.tape.is_alike(steps[at].origin, steps[at - 1].after);
            if (!shares_start(steps[at])) stale.push_back(at);
        }
        if (fits && stale.size() >= 4)
            return Slip{&run, stale.front(), steps[stale.front()].origin, true};
    }
    return std::nullopt;
}

/// Of four steps from one board, those that changed nothing, if they are more than should have.
void add_idle_moves(const Run& run, std::vector<Slip>& wrong) {
    const Tape& tape = run.tape;
    for (const std::vector<int>& group : groups_of(run)) {
        const int origin = run.steps[group.front()].origin;
        const auto is_plain = [&](int number) {
            return tape.is_alike(run.steps[number].origin, origin) && !run.steps[number].repeats;
        };
        if (group.size() != 4 || !std::all_of(group.begin(), group.end(), is_plain)) continue;
        const std::array<Shape, 4>& moves = tape.moves_of(origin);
        std::vector<int> idle;
        std::copy_if(group.begin(), group.end(), std::back_inserter(idle),
                     [&](int number) { return tape.is_alike(run.steps[number].after, origin); });
        if (std::ssize(idle) <= std::count(moves.begin(), moves.end(), tape.shape(origin)))
            continue;
        for (int number : idle) wrong.push_back({&run, number, run.steps[number].origin});
    }
}

}  // namespace

std::tuple<int, bool, int, Tile> bulk_of(const Board& board) {
    const auto has_twin = [&](Tile tile) {
        return tile != 0 && std::count(board.cells().begin(), board.cells().end(), tile) > 1;
    };
    return {board.tile_count(), std::any_of(board.cells().begin(), board.cells().end(), has_twin),
            board.size(), board.sum()};
}

bool is_smaller(const Slip& one, const Slip& other) {
    return bulk_of(one.before()) < bulk_of(other.before());
}

std::optional<Slip> Slips::plainest_wrong_move() const {
    std::optional<Slip> least;
    for (const Slip& slip : wrong_moves) {
        if (!slip.is_idle() && (!least || is_smaller(slip, *least))) least = slip;
    }
    return least;
}

bool is_playable(const Board& board) {
    return board.tile_count() > 0 &&
           std::all_of(board.cells().begin(), board.cells().end(),
                       [](Tile cell) { return cell == 0 || (is_tile(cell) && cell <= kMaxTile); });
}

Slips slips_in(const Session& session, bool doubts_idle) {
    Sorter sorter;
    Slips others;
    for (const Run* run : session.played()) {
        if (!run->holds_input()) continue;
        std::set<std::tuple<int, int, int>> known;
        for (int number = 0; number < std::ssize(run->steps); ++number) {
            const Step& step = run->steps[number];
            if (!known.emplace(step.origin, step.after, step.round).second) continue;
            if (!is_illegal(*run, step) || !is_playable(run->tape.board(step.origin))) continue;
            session.recurses() ? sorter.add(*run, number)
                               : others.wrong_moves.push_back({run, number, step.origin});
        }
        if (session.recurses()) continue;
        std::optional<Slip> stale = stale_start_in_loop(*run, session.domain().moves);
        if (!stale) stale = stale_start_among_four(*run);
        if (stale) others.stale_starts.push_back(*stale);
    }
    Slips slips = session.recurses() ? std::move(sorter).verdict() : std::move(others);
    for (const Run* run : session.played()) {
        if (doubts_idle && run->holds_input() && slips.stale_starts.empty())
            add_idle_moves(*run, slips.wrong_moves);
    }
    std::erase_if(slips.wrong_moves, [](const Slip& slip) {
        return !is_playable(slip.before()) || slip.before().size() == 1;
    });
    return slips;
}

}  // namespace fuzz2048::watch
