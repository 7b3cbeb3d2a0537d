#include "tool/watch/judge/moves.h"

#include <algorithm>

#include "harness/faults/model.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

/// Fewer wrong moves fit a model by chance too easily.
constexpr std::size_t kFewestMovesForName = 6;

}  // namespace

Board DirectedMove::expected() const {
    return bearing.turn(spec::moved(seen.before(), bearing.direction));
}

JudgedMoves::JudgedMoves(const Session& session) {
    const Mistakes slips = mistakes_in(session, true);
    const DirectionFinder compass(session, slips);
    for (const bool are_slips : {true, false}) {
        std::vector<SeenMove> steps = are_slips ? slips.wrong_moves : compass.right_moves();
        std::stable_sort(steps.begin(), steps.end(), is_smaller);
        for (const SeenMove& seen : steps) {
            const std::optional<Bearing> bearing = compass.bearing_of(seen);
            if (bearing && DirectedMove{seen, *bearing}.is_wrong() == are_slips) {
                (are_slips ? wrong : right)[bearing->direction].push_back({seen, *bearing});
            } else if (bearing && !are_slips) {
                in_doubt.insert(bearing->direction);
            } else if (!bearing && are_slips) {
                in_doubt.merge(compass.open_directions(seen));
            }
        }
    }
    const std::optional<SeenMove> least = slips.plainest_wrong_move();
    if (!wrong.empty() || !least) return;
    const DirectedMove move{*least, compass.nearest_to(*least), false};
    wrong[move.bearing.direction] = {move};
}

std::vector<DirectedMove> JudgedMoves::witnesses() const {
    std::vector<DirectedMove> witnesses;
    for (const auto& entry : wrong) witnesses.push_back(entry.second.front());
    std::stable_sort(witnesses.begin(), witnesses.end(),
                     [](const DirectedMove& one, const DirectedMove& other) {
                         return is_smaller(one.seen, other.seen);
                     });
    return witnesses;
}

std::string JudgedMoves::fault_behind(Direction direction) const {
    std::vector<DirectedMove> moves = wrong.at(direction);
    std::set<Fingerprint> distinct;
    for (const DirectedMove& move : moves) distinct.insert(fingerprint_of(move.seen.before()));
    if (distinct.size() < kFewestMovesForName) return "";
    if (right.contains(direction))
        moves.insert(moves.end(), right.at(direction).begin(), right.at(direction).end());
    std::set<std::string_view> ids;
    for (const Model& model : move_models()) {
        const auto predicts = [&](const DirectedMove& move) {
            const Case question{{move.seen.before(), direction}};
            return move.bearing.turn(model.answer(question).front().board) == move.seen.after();
        };
        if (std::all_of(moves.begin(), moves.end(), predicts)) ids.insert(model.fault->id);
    }
    return ids.size() == 1 ? std::string(*ids.begin()) : "";
}

}  // namespace fuzz2048::watch
