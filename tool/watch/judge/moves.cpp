#include "tool/watch/judge/moves.h"

#include <algorithm>

#include "harness/faults/model.h"

namespace fuzz2048::watch {
namespace {

/// Fewer wrong moves fit a model by chance too easily.
constexpr std::size_t kFewestMovesForName = 6;

template <typename Move>
std::vector<Move> simplest_first(std::vector<Move> moves) {
    std::ranges::stable_sort(moves, {}, &SeenMove::complexity);
    return moves;
}

}  // namespace

JudgedMoves::JudgedMoves(const Session& session)
    : mistakes(mistakes_in(session, true)), finder(session, mistakes.wrong_moves) {
    const std::vector<SeenMove> suspects = simplest_first(mistakes.wrong_moves);
    for (const SeenMove& seen : suspects) {
        const std::optional<DirectedMove> move = finder.directed(seen);
        if (!move) in_doubt.merge(finder.open_directions(seen));
        if (move && move->is_wrong()) wrong[move->direction].push_back(*move);
    }
    for (const SeenMove& seen : simplest_first(finder.right_moves())) {
        const std::optional<DirectedMove> move = finder.directed(seen);
        if (move && move->is_wrong()) {
            in_doubt.insert(move->direction);
        } else if (move) {
            right[move->direction].push_back(*move);
        }
    }
    // Where every move seems to go one way, the wrong ones may have been meant to turn the board.
    if (wrong.size() == 1 && right.size() == 1 && right.contains(wrong.begin()->first)) {
        for (DirectedMove& move : wrong.begin()->second) move.is_sure = false;
    }
    // If no direction is clear, one wrong move is still shown. It must not be an idle one, which
    // only its direction could show to be wrong.
    const auto simplest = std::ranges::find_if_not(suspects, &SeenMove::is_idle);
    if (!wrong.empty() || simplest == suspects.end()) return;
    const DirectedMove move = finder.nearest_to(*simplest);
    wrong[move.direction] = {move};
}

std::vector<DirectedMove> JudgedMoves::witnesses() const {
    std::vector<DirectedMove> witnesses;
    for (const auto& entry : wrong) witnesses.push_back(entry.second.front());
    return simplest_first(witnesses);
}

std::vector<DirectedMove> JudgedMoves::wrong_in(const WatchedRun& run) const {
    std::vector<DirectedMove> moves;
    for (const auto& entry : wrong) append(moves, entry.second);
    std::erase_if(moves, [&](const DirectedMove& move) { return move.run != &run; });
    if (!mistakes.stale_starts.empty() || !run.holds_input()) return moves;
    std::set<std::tuple<int, int, Direction>> known;
    for (int number = 0; number < std::ssize(run.segments); ++number) {
        const Segment& one = run.segments[number];
        if (one.after == kNone || one.repeats || !run.trace.follows(one.origin, one.after))
            continue;
        const std::optional<DirectedMove> move =
            finder.directed_by_code({&run, number, one.origin});
        if (!move || !wrong.contains(move->direction) || !is_playable(move->before())) continue;
        if (known.emplace(one.origin, one.after, move->direction).second && move->is_wrong())
            moves.push_back(*move);
    }
    return moves;
}

std::string JudgedMoves::fault_behind(Direction direction) const {
    std::vector<DirectedMove> moves = wrong.at(direction);
    std::set<Fingerprint> distinct;
    for (const DirectedMove& move : moves) distinct.insert(fingerprint_of(move.before()));
    if (distinct.size() < kFewestMovesForName) return "";
    if (right.contains(direction)) append(moves, right.at(direction));
    std::set<std::string_view> ids;
    for (const Model& model : move_models()) {
        const auto predicts = [&](const DirectedMove& move) {
            const Case question{{move.before(), direction}};
            return move.turn(model.answer(question).front().board) == move.after();
        };
        if (std::ranges::all_of(moves, predicts)) ids.insert(model.fault->id);
    }
    return ids.size() == 1 ? std::string(*ids.begin()) : "";
}

}  // namespace fuzz2048::watch
