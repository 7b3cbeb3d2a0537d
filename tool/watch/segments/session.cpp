#include "tool/watch/segments/session.h"

#include <algorithm>

#include "board/helpers/parallel.h"
#include "tool/watch/segments/pattern_choice.h"

namespace fuzz2048::watch {
namespace {

/// Enough for some dozens of moves with every line. A wordy program gets a second, longer look.
constexpr std::size_t kProbeBytes = 160'000;
constexpr std::size_t kLongProbeBytes = 12 * kProbeBytes;
/// About 10,000 calls of a search.
constexpr std::size_t kMostTraceBytes = std::size_t{6} << 20;
/// Fewer may not have met all four directions.
constexpr std::size_t kFewestProbeSteps = 12;

/// Every move changes both, and only the first has merges. It touches all four walls, so that it
/// fits a table in one place only.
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
    return holds_input() && !steps.empty() &&
           std::none_of(steps.begin(), steps.end(),
                        [&](const Segment& step) { return is_stray(tape, step, steps.front()); });
}

Session::Session(Recorder& recorder, const Domain& domain, int jobs, const Deadline& deadline)
    : recorder_(recorder), domain_(domain), jobs_(jobs), deadline_(deadline) {
    if (probe(kProbeBytes) || probes_.front()->reply.hits_limit()) return;
    probe(kLongProbeBytes);
}

/// False if a longer look might tell more.
bool Session::probe(std::size_t most_bytes) {
    std::vector<PlannedRun> orders;
    for (Question& question : probing_questions(domain_))
        orders.emplace_back(std::move(question), TraceRequest{most_bytes});
    // Some programs go on only after a move that raises the largest tile, and some never slide.
    for (const Board& board : {Board{{128, 128, 0}, {0, 0, 0}, {128, 0, 128}},
                               Board{{32, 32, 64}, {32, 64, 64}, {128, 64, 256}}}) {
        if (most_bytes > kProbeBytes && domain_.searches())
            orders.emplace_back(Question{board, Search{domain_.moves}}, TraceRequest{kProbeBytes});
    }
    runs_.clear();
    layout_.reset();
    probes_ = record(orders);
    const auto give_up = [&](Obstacle obstacle) {
        obstacle_ = obstacle;
        return false;
    };
    obstacle_ = Obstacle::None;
    if (!layout_->has_boards()) return give_up(Obstacle::NoBoard);
    if (!domain_.searches()) return true;
    if (!reconsider()) return give_up(Obstacle::NoMoves);

    std::set<int> lines;
    for (const WatchedRun& run : runs_) lines.merge(search_lines(run.tape, run.steps, viewpoint_));
    mutes_ = outline_.outer_loops_without(lines);
    return runs_.front().steps.size() >= kFewestProbeSteps || runs_.front().is_whole();
}

/// What was not seen for lack of time could be taken for something that the program never does.
void Session::require_time() const {
    if (deadline_.passed()) throw Unwatchable(Remark("unseen.no-time"));
}

WatchedRuns Session::record(const std::vector<PlannedRun>& orders) {
    std::vector<std::optional<std::pair<Trace, Reply>>> results(orders.size());
    parallel_for(orders.size(), jobs_, [&](std::size_t at) {
        if (deadline_.passed()) return;
        Recording recording = recorder_.record(orders[at].first, orders[at].second);
        results[at].emplace(read_trace(recording.trace), std::move(recording.reply));
    });
    require_time();
    WatchedRuns runs;
    for (std::size_t at = 0; at < orders.size(); ++at) {
        const Question& question = orders[at].first;
        Trace& trace = results[at]->first;
        if (!layout_) layout_.emplace(trace, question.board);
        outline_.learn_from(trace);
        runs.push_back(&runs_.emplace_back(
            WatchedRun{question, std::move(results[at]->second),
                       BoardTrace(std::move(trace), question.board, *layout_)}));
    }
    return runs;
}

WatchedRuns Session::play(const std::vector<Question>& questions) {
    TraceRequest request{kMostTraceBytes, 0, mutes_};
    if (!domain_.searches()) request.details = {kEveryTick};
    std::vector<PlannedRun> orders;
    for (const Question& question : questions) orders.emplace_back(question, request);
    WatchedRuns runs = record(orders);
    for (auto run = runs_.end() - std::ssize(runs);
         !viewpoint_.probes.empty() && run != runs_.end(); ++run)
        run->steps = steps_of(run->tape, viewpoint_, outline_);
    played_.insert(played_.end(), runs.begin(), runs.end());
    return runs;
}

bool Session::reconsider() {
    std::vector<const BoardTrace*> tapes;
    for (const WatchedRun& run : runs_) tapes.push_back(&run.tape);
    const auto viewpoint = viewpoint_for(tapes, outline_, domain_.moves, deadline_);
    require_time();
    viewpoint_ = viewpoint.value_or(viewpoint_);
    if (viewpoint_.probes.empty()) return false;
    for (WatchedRun& run : runs_) run.steps = steps_of(run.tape, viewpoint_, outline_);
    return viewpoint.has_value();
}

Session::PlannedRun Session::in_detail(const WatchedRun& run, std::vector<Range> ticks) const {
    std::sort(ticks.begin(), ticks.end(),
              [](const Range& one, const Range& other) { return one.first < other.first; });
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
