#include "harness/watch/moves/blame.h"

namespace fuzz2048::watch {
namespace {

/// The lines at which the witness takes a way that all the `guilty` moves take, and none of the
/// `innocent`. Where a way leads to lines of its own, those are the suspects and not the test.
std::set<int> suspects_among(const Stretch& witness, const std::vector<const Stretch*>& guilty,
                             const std::vector<const Stretch*>& innocent) {
    std::set<Jump> jumps = witness.jumps;
    std::set<int> cleared;
    for (const Stretch* move : guilty)
        std::erase_if(jumps, [&](const Jump& jump) { return !move->jumps.contains(jump); });
    for (const Stretch* move : innocent) {
        for (const Jump& jump : move->jumps) {
            jumps.erase(jump);
            cleared.insert(jump.first);
        }
    }
    std::set<int> own;
    std::set<int> tests;
    for (const Jump& jump : jumps) (cleared.contains(jump.first) ? tests : own).insert(jump.first);
    return own.empty() ? tests : own;
}

/// The suspect that ran last before the write, or else the farthest that the move got to: the last
/// line in the deepest call.
int nearest_to(const Blame& blame, const std::set<int>& suspects, const Clip& clip) {
    for (int event = blame.event - 1; event >= clip.first; --event) {
        if (suspects.contains(clip.tape->at(event).line)) return clip.tape->at(event).line;
    }
    std::pair farthest(-1, *suspects.begin());
    for (int event = clip.first; event <= clip.last; ++event) {
        const Event& now = clip.tape->at(event);
        if (suspects.contains(now.line)) farthest = std::max(farthest, {now.depth, now.line});
    }
    return farthest.second;
}

}  // namespace

Blame narrowed_by_peers(Blame blame, const Stretch& witness, const Peers& peers) {
    std::vector<const Stretch*> wrong;
    std::vector<const Stretch*> right;
    std::vector<const Stretch*> spared;
    for (const Stretch& move : peers.alike) (move.is_right() ? right : wrong).push_back(&move);
    for (const Stretch& move : peers.spared) spared.push_back(&move);
    right.insert(right.end(), spared.begin(), spared.end());

    std::set<int> suspects;
    if (right.size() >= 6 && wrong.size() >= 2) suspects = suspects_among(witness, wrong, right);
    const bool is_by_direction = suspects.empty();
    if (is_by_direction && spared.size() >= 4) suspects = suspects_among(witness, wrong, spared);
    if (suspects.empty() || suspects.contains(blame.line)) return blame;
    const bool is_shared = std::any_of(spared.begin(), spared.end(),
                                       [&](const Stretch* move) { return move->runs(blame.line); });
    if (!is_shared && (is_by_direction || !witness.runs(blame.line))) return blame;
    // A mere call that differs by direction says less than a line that is known to have been passed
    // by.
    if (is_by_direction && suspects.size() == 1 && blame.reason.key() == "line.skips") return blame;
    return {nearest_to(blame, suspects, witness.clip),
            Remark(is_by_direction ? "line.own-code" : "line.only-wrong")};
}

}  // namespace fuzz2048::watch
