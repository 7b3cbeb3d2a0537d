#include "harness/watch/steps/session.h"

#include <algorithm>

#include "base/parallel.h"
#include "harness/watch/steps/viewpoint.h"

namespace fuzz2048::watch {
namespace {

/// Enough for some dozens of moves in full detail, or twelve times that for a wordy program.
constexpr std::size_t kProbeBytes = 160'000;
constexpr std::size_t kMostTraceBytes = std::size_t{6} << 20;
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

/// From the steps of a search to the steps that the recorder counts.
std::vector<Range> ranges_of(const Run& run, std::vector<int> steps) {
    std::sort(steps.begin(), steps.end(),
              [&](int one, int other) { return run.steps[one].begin < run.steps[other].begin; });
    std::vector<Range> ranges;
    for (int number : steps) {
        const Step& step = run.steps[number];
        const Range range{run.tape.at(step.begin).step, run.tape.at(step.made()).step};
        if (ranges.empty() || ranges.back().last + 1 < range.first) ranges.push_back(range);
        ranges.back().last = std::max(ranges.back().last, range.last);
    }
    return ranges;
}

}  // namespace

bool Run::is_followed() const {
    const auto is_linked = [&](const Step& step) {
        return step.parent != kNone || tape.is_alike(step.origin, Tape::kInput) ||
               tape.board(step.origin).tile_count() == 0;
    };
    return holds_input() && !steps.empty() && std::all_of(steps.begin(), steps.end(), is_linked);
}

Question with_probe_tiles(Question question, const Domain& domain) {
    const std::span<Tile> cells = question.board.cells();
    const auto is_small = [](Tile tile) { return tile != 0 && tile < kLeastProbeTile; };
    while (std::any_of(cells.begin(), cells.end(), is_small) &&
           2 * question.board.max_tile() <= domain.max_tile) {
        for (Tile& cell : cells) cell *= 2;
    }
    return question;
}

Session::Session(Recorder& recorder, const Domain& domain, int jobs, const Deadline& deadline)
    : recorder_(recorder), domain_(domain), jobs_(jobs), deadline_(deadline) {
    if (probe(kProbeBytes) || probes_.empty()) return;
    probe(12 * kProbeBytes);
}

/// False if a longer look might tell more.
bool Session::probe(std::size_t most_bytes) {
    std::vector<Order> orders;
    for (Question& question : probing_questions(domain_))
        orders.emplace_back(std::move(question), Request{most_bytes, 0, {}, {kEveryStep}});
    // Some programs go on only after a move that raises the largest tile, and some never slide.
    for (const Board& board : {Board{{128, 128, 0}, {0, 0, 0}, {128, 0, 128}},
                               Board{{32, 32, 64}, {32, 64, 64}, {128, 64, 256}}}) {
        if (most_bytes > kProbeBytes && domain_.searches())
            orders.emplace_back(Question{board, Search{domain_.moves}},
                                Request{kProbeBytes, 0, {}, {kEveryStep}});
    }
    runs_.clear();
    probes_ = record(orders, true);
    obstacle_ = probes_.empty()                       ? Remark("unseen.no-time")
                : probes_.front()->tape.length() == 0 ? Remark("unseen.no-trace")
                : !layout_->has_boards()              ? Remark("unseen.no-board")
                                                      : Remark();
    if (!obstacle_.empty() || !domain_.searches()) return obstacle_.empty();

    if (!reconsider()) {
        obstacle_ = Remark(deadline_.passed() ? "unseen.no-time" : "unseen.no-moves");
        return false;
    }
    std::set<int> lines;
    for (const Run& run : runs_) lines.merge(search_lines(run.tape, run.steps, viewpoint_));
    mutes_ = outline_.outer_loops_without(lines);
    return runs_.front().steps.size() >= kFewestProbeSteps || runs_.front().is_whole();
}

Runs Session::record(const std::vector<Order>& orders, bool learns_layout) {
    std::vector<std::optional<std::pair<Trace, Reply>>> results(orders.size());
    parallel_for(orders.size(), jobs_, [&](std::size_t at) {
        if (deadline_.passed()) return;
        Recording recording = recorder_.record(orders[at].first, orders[at].second);
        results[at].emplace(read_trace(recording.trace), std::move(recording.reply));
    });
    Runs runs;
    for (std::size_t at = 0; at < orders.size() && results[at] && !interrupted(); ++at) {
        const Question& question = orders[at].first;
        Trace& trace = results[at]->first;
        if (learns_layout && at == 0) layout_.emplace(trace, question.board);
        outline_.learn_from(trace);
        runs.push_back(&runs_.emplace_back(Run{question, std::move(results[at]->second),
                                               Tape(std::move(trace), question.board, *layout_)}));
    }
    return runs;
}

Runs Session::play(const std::vector<Question>& questions) {
    Request request{kMostTraceBytes, 0, mutes_};
    if (!domain_.searches()) request.details = {kEveryStep};
    std::vector<Order> orders;
    for (const Question& question : questions) orders.emplace_back(question, request);
    Runs runs = record(orders);
    for (auto run = runs_.end() - std::ssize(runs);
         !viewpoint_.probes.empty() && run != runs_.end(); ++run)
        run->steps = steps_of(run->tape, viewpoint_, outline_);
    played_.insert(played_.end(), runs.begin(), runs.end());
    return runs;
}

bool Session::reconsider() {
    std::vector<const Tape*> tapes;
    for (const Run& run : runs_) tapes.push_back(&run.tape);
    const auto viewpoint = viewpoint_for(tapes, outline_, domain_.moves, deadline_);
    viewpoint_ = viewpoint.value_or(viewpoint_);
    if (viewpoint_.probes.empty()) return false;
    for (Run& run : runs_) run.steps = steps_of(run.tape, viewpoint_, outline_);
    return viewpoint.has_value();
}

Runs Session::close_ups(const std::vector<Wish>& wishes, Tiles tiles) {
    std::vector<Order> orders;
    for (const auto& [run, steps] : wishes) {
        const std::vector<Range> details =
            steps.empty() ? std::vector{kEveryStep} : ranges_of(*run, steps);
        orders.emplace_back(
            tiles == Tiles::Raised ? with_probe_tiles(run->question, domain_) : run->question,
            Request{kMostTraceBytes, details.back().last + 1, mutes_, details});
    }
    return record(orders);
}

int Session::outermost_muted(int line) const {
    for (const Range& loop : mutes_) {
        if (loop.holds(line)) return static_cast<int>(loop.first);
    }
    return line;
}

bool Session::is_muted(int line) const {
    return std::any_of(mutes_.begin(), mutes_.end(),
                       [&](const Range& loop) { return loop.holds(line); });
}

}  // namespace fuzz2048::watch
