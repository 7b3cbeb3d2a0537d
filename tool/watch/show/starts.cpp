#include "tool/watch/show/sightings.h"

#include <algorithm>
#include <functional>

#include "tool/watch/show/listing.h"

namespace fuzz2048::watch {
namespace {

Sighting wrong_input(const Session& session, const WatchedRun& run, int event, int name,
                     Board board) {
    Sighting sighting{.what = Departure::WrongInput,
                      .summary = Remark("watch.wrong-input"),
                      .variable = run.tape.trace().names[name],
                      .expected = run.question.board,
                      .actual = std::move(board)};
    // The probing runs have the lines inside the loops that read.
    const WatchedRun& probe = *session.probes().front();
    LineCounts lines = lines_run(run.tape, 0, event);
    if (!probe.steps.empty())
        lines.merge(lines_run(probe.tape, 0,
                              host_of(probe.tape, probe.steps.front(), session.viewpoint())));
    for (const Function& function : probe.tape.trace().functions) lines.erase(function.line);
    list_lines(sighting, Remark("listing.reading"), lines, session);
    return sighting;
}

/// The variables that have `board` at one event of a call, and another board at the next.
Words losers_of(const BoardTrace& tape, int board, int later) {
    Words names;
    for (const Variable& one : tape.boards_at(tape.at(later).previous)) {
        const int now = tape.held(later, one.name);
        if (tape.is_alike(one.value, board) && now != kNone && !tape.is_alike(now, board))
            names.push_back(tape.trace().names[one.name]);
    }
    return names;
}

/// Where one line makes several calls, its variables are next in sight after the last.
int first_own_event(const BoardTrace& tape, const Segment& step, const Session& session) {
    const int caller = tape.at(step.begin).previous;
    for (int event = step.begin; session.recurses() && event < tape.length(); ++event) {
        if (tape.at(event).is != Event::Is::Call && tape.at(event).previous == caller) return event;
    }
    return step.begin;
}

}  // namespace

std::optional<Sighting> ignored_input(const Session& session) {
    const WatchedRun& run = *session.probes().front();
    const Trace& trace = run.tape.trace();
    for (int event = 0; event < run.tape.length(); ++event) {
        for (const Variable& one : trace.scopes[trace.events[event].sight]) {
            const std::optional<Board> board =
                Placement().board_in(trace.tables[one.value], run.question.board.size());
            if (board && is_playable(*board) && board->tile_count() == std::ssize(board->cells()))
                return wrong_input(session, run, std::max(event, 1), one.name, *board);
        }
    }
    return std::nullopt;
}

std::optional<Sighting> misread_input(const Session& session, const WatchedRun& run) {
    if (run.steps.empty() || run.steps.front().after == kNone) return std::nullopt;
    // A right program may keep its board in a form that only looks misread.
    const WatchedRuns& played = session.played();
    if (run.holds_input() ||
        std::none_of(played.begin(), played.end(), std::mem_fn(&WatchedRun::answers_wrongly)))
        return std::nullopt;
    const Segment& first = run.steps.front();
    const int start = session.recurses() ? first.after : first.origin;
    if (run.tape.follows(BoardTrace::kInput, start)) return std::nullopt;
    return wrong_input(session, run, host_of(run.tape, first, session.viewpoint()), first.variable,
                       run.tape.board(start));
}

/// Goes back through the step's own call and its callers, to where the last variable lost the
/// board.
std::optional<Sighting> unrestored_board(const Session& session, const StaleStart& stale) {
    const BoardTrace& tape = stale.step.run->tape;
    for (int later = first_own_event(tape, stale.step.step(), session);
         tape.at(later).previous != kNone; later = tape.at(later).previous) {
        const Words names =
            tape.at(later).is == Event::Is::Call ? Words() : losers_of(tape, stale.due, later);
        if (names.empty()) continue;
        const int line = tape.at(tape.at(later).previous).line;
        const std::string variables = joined(names, ", ");
        Sighting sighting{.what = Departure::NotRestored,
                          .summary = Remark("watch.not-restored", variables),
                          .variable = names.front(),
                          .expected = tape.board(stale.due),
                          .actual = stale.step.before()};
        LineCounts lines = lines_of_search_up_to(
            session, *stale.step.run, host_of(tape, stale.step.step(), session.viewpoint()));
        ++lines[line];
        list_lines(sighting, Remark("listing.search"), lines, session);
        const bool is_loop = session.muted_loop_around(line).has_value();
        const bool is_call = tape.at(later).previous != later - 1;
        point_at(sighting, line,
                 Remark(is_loop   ? "write.in-loop"
                        : is_call ? "write.in-call"
                                  : "write.changes",
                        variables));
        return sighting;
    }
    return std::nullopt;
}

}  // namespace fuzz2048::watch
