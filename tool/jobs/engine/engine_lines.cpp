// Lists the lines of an engine that ran in a wrong move.
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "tool/jobs/engine/tested_engine.h"
#include "tool/jobs/move_lines.h"

namespace fuzz2048 {
namespace {

constexpr double kSecondsToCompare = 2;

struct RightMoves {
    std::size_t count = 0;
    LineCountsByFile lines = {};
};

/// A second build of the engine, which counts its lines.
class LineCounter {
  public:
    LineCounter(const Source& source, const Deadline& deadline)
        : tested_(source, Purpose::Cover), deadline_(deadline) {}

    /// Empty if the move does not fail in the same way here.
    std::vector<Sighting> sightings_of(const Finding& finding) {
        tested_.engine.restart();
        RightMoves right = finding.moment ? lead_up_to(finding) : compared_with(finding);
        const Question& question = finding.question();
        Reply reply;
        const LineCountsByFile ran = lines_run_by([&] {
            reply = finding.moment ? tested_.engine.play(question.direction())
                                   : tested_.engine.ask({question});
        });
        const auto mismatches = compare({question}, reply, {.rules = finding.subject.rules});
        if (std::none_of(mismatches.begin(), mismatches.end(),
                         [&](const Mismatch& one) { return one.kind == finding.kind(); }))
            return {};
        std::vector<Sighting> seen;
        for (const auto& file : ran) {
            for (const CoveredFile& covered : tested_.coverage_by({file})) {
                if (covered.covered.empty()) continue;
                seen.push_back(sighting_in(covered, finding));
                seen.back().mark_lines({file.second}, {right.lines[file.first]}, right.count);
            }
        }
        // The files with a mark come first, then the longer listings, and the adapter's last.
        const auto order = [&](const Sighting& one) {
            return std::tuple(one.facts.empty(),
                              Path(one.file).filename() == Path(tested_.source.path).filename(),
                              -std::ssize(one.listing.lines));
        };
        std::stable_sort(seen.begin(), seen.end(), [&](const Sighting& one, const Sighting& other) {
            return order(one) < order(other);
        });
        return seen;
    }

  private:
    LineCountsByFile lines_run_by(const std::function<void()>& work) {
        LineCountsByFile before = tested_.line_counts();
        work();
        return counted_between(std::move(before), tested_.line_counts());
    }

    /// Plays the game up to its failing move. The earlier moves count only if all are right.
    RightMoves lead_up_to(const Finding& finding) {
        const Script& script = *finding.moment->script;
        tested_.engine.seed(script.seed);
        Reply reply = tested_.engine.start(finding.moment->shape);
        bool are_right = true;
        LineCountsByFile lines = lines_run_by([&] {
            for (Direction direction : std::span(script.moves).first(script.moves.size() - 1)) {
                if (reply.breakdown) return;
                const Question question{reply.answers.front().board, direction};
                reply = tested_.engine.play(direction);
                are_right &= compare({question}, reply, {.rules = finding.subject.rules}).empty();
            }
        });
        return {are_right ? script.moves.size() - 1 : 0, std::move(lines)};
    }

    /// Gives right moves to compare with, and leaves a new process that has made the moves before
    /// the failing one. It makes at least one, so that an engine's setting up is not listed.
    RightMoves compared_with(const Finding& finding) {
        Domain domain = tested_.source.domain.with_shape(finding.question().board.shape());
        domain.rules = finding.subject.rules;
        if (!right_) right_ = right_moves_in(domain);
        tested_.engine.restart();
        Case earlier = finding.questions;
        earlier.resize(finding.mismatch.question);
        const Direction way = finding.question().direction();
        Board other(finding.question().board.shape());
        other.cells().back() = domain.max_tile / 2;
        other = spec::moved(other, opposite(way));  // Only a move that slides a tile spawns one.
        tested_.engine.ask(earlier.empty() ? Case{{other, way}} : earlier);
        return *right_;
    }

    /// Finds moves that the engine makes rightly, and counts their lines in a new process, so that
    /// what the engine does only once is among them.
    RightMoves right_moves_in(const Domain& domain) {
        const Case right =
            right_moves_of(tested_.engine, domain, deadline_.within(kSecondsToCompare));
        if (right.empty()) return {};
        tested_.engine.restart();
        bool stay_right = false;
        LineCountsByFile lines = lines_run_by(
            [&] { stay_right = compare(right, tested_.engine.ask(right), domain).empty(); });
        return {stay_right ? right.size() : 0, std::move(lines)};
    }

    TestedEngine tested_;
    Deadline deadline_;
    std::optional<RightMoves> right_;
};

}  // namespace

void TestedEngine::explain(Job& job) {
    for (Finding& finding : job.outcome().findings)
        finding.subject.row_function = finding.moment ? "" : engine.row_function();
    if (line_counting_of(source) == LineCounting::None) return;
    // Only a deadline that can come may be brought forward.
    const Deadline deadline =
        job.options.is_timed() ? Deadline(std::numeric_limits<double>::max()) : Deadline();
    const auto repeats = [](const Finding& finding) {
        return !finding.moment || finding.moment->script;
    };
    std::optional<LineCounter> counter;
    list_lines(job, repeats, [&](const Finding& finding) {
        if (!counter) counter.emplace(source, deadline);
        return counter->sightings_of(finding);
    });
}

}  // namespace fuzz2048
