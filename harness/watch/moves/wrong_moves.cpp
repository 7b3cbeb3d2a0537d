#include "harness/watch/moves/wrong_moves.h"

#include <algorithm>

#include "board/text.h"
#include "harness/watch/moves/blame.h"
#include "harness/watch/moves/close_ups.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

constexpr std::size_t kMostClipsOfKind = 12;

/// The moves to compare a witness with, all from the run that has most of them.
std::vector<Move> samples_among(const MovesByDirection& right, const MovesByDirection& wrong) {
    std::map<const Run*, std::vector<Move>> by_run;
    for (const MovesByDirection* all : {&right, &wrong}) {
        for (const auto& [direction, moves] : *all) {
            std::map<const Run*, std::size_t> counts;
            for (const Move& move : moves) {
                if (++counts[move.slip.run] <=
                    kMostClipsOfKind / (wrong.contains(direction) ? 1 : 2))
                    by_run[move.slip.run].push_back(move);
            }
        }
    }
    std::vector<Move> most;
    for (const auto& [run, moves] : by_run) {
        const bool is_better =
            moves.size() > most.size() ||
            (moves.size() == most.size() && is_smaller(moves.front().slip, most.front().slip));
        if (is_better) most = moves;
    }
    return most;
}

Peers peers_among(const std::vector<Move>& samples, const Move& witness,
                  const MovesByDirection& wrong, const CloseUps& close_ups) {
    Peers peers;
    for (const Move& move : samples) {
        const Direction direction = move.bearing.direction;
        const std::optional<Clip> clip = close_ups.clip_of(move);
        if (clip && direction == witness.bearing.direction) peers.alike.emplace_back(*clip);
        if (clip && witness.is_sure && !wrong.contains(direction)) peers.spared.emplace_back(*clip);
    }
    return peers;
}

bool was_held(const Slip& slip, const Board& board) {
    const Tape& tape = slip.run->tape;
    for (int event = slip.step().begin; event <= slip.step().made(); ++event) {
        for (const Binding& one : tape.boards_at(event)) {
            if (tape.board(one.value) == board) return true;
        }
    }
    return false;
}

/// With no direction and no line of its own.
Sighting sighting_of_step(const Slip& slip, const Session& session) {
    const Tape& tape = slip.run->tape;
    const int host = host_of(tape, slip.step(), session.viewpoint());
    return {.what = Departure::WrongMove,
            .place = session.outline().place_of(tape.at(host).line),
            .summary = Remark("seen.wrong-step"),
            .reason = Remark("line.hands-on"),
            .variable = tape.trace().names[slip.step().variable],
            .before = slip.before(),
            .actual = slip.after()};
}

/// The boards as they lie in the program's variable, where it is known to have held them so.
Sighting sighting_of(const Move& move, const Blame& blame, const Session& session) {
    Sighting sighting = sighting_of_step(move.slip, session);
    sighting.place = session.outline().place_of(blame.line);
    sighting.reason = blame.reason;
    if (!blame.variable.empty()) sighting.variable = blame.variable;
    if (!move.is_sure) return sighting;

    const Symmetry turn =
        was_held(move.slip, move.bearing.turn(sighting.before)) ? move.bearing.turn : Symmetry();
    const Direction direction = turn(move.bearing.direction);
    sighting.before = turn(sighting.before);
    sighting.direction = direction;
    sighting.directions = {std::string(name_of(move.bearing.direction))};
    sighting.expected = move.expected();
    const bool is_turned = sighting.expected != spec::moved(sighting.before, direction);
    sighting.summary = Remark(move.slip.is_idle() ? "seen.idle-move"
                              : is_turned         ? "seen.wrong-move-turned"
                                                  : "seen.wrong-move",
                              word_for(direction));
    return sighting;
}

/// Cells at an edge that no move touches point to the loops around the blamed line. The outer one
/// takes the rows or columns in turn, and the next goes along one.
std::optional<Blame> short_loop(const Session& session, int line, const std::vector<Move>& wrong,
                                const std::vector<Move>& right) {
    std::vector<int> heads;
    for (const Range& loop : session.outline().loops()) {
        const int head = static_cast<int>(loop.first);
        if (loop.holds(line) && session.is_muted(head)) heads.push_back(head);
    }
    if (!heads.empty() && skips_edge_line(wrong, right))
        return Blame{heads[0], Remark("line.skips-edge")};
    if (heads.size() > 1 && skips_far_cells(wrong, right))
        return Blame{heads[1], Remark("line.skips-far")};
    return std::nullopt;
}

/// A direction that runs a line which is already blamed shares that sighting.
void add_or_merge(std::vector<Sighting>& seen, Sighting sighting, const std::set<Jump>& jumps) {
    const auto twin = std::find_if(seen.begin(), seen.end(), [&](const Sighting& other) {
        const auto is_blamed = [&](const Jump& jump) { return jump.first == other.place.line; };
        return other.place.line == sighting.place.line ||
               (other.place.function == sighting.place.function &&
                std::any_of(jumps.begin(), jumps.end(), is_blamed));
    });
    if (twin == seen.end()) return seen.push_back(std::move(sighting));
    twin->directions.push_back(sighting.directions.front());
    std::sort(twin->directions.begin(), twin->directions.end(),
              [](const auto& one, const auto& other) {
                  return direction_named(one) < direction_named(other);
              });
    if (twin->fault != sighting.fault) twin->fault.clear();
}

}  // namespace

std::vector<Sighting> wrong_moves_of_search(Session& session) {
    shrink_witnesses(session);
    const Slips slips = slips_in(session, true);
    if (slips.wrong_moves.empty()) return {};
    const Compass compass(session, slips);
    const MovesByDirection wrong = wrong_moves_in(slips, compass);
    MovesByDirection right = right_moves_in(compass);
    const std::vector<Move> samples = samples_among(right, wrong);
    const std::vector<Move> witnesses = witnesses_among(wrong);
    std::vector<Move> all = witnesses;
    all.insert(all.end(), samples.begin(), samples.end());
    const CloseUps close_ups(session, all, Session::Tiles::Raised);

    std::vector<Sighting> seen;
    for (const Move& move : witnesses) {
        const std::optional<Clip> clip = close_ups.clip_of(move);
        const auto blamed =
            clip ? blame(Stretch(*clip), peers_among(samples, move, wrong, close_ups))
                 : std::nullopt;
        if (!blamed) continue;
        Sighting sighting = sighting_of(move, *blamed, session);
        const Direction direction = move.bearing.direction;
        if (const auto loop =
                short_loop(session, blamed->line, wrong.at(direction), right[direction])) {
            sighting.place = session.outline().place_of(loop->line);
            sighting.reason = loop->reason;
        }
        sighting.fault = fault_behind(wrong.at(direction), right[direction]);
        if (const auto plain = seen.empty()
                                   ? CloseUps(session, {move}, Session::Tiles::Own).clip_of(move)
                                   : std::nullopt)
            sighting.strokes = Stretch(*plain).strokes();
        add_or_merge(seen, std::move(sighting), jumps_in(*clip->tape, clip->first, clip->last));
    }
    if (const auto least = slips.plainest_wrong_move(); least && seen.empty())
        return {sighting_of_step(*least, session)};
    return seen;
}

}  // namespace fuzz2048::watch
