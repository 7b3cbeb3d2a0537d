#include "tool/watch/show/sightings.h"

#include <algorithm>

#include "tool/watch/show/listing.h"

namespace fuzz2048::watch {
namespace {

Sighting wrong_input(const Session& session, const WatchedRun& run, int event, int name,
                     Board board) {
    Sighting sighting{.what = Departure::WrongInput,
                      .summary = Remark("watch.wrong-input"),
                      .variable = run.trace.names[name],
                      .expected = run.question.board,
                      .actual = std::move(board),
                      .way = {run.question.board}};
    // Only a probing run has the lines inside the loops that read, which the other runs mute.
    const WatchedRun& probe = *session.probes().front();
    LineCounts lines = lines_run(run.trace, 0, event);
    if (!probe.segments.empty())
        lines.merge(lines_run(probe.trace, 0, probe.segments.front().caller));
    for (const Function& function : probe.trace.functions) lines.erase(function.line);
    list_lines(sighting, Remark("listing.reading"), lines, session);
    return sighting;
}

/// The variables that have `board` at one event of a call, and another board at the next.
Words losers_of(const BoardTrace& trace, int board, int later) {
    Words names;
    for (const Variable& one : trace.boards_at(trace.at(later).previous)) {
        const int now = trace.board_in(later, one.name);
        if (trace.is_alike(one.value, board) && now != kNone && !trace.is_alike(now, board))
            names.push_back(trace.names[one.name]);
    }
    return names;
}

/// The first event of a segment at which the search's own variables are in scope. Where one line
/// makes several calls, that is only after the last of them.
int first_own_event(const BoardTrace& trace, const Segment& segment, const Session& session) {
    const int before = trace.at(segment.begin).previous;
    for (int event = segment.begin; session.recurses() && event < trace.length(); ++event) {
        if (trace.at(event).is != Event::Is::Call && trace.at(event).previous == before)
            return event;
    }
    return segment.begin;
}

/// In a loop, the earlier branch lies on the way to the stale start, and is cut off.
std::vector<Board> way_to_due_board(const Session& session, const StaleStart& stale) {
    const WatchedRun& run = *stale.move.run;
    std::vector<Board> way = SearchTree(session, run).way_to(stale.move.segment());
    const auto due = std::ranges::find(way, run.trace.fingerprint(stale.due), fingerprint_of);
    if (due != way.end()) way.erase(due + 1, way.end());
    return way;
}

}  // namespace

std::optional<Sighting> ignored_input(const Session& session) {
    const WatchedRun& run = *session.probes().front();
    const Trace& trace = run.trace;
    for (int event = 0; event < trace.length(); ++event) {
        for (const Variable& one : trace.scope_at(event)) {
            const std::optional<Board> board =
                Placement().board_in(trace.tables[one.value], run.question.board.size());
            if (board && is_playable(*board) && board->is_full())
                return wrong_input(session, run, std::max(event, 1), one.name, *board);
        }
    }
    return std::nullopt;
}

std::optional<Sighting> misread_input(const Session& session, const WatchedRun& run) {
    if (run.segments.empty() || run.segments.front().after == kNone) return std::nullopt;
    // Some answer must be wrong, since a right program may keep its board in a form that only looks
    // misread.
    if (run.holds_input() || std::ranges::none_of(session.played(), &WatchedRun::answers_wrongly))
        return std::nullopt;
    const Segment& first = run.segments.front();
    const int start = session.recurses() ? first.after : first.origin;
    if (run.trace.follows(BoardTrace::kInput, start)) return std::nullopt;
    return wrong_input(session, run, first.caller, first.variable, run.trace.board(start));
}

/// Goes back through the segment's own call and its callers, to where the last variable lost the
/// board.
std::optional<Sighting> unrestored_board(const Session& session, const StaleStart& stale) {
    const BoardTrace& trace = stale.move.run->trace;
    for (int later = first_own_event(trace, stale.move.segment(), session);
         trace.at(later).previous != kNone; later = trace.at(later).previous) {
        if (trace.at(later).is == Event::Is::Call) continue;
        const Words names = losers_of(trace, stale.due, later);
        if (names.empty()) continue;
        const int line = trace.at(trace.at(later).previous).line;
        const std::string variables = joined(names, ", ");
        Sighting sighting{.what = Departure::NotRestored,
                          .summary = Remark("watch.not-restored", variables),
                          .variable = names.front(),
                          .expected = trace.board(stale.due),
                          .actual = stale.move.before(),
                          .way = way_to_due_board(session, stale)};
        LineCounts lines =
            lines_of_search_up_to(session, *stale.move.run, stale.move.segment().caller);
        ++lines[line];
        list_lines(sighting, Remark("listing.search"), lines, session);
        const bool is_call = trace.at(later).previous != later - 1;
        const std::string_view on_line = is_call ? "write.in-call" : "write.changes";
        point_at(sighting, line,
                 Remark(session.muted_loop_around(line) ? "write.in-loop" : on_line, variables));
        return sighting;
    }
    return std::nullopt;
}

}  // namespace fuzz2048::watch
