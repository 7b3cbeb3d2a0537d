// Lists the lines of an engine that ran in a wrong move.
#include "board/helpers/error.h"
#include "harness/games/set_boards.h"
#include "harness/generate/generate.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "tool/jobs/engine/tested_engine.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kMostFindingsListed = 4;
constexpr std::size_t kCasesCompared = 24;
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
        LineCountsByFile after = tested_.line_counts();
        for (auto& [path, counts] : after) {
            for (auto& [line, count] : counts) count -= std::min(count, before[path][line]);
        }
        return after;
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
        Case right;
        const Deadline deadline = deadline_.within(kSecondsToCompare);
        for (std::size_t index = 0; index < kCasesCompared && !deadline.passed(); ++index) {
            const Case questions = generate(kEngineFamilies, domain, 0, index);
            const Reply reply = tested_.engine.ask(questions);
            for (std::size_t at = 0; at < reply.answers.size(); ++at) {
                if (judge_move(questions[at], reply.answers[at], domain.rules).empty())
                    right.push_back(questions[at]);
            }
        }
        if (right.empty()) return {};
        tested_.engine.restart();
        bool stay_right = false;
        LineCountsByFile lines = lines_run_by(
            [&] { stay_right = compare(right, tested_.engine.ask(right), domain).empty(); });
        return {stay_right ? right.size() : 0, std::move(lines)};
    }

    static Sighting sighting_in(const CoveredFile& file, const Finding& finding) {
        const Question& question = finding.question();
        Sighting sighting{.what = Departure::WrongMove,
                          .listing = {Remark("listing.engine", file.file)},
                          .line = *file.covered.begin(),
                          .direction = question.direction(),
                          .before = question.board,
                          .expected = spec::moved(question.board, question.direction()),
                          .actual = finding.actual_board,
                          .broken = finding.mismatch.invariants,
                          .directions = only(question.direction()),
                          .file = file.file};
        for (int line : file.covered)
            sighting.listing.lines.push_back({line, file.source[line - 1].substr(0, 200)});
        return sighting;
    }

    TestedEngine tested_;
    Deadline deadline_;
    std::optional<RightMoves> right_;
};

bool can_be_listed(const Finding& finding) {
    return !finding.questions.empty() && !is_breakdown(finding.kind()) &&
           (!finding.moment || finding.moment->script);
}

}  // namespace

void list_lines_of_wrong_moves(Job& job) {
    const RunOptions& options = job.options;
    if (!options.watches || line_counting_of(job.source) == LineCounting::None) return;
    std::optional<LineCounter> counter;
    // Only a deadline that can come may be brought forward.
    const Deadline deadline =
        options.is_timed() ? Deadline(std::numeric_limits<double>::max()) : Deadline();
    std::size_t listed = 0;
    for (Finding& finding : job.outcome().findings) {
        if (!can_be_listed(finding) || interrupted() || listed == kMostFindingsListed) continue;
        ++listed;
        options.progress(Remark("progress.watching", job.source.name()));
        try {
            if (!counter) counter.emplace(job.source, deadline);
            finding.diagnosis.seen = counter->sightings_of(finding);
            if (finding.diagnosis.seen.empty())
                finding.diagnosis.unseen = Remark("unseen.no-lines");
        } catch (const Error& trouble) {
            if (!interrupted())
                finding.diagnosis.unseen = Remark("unseen.own-trouble", trouble.remark());
            return;
        }
        if (!interrupted()) job.revise(finding);
    }
}

}  // namespace fuzz2048
