#include "tool/watch/show/sightings.h"

#include <algorithm>

#include "board/text.h"
#include "tool/watch/judge/direction_finder.h"
#include "tool/watch/judge/search_tree.h"
#include "tool/watch/show/listing.h"

namespace fuzz2048::watch {
namespace {

/// Enough for the call that crashes, and few enough to record in detail at once.
constexpr std::int64_t kTicksBeforeCrash = 400;
/// Some tens of thousands of lines.
constexpr std::size_t kBytesOfProfile = 1 << 20;
constexpr std::size_t kBusiestLines = 8;

/// The lines of the innermost call since `first`, and the one on which each of its callers waits.
LineCounts lines_up_to_crash(const BoardTrace& tape, int first) {
    LineCounts lines;
    bool is_innermost = true;
    bool is_waiting = true;
    for (int event = tape.length() - 1; event != kNone; event = tape.at(event).previous) {
        const Event& now = tape.at(event);
        if (now.is == Event::Is::Line && (is_waiting || (is_innermost && event >= first)))
            ++lines[now.line];
        is_waiting = now.is == Event::Is::Call;
        is_innermost &= !is_waiting;
    }
    return lines;
}

void add_board_at_crash(Sighting& seen, const Session& session, const WatchedRun& run) {
    Scope last = run.tape.boards_at(run.tape.length() - 1);
    std::erase_if(last,
                  [&](const Variable& one) { return !is_playable(run.tape.board(one.value)); });
    if (!run.question.is_search() && run.holds_input()) {
        seen.direction = run.question.direction();
        seen.before = run.question.board;
    } else if (!run.steps.empty() && run.steps.back().after == kNone && run.holds_input()) {
        const SeenMove move{&run, static_cast<int>(run.steps.size()) - 1, run.steps.back().origin};
        seen.before = move.before();
        if (const auto bearing = DirectionFinder(session, {}).bearing_of(move))
            seen.direction = bearing->direction;
    } else if (!last.empty()) {
        seen.variable = run.tape.trace().names[last.front().name];
        seen.actual = run.tape.board(last.front().value);
    }
}

}  // namespace

Sighting crash_in(Session& session, const WatchedRun& run) {
    Sighting seen{.what = Departure::Crash};
    add_board_at_crash(seen, session, run);
    seen.summary = seen.direction ? Remark("watch.crash-moving", word_for(*seen.direction))
                                  : Remark("watch.crash");
    const Trace& trace = run.tape.trace();
    const std::int64_t from =
        std::max<std::int64_t>(0, std::min(trace.crash_tick, kEveryTick.last) - kTicksBeforeCrash);
    const WatchedRuns again = session.record({session.in_detail(run, {{from, kEveryTick.last}})});
    const bool repeats = !again.empty() && again.front()->has_crashed() &&
                         again.front()->tape.trace().crash_line == trace.crash_line;
    const BoardTrace& tape = repeats ? again.front()->tape : run.tape;
    LineCounts lines = lines_up_to_crash(tape, tape.event_of(from));
    ++lines[trace.crash_line];
    list_lines(seen, Remark("listing.crash"), lines, session);
    const Remark note("write.ran-last");
    const bool has_values = repeats && tape.at(tape.length() - 1).line == trace.crash_line;
    point_at(seen, trace.crash_line,
             has_values ? with_values(note, tape, tape.length() - 1, session) : note);
    return seen;
}

/// The ticks between two events are the calls into a library that the first line made.
std::optional<Sighting> slowness_on(Session& session, const Question& question) {
    const WatchedRuns runs =
        session.record({{question, {.most_bytes = kBytesOfProfile, .wants_variables = false}}});
    if (runs.front()->tape.length() == 0) return std::nullopt;
    const BoardTrace& tape = runs.front()->tape;
    const LineCounts counts = lines_run(tape, 0, tape.length());
    std::map<int, std::int64_t> calls;
    for (int event = 1; event < tape.length(); ++event) {
        const Event& last = tape.at(event - 1);
        if (last.is == Event::Is::Line) calls[last.line] += tape.at(event).tick - last.tick - 1;
    }
    std::vector<std::pair<int, int>> busiest(counts.begin(), counts.end());
    std::erase_if(busiest, [](auto entry) { return entry.second == 1; });  // such as an import
    if (busiest.empty()) return std::nullopt;
    std::stable_sort(busiest.begin(), busiest.end(), [&](auto one, auto other) {
        return one.second + calls[one.first] > other.second + calls[other.first];
    });
    busiest.resize(std::min(busiest.size(), kBusiestLines));

    Sighting seen{.what = Departure::TooSlow, .summary = Remark("watch.too-slow")};
    std::int64_t total = 0;
    for (const auto& entry : counts) total += entry.second;
    list_lines(seen, Remark("listing.busiest", total), {busiest.begin(), busiest.end()}, session);
    for (SourceLine& line : seen.listing.lines) {
        const Remark count("write.count", counts.at(line.number));
        line.note =
            calls[line.number] > 0 ? Remark("write.calls", count, calls[line.number]) : count;
    }
    if (session.obstacle() != Obstacle::None || !question.is_search()) return seen;
    for (const WatchedRun* small : session.play({session.probes().front()->question})) {
        if (small->is_followed())
            seen.facts = {Remark("fact.on-other-board", small->question.board.size(),
                                 SearchTree(session, *small).effort())};
    }
    return seen;
}

}  // namespace fuzz2048::watch
