#include "harness/watch/search/starts.h"

#include <algorithm>
#include <functional>

#include "board/text.h"
#include "harness/watch/search/flow.h"
#include "harness/watch/search/landmarks.h"

namespace fuzz2048::watch {
namespace {

/// The one line that has this text, or 0.
int line_with(const Words& source, const std::string& text) {
    const auto has_it = [&](const std::string& line) { return contains(line, text); };
    if (std::count_if(source.begin(), source.end(), has_it) != 1) return 0;
    return static_cast<int>(std::find_if(source.begin(), source.end(), has_it) - source.begin()) +
           1;
}

/// The events of the call that took the step, from its start to where the step begins.
std::vector<int> events_before(const Slip& slip) {
    const Run& run = *slip.run;
    const int parent = slip.step().parent;
    int first = parent == kNone ? slip.step().begin : run.steps[parent].end;
    while (parent == kNone && run.tape.at(first).previous != kNone &&
           run.tape.at(first).is != Event::Is::Call)
        first = run.tape.at(first).previous;
    return Flow::own_events(run.tape, first, slip.step().begin);
}

/// The line of `event`, or the last loop over cells in a function that it calls before `next`.
int working_line(const Session& session, const Tape& tape, int event, int next) {
    while (--next > event && !session.is_muted(tape.at(next).line)) {
    }
    return tape.at(next).line;
}

/// The line that copied the board into a variable which then did not keep it. If the copy did serve
/// for one restore, that restore has tied the two together.
std::optional<Culprit> spoilt_copy(const Tape& tape, const Step& step,
                                   const std::vector<int>& events) {
    const auto has_origin = [&](int event, int name) {
        return tape.held(event, name) != kNone &&
               tape.is_alike(tape.held(event, name), step.origin);
    };
    const auto gets_origin = [&](std::size_t at, int name) {
        return has_origin(events[at], name) && !has_origin(events[at - 1], name);
    };
    for (std::size_t at = 1; at < events.size(); ++at) {
        if (tape.at(events[at - 1]).is != Event::Is::Line) continue;
        for (const Binding& copy : tape.boards_at(events[at])) {
            if (copy.name == step.variable || !gets_origin(at, copy.name) ||
                has_origin(step.begin, copy.name))
                continue;
            for (std::size_t later = at + 1;
                 later < events.size() && has_origin(events[later], copy.name); ++later) {
                if (gets_origin(later, step.variable))
                    return Culprit{tape.at(events[later - 1]).line, "line.shares-copy"};
            }
            return Culprit{tape.at(events[at - 1]).line, "line.copy-changed"};
        }
    }
    return std::nullopt;
}

/// A restore that gave another board than its source held, a copy that did not stay as it was made,
/// or else the call after which nothing was restored.
Culprit culprit_in_recursion(const Session& session, const Slip& slip) {
    const Tape& tape = slip.run->tape;
    const Step& step = slip.step();
    const std::vector<int> events = events_before(slip);
    const int resumed = step.sibling == kNone ? 0 : slip.run->steps[step.sibling].leave;
    for (std::size_t at = events.size() - 1;
         step.sibling != kNone && at > 0 && events[at - 1] > resumed; --at) {
        const Shape start = tape.shape(slip.start);
        const bool makes_it = tape.first_holding(start, events[at], events[at]) != kNone &&
                              tape.first_holding(start, events[at - 1], events[at - 1]) == kNone;
        if (makes_it && slip.run->steps[step.sibling].round + 1 == step.round)
            return {working_line(session, tape, events[at - 1], events[at]),
                    "line.restores-wrongly"};
    }
    if (const std::optional<Culprit> copy = spoilt_copy(tape, step, events)) return *copy;
    const int skipped = tape.at(step.begin).previous;
    const int rounds_made = step.sibling == kNone ? 0 : slip.run->steps[step.sibling].round + 1;
    if (step.round > rounds_made && skipped != kNone)
        return {tape.at(skipped).line, "line.nothing-restores"};
    const Step& earlier = step.sibling == kNone ? step : slip.run->steps[step.sibling];
    return {tape.at(host_of(tape, earlier, session.viewpoint())).line, "line.nothing-restores"};
}

/// The last line in a function that is called between two steps and gives a variable a board, or 0.
int copying_line(const Tape& tape, int first, int last) {
    for (int event = last; event > first + 1; --event) {
        const Event& now = tape.at(event);
        if (now.is != Event::Is::Line || now.previous <= first) continue;
        for (const Binding& one : tape.boards_at(event)) {
            if (tape.held(now.previous, one.name) == one.value) continue;
            while (tape.at(--event).is != Event::Is::Line) {
            }
            return tape.at(event).line;
        }
    }
    return 0;
}

/// The last line before the loop of moves should have made a fresh board.
Culprit culprit_in_loop(const Session& session, const Slip& slip) {
    const Tape& tape = slip.run->tape;
    if (slip.follows_move_in_place) {
        const Step& earlier = slip.run->steps[slip.number - 1];
        return {tape.at(host_of(tape, earlier, session.viewpoint())).line, "line.nothing-restores"};
    }
    int event = host_of(tape, slip.step(), session.viewpoint());
    const std::optional<Range> loop = session.outline().loop_around(tape.at(event).line);
    if (!loop) return {tape.at(event).line, "line.nothing-restores"};
    if (slip.step().sibling != kNone) {
        const int copied =
            copying_line(tape, slip.run->steps[slip.step().sibling].end, slip.step().begin);
        return {copied != 0 ? copied : static_cast<int>(loop->first),
                copied != 0 ? "line.no-fresh-board" : "line.nothing-restores"};
    }
    while (event > 0 && (loop->holds(tape.at(event).line) || tape.at(event).is != Event::Is::Line))
        --event;
    return {tape.at(event).line, "line.no-fresh-board"};
}

}  // namespace

std::optional<Sighting> ignored_input(const Session& session) {
    const Run& run = *session.probes().front();
    const Trace& trace = run.tape.trace();
    for (const Event& event : trace.events) {
        for (const Binding& one : trace.sights[event.sight]) {
            const std::optional<Board> board =
                Placement().board_in(trace.tables[one.value], run.question.board.size());
            if (event.previous == kNone || !board || !is_playable(*board) ||
                board->tile_count() < std::ssize(board->cells()))
                continue;
            const int line = line_with(session.source(),
                                       write_rows(*board).substr(0, write_rows(*board).find('\n')));
            return Sighting{.what = Departure::WrongInput,
                            .place = session.outline().place_of(
                                line != 0 ? line : trace.events[event.previous].line),
                            .summary = Remark("seen.wrong-input"),
                            .reason = Remark(line != 0 ? "line.own-board" : "line.reads"),
                            .variable = trace.names[one.name],
                            .expected = run.question.board,
                            .actual = *board};
        }
    }
    return std::nullopt;
}

std::optional<Sighting> misread_input(const Session& session, const Run& run) {
    if (run.steps.empty() || run.steps.front().after == kNone) return std::nullopt;
    // A right program may keep its board in a form that only looks misread.
    const Runs& played = session.played();
    if (run.holds_input() ||
        std::none_of(played.begin(), played.end(), std::mem_fn(&Run::answers_wrongly)))
        return std::nullopt;
    const Step& first = run.steps.front();
    const int start = session.recurses() ? first.after : first.origin;
    const int line = reading_line(session);
    if (run.tape.follows(Tape::kInput, start) || line == 0) return std::nullopt;
    return Sighting{.what = Departure::WrongInput,
                    .place = session.outline().place_of(line),
                    .summary = Remark("seen.wrong-input"),
                    .reason = Remark("line.reads"),
                    .variable = run.tape.trace().names[first.variable],
                    .expected = run.question.board,
                    .actual = run.tape.board(start)};
}

/// A copy that was changed shows only in some of the steps, and tells most.
Sighting unrestored_board(const Session& session, const std::vector<Slip>& slips) {
    constexpr std::size_t kMostWeighed = 60;
    // Later ones start from boards that the first has already spoilt.
    const Slip& slip = slips.front();
    Culprit culprit = (session.recurses() ? culprit_in_recursion : culprit_in_loop)(session, slip);
    std::map<std::string_view, int> votes;
    for (std::size_t at = 0; session.recurses() && at < slips.size() && at < kMostWeighed; ++at) {
        const Culprit other = culprit_in_recursion(session, slips[at]);
        if (other.reason != "line.nothing-restores" &&
            ++votes[other.reason] > votes[culprit.reason])
            culprit = other;
    }
    const Tape& tape = slip.run->tape;
    const int fresh = session.recurses()           ? slip.step().origin
                      : slip.follows_move_in_place ? slip.run->steps[slip.number - 1].origin
                                                   : Tape::kInput;
    return {.what = Departure::NotRestored,
            .place = session.outline().place_of(culprit.line),
            .summary = Remark(slip.run == session.played().front() ? "seen.not-restored"
                                                                   : "seen.not-restored-elsewhere"),
            .reason = Remark(culprit.reason),
            .variable = tape.trace().names[slip.step().variable],
            .expected = tape.board(fresh),
            .actual = slip.before()};
}

}  // namespace fuzz2048::watch
