#include "tool/watch/show/sightings.h"

#include <algorithm>

#include "board/text.h"
#include "tool/watch/judge/direction_finder.h"
#include "tool/watch/show/listing.h"

namespace fuzz2048::watch {
namespace {

/// These ticks hold the call that crashes, and are few enough to record in detail at once.
constexpr std::int64_t kTicksBeforeCrash = 400;
/// This holds some hundreds of thousands of lines.
constexpr std::size_t kBytesOfProfile = 4 << 20;
/// No loop of a search of five moves needs more rounds than the search has moves.
constexpr std::uint64_t kMostRoundsOfSearch = 1365;
constexpr std::size_t kBusiestLines = 8;

/// The lines of the innermost call since `first`, and the one on which each of its callers waits.
LineCounts lines_up_to_crash(const BoardTrace& trace, int first) {
    LineCounts lines;
    bool is_innermost = true;
    bool is_waiting = true;
    for (int event = trace.length() - 1; event != kNone; event = trace.at(event).previous) {
        const Event& now = trace.at(event);
        if (now.is == Event::Is::Line && (is_waiting || (is_innermost && event >= first)))
            ++lines[now.line];
        is_waiting = now.is == Event::Is::Call;
        is_innermost &= !is_waiting;
    }
    return lines;
}

void add_board_at_crash(Sighting& seen, const Session& session, const WatchedRun& run) {
    Scope last = run.trace.boards_at(run.trace.length() - 1);
    std::erase_if(last,
                  [&](const Variable& one) { return !is_playable(run.trace.board(one.value)); });
    if (!run.question.is_search() && run.holds_input()) {
        seen.direction = run.question.direction();
        seen.before = run.question.board;
    } else if (!run.segments.empty() && run.segments.back().after == kNone && run.holds_input()) {
        const SeenMove move{&run, static_cast<int>(run.segments.size()) - 1,
                            run.segments.back().origin};
        seen.before = move.before();
        seen.way = SearchTree(session, run).way_to(move.segment());
        if (const auto directed = DirectionFinder(session, {}).directed(move))
            seen.direction = directed->direction;
    } else if (!last.empty()) {
        seen.variable = run.trace.names[last.front().name];
        seen.actual = run.trace.board(last.front().value);
    }
}

/// How often each line of the loop has run in one call, since that call last entered the loop.
LineCounts lines_since_entering(const Trace& trace, int event, const Range& loop) {
    LineCounts lines;
    for (; event != kNone && trace.at(event).is == Event::Is::Line &&
           loop.holds(trace.at(event).line);
         event = trace.at(event).previous)
        ++lines[trace.at(event).line];
    return lines;
}

/// The innermost of the loops that are still running when the trace ends, and that have gone round
/// more often than a search needs. It lists the lines that ran in at least one round of a hundred.
std::optional<Sighting> endless_loop_in(const Trace& trace, const Session& session) {
    std::vector<Range> loops = session.outline().loops();
    std::ranges::reverse(loops);
    bool is_waiting = true;
    for (int event = trace.length() - 1; event != kNone; event = trace.at(event).previous) {
        const bool is_last_of_call =
            std::exchange(is_waiting, trace.at(event).is == Event::Is::Call);
        for (const Range& loop : is_last_of_call ? std::span(loops) : std::span<Range>()) {
            LineCounts lines = lines_since_entering(trace, event, loop);
            const int head = static_cast<int>(loop.first);
            const std::uint64_t rounds = lines[head];
            if (rounds <= kMostRoundsOfSearch) continue;
            std::erase_if(lines, [&](const auto& entry) { return 100 * entry.second < rounds; });
            Sighting seen{.what = Departure::TooSlow,
                          .summary = Remark("watch.endless", head, rounds)};
            list_lines(seen, Remark("listing.loop"), lines, session);
            point_at(seen, head, Remark("write.never-left"));
            return seen;
        }
    }
    return std::nullopt;
}

/// A line is as busy as its runs and its calls into a library together. Such calls show as the
/// ticks that are skipped before the next event.
std::optional<Sighting> busiest_lines_in(const Trace& trace, const Session& session) {
    const LineCounts counts = lines_run(trace, 0, trace.length());
    std::map<int, std::int64_t> calls;
    for (int event = 1; event < trace.length(); ++event) {
        const Event& last = trace.at(event - 1);
        if (last.is == Event::Is::Line) calls[last.line] += trace.at(event).tick - last.tick - 1;
    }
    std::vector<std::pair<int, int>> busiest(counts.begin(), counts.end());
    std::erase_if(busiest, [](auto entry) { return entry.second == 1; });  // such as an import
    if (busiest.empty()) return std::nullopt;
    std::ranges::stable_sort(busiest, std::greater(),
                             [&](auto one) { return one.second + calls[one.first]; });
    busiest.resize(std::min(busiest.size(), kBusiestLines));

    Sighting seen{.what = Departure::TooSlow, .summary = Remark("watch.slow")};
    std::int64_t total = 0;
    for (const auto& entry : counts) total += entry.second;
    list_lines(seen, Remark("listing.busiest", total), {busiest.begin(), busiest.end()}, session);
    for (SourceLine& line : seen.listing.lines) {
        const Remark count("write.count", counts.at(line.number));
        line.note =
            calls[line.number] > 0 ? Remark("write.calls", count, calls[line.number]) : count;
    }
    return seen;
}

}  // namespace

Sighting crash_in(Session& session, const WatchedRun& run) {
    Sighting seen{.what = Departure::Crash, .way = {run.question.board}};
    add_board_at_crash(seen, session, run);
    const int line = run.trace.crash_line;
    seen.summary = seen.direction ? Remark("watch.crash-in-move", line, word_for(*seen.direction))
                                  : Remark("watch.crash-at", line);
    const std::int64_t from = std::max<std::int64_t>(
        0, std::min(run.trace.crash_tick, kEveryTick.last) - kTicksBeforeCrash);
    const WatchedRun& again =
        *session.record({session.in_detail(run, {{from, kEveryTick.last}})}).front();
    const bool repeats = again.has_crashed() && again.trace.crash_line == line;
    const BoardTrace& trace = repeats ? again.trace : run.trace;
    LineCounts lines = lines_up_to_crash(trace, trace.event_of(from));
    ++lines[line];
    list_lines(seen, Remark("listing.crash"), lines, session);
    const Remark note("write.ran-last");
    const int last = trace.length() - 1;
    const bool has_values = repeats && trace.at(last).line == line;
    point_at(seen, line, has_values ? with_values(note, trace, last, session) : note);
    return seen;
}

std::optional<Sighting> slowness_on(Session& session, const Question& question) {
    const WatchedRuns runs =
        session.record({{question, {.most_bytes = kBytesOfProfile, .wants_variables = false}}});
    const BoardTrace& trace = runs.front()->trace;
    if (auto loop = runs.front()->is_whole() ? std::nullopt : endless_loop_in(trace, session))
        return loop;
    std::optional<Sighting> seen = busiest_lines_in(trace, session);
    if (!seen || session.obstacle() != Obstacle::None || !question.is_search()) return seen;
    const WatchedRun& small = *session.play({session.probes().front()->question}).front();
    if (small.is_followed()) add_effort_on_other_board(*seen, SearchTree(session, small));
    return seen;
}

}  // namespace fuzz2048::watch
