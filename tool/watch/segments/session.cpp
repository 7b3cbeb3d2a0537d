#include "tool/watch/segments/session.h"

#include <algorithm>

#include "board/helpers/parallel.h"

namespace fuzz2048::watch {
namespace {

/// This holds some dozens of moves with every line. If it is too little, a longer probe follows.
constexpr std::size_t kProbeBytes = 160'000;
constexpr std::size_t kLongProbeBytes = 12 * kProbeBytes;
/// This holds about 10,000 calls of a search.
constexpr std::size_t kMostTraceBytes = std::size_t{6} << 20;
/// A probe with fewer segments may not have met all four directions.
constexpr std::size_t kFewestProbeSegments = 12;

/// Every move changes these boards, and only the first has merges. Its tiles touch all four walls,
/// so that it fits into a larger table in one place only.
std::vector<Question> probing_questions(const Domain& domain) {
    if (!domain.searches()) {
        return {{{{0, 64, 32, 0}, {32, 0, 32, 128}, {128, 256, 0, 64}, {0, 64, 0, 512}},
                 Direction::Left}};
    }
    return {{{{0, 64, 32}, {32, 0, 32}, {128, 256, 0}}, Search{domain.moves}},
            {{{0, 128, 0}, {0, 0, 32}, {64, 0, 0}}, Search{domain.moves}}};
}

}  // namespace

bool WatchedRun::is_followed() const {
    const auto is_lost = [&](const Segment& one) {
        return is_orphan(trace, one, segments.front());
    };
    return holds_input() && !segments.empty() && std::ranges::none_of(segments, is_lost);
}

Session::Session(Recorder& recorder, const Domain& domain, int jobs, const Deadline& deadline)
    : recorder_(recorder), domain_(domain), jobs_(jobs), deadline_(deadline) {
    const bool has_seen_enough = probe(kProbeBytes);
    if (!has_seen_enough && !probes_.front()->reply.hits_limit()) probe(kLongProbeBytes);
}

/// Returns false if a longer probe might tell more.
bool Session::probe(std::size_t most_bytes) {
    std::vector<PlannedRun> plans;
    for (Question& question : probing_questions(domain_))
        plans.emplace_back(std::move(question), TraceRequest{most_bytes});
    if (most_bytes > kProbeBytes && domain_.searches()) {
        // Some programs go on only after a move that raises the largest tile, and some never slide.
        for (const Board& board : {Board{{128, 128, 0}, {0, 0, 0}, {128, 0, 128}},
                                   Board{{32, 32, 64}, {32, 64, 64}, {128, 64, 256}}})
            plans.emplace_back(Question{board, Search{domain_.moves}}, TraceRequest{kProbeBytes});
    }
    runs_.clear();
    layout_.reset();
    probes_ = record(plans);
    obstacle_ = Obstacle::NoBoard;
    if (!layout_->has_boards()) return false;
    obstacle_ = Obstacle::NoMoves;
    if (domain_.searches() && !choose_pattern()) return false;
    obstacle_ = Obstacle::None;
    if (!domain_.searches()) return true;

    std::set<int> lines;
    for (const WatchedRun& run : runs_) lines.merge(search_lines(run.trace, run.segments));
    mutes_ = outline_.outermost_loops([&](const Range& loop) {
        return std::ranges::none_of(lines, [&](int line) { return loop.holds(line); });
    });
    return runs_.front().segments.size() >= kFewestProbeSegments || runs_.front().is_whole();
}

/// Watching stops altogether when time is up, or what was not seen would look like something that
/// the program never does.
void Session::require_time() const {
    if (deadline_.passed()) throw Unwatchable(Remark("unseen.no-time"));
}

WatchedRuns Session::record(const std::vector<PlannedRun>& plans) {
    std::vector<std::optional<std::pair<Trace, Reply>>> results(plans.size());
    parallel_for(plans.size(), jobs_, [&](std::size_t at) {
        if (deadline_.passed()) return;
        Recording recording = recorder_.record(plans[at].first, plans[at].second);
        results[at].emplace(read_trace(recording.trace), std::move(recording.reply));
    });
    require_time();
    WatchedRuns runs;
    for (std::size_t at = 0; at < plans.size(); ++at) {
        const Question& question = plans[at].first;
        auto& [trace, reply] = *results[at];
        if (!layout_) layout_.emplace(trace, question.board);
        outline_.learn_from(trace);
        runs_.push_back({question, std::move(reply), {std::move(trace), question.board, *layout_}});
        runs.push_back(&runs_.back());
    }
    return runs;
}

WatchedRuns Session::play(const std::vector<Question>& questions) {
    TraceRequest request{kMostTraceBytes, 0, mutes_};
    if (!domain_.searches()) request.details = {kEveryTick};
    std::vector<PlannedRun> plans;
    for (const Question& question : questions) plans.emplace_back(question, request);
    WatchedRuns runs = record(plans);
    cut_runs_from(runs_.size() - runs.size());
    append(played_, runs);
    return runs;
}

bool Session::choose_pattern() {
    std::vector<const BoardTrace*> traces;
    for (const WatchedRun& run : runs_) traces.push_back(&run.trace);
    const auto found = best_pattern(traces, outline_, domain_.moves, deadline_);
    require_time();
    if (found) pattern_ = *found;
    cut_runs_from(0);
    return found.has_value();
}

void Session::cut_runs_from(std::size_t first) {
    if (pattern_.sites.empty()) return;
    for (std::size_t at = first; at < runs_.size(); ++at)
        runs_[at].segments = segments_of(runs_[at].trace, pattern_, outline_);
}

Session::PlannedRun Session::in_detail(const WatchedRun& run, std::vector<Range> ticks) const {
    std::ranges::sort(ticks, {}, &Range::first);
    std::vector<Range> joined;
    for (const Range& range : ticks) {
        if (joined.empty() || joined.back().last + 1 < range.first) joined.push_back(range);
        joined.back().last = std::max(joined.back().last, range.last);
    }
    return {run.question, {kMostTraceBytes, joined.back().last + 1, mutes_, joined}};
}

std::optional<Range> Session::muted_loop_around(int line) const {
    for (const Range& loop : mutes_) {
        if (loop.holds(line)) return loop;
    }
    return std::nullopt;
}

}  // namespace fuzz2048::watch
