#include "tool/jobs/fuzz/engine_lines.h"

#include "board/helpers/error.h"
#include "harness/games/set_boards.h"
#include "harness/generate/generate.h"
#include "oracle/spec.h"
#include "tool/jobs/fuzz/engine_rig.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kMostFindingsListed = 4;
constexpr std::size_t kCasesCompared = 24;
constexpr double kSecondsToCompare = 2;
/// With fewer right moves, too many lines would stand out by chance.
constexpr std::size_t kFewestRightMoves = 20;

struct RightMoves {
    std::size_t count = 0;
    LineCountsByFile lines = {};
};

/// A twin of the engine that counts its lines.
class Lister {
  public:
    Lister(const EngineSource& source, const Domain& domain, const Deadline& deadline)
        : rig_(source.built_for(EngineSource::Purpose::Coverage)),
          domain_(domain),
          deadline_(deadline) {}

    /// Empty if the move does not fail in the same way here.
    std::vector<Sighting> sightings_of(const Finding& finding) {
        rig_.engine.restart();
        const RightMoves right = finding.moment ? lead_up_to(finding) : compared_with(finding);
        const Question& question = finding.question();
        Reply reply;
        const LineCountsByFile ran = lines_run_by([&] {
            reply = finding.moment ? rig_.engine.play(question.direction())
                                   : rig_.engine.ask({question});
        });
        const auto mismatches = compare({question}, reply, {.rules = finding.subject.rules});
        if (std::none_of(mismatches.begin(), mismatches.end(),
                         [&](const Mismatch& one) { return one.kind == finding.kind(); }))
            return {};
        std::vector<Sighting> seen;
        for (const auto& file : ran) {
            for (const CoveredFile& covered : rig_.coverage_by({file})) {
                if (!covered.covered.empty())
                    seen.push_back(sighting_in(covered, finding, right.count,
                                               right.lines.contains(file.first)
                                                   ? right.lines.at(file.first)
                                                   : std::map<int, std::uint64_t>()));
            }
        }
        // The files with a mark come first, then the longer listings, and the adapter's last.
        const auto order = [&](const Sighting& one) {
            return std::tuple(one.facts.empty(),
                              Path(one.file).filename() == rig_.source.adapter.filename(),
                              -std::ssize(one.listing.lines));
        };
        std::stable_sort(seen.begin(), seen.end(), [&](const Sighting& one, const Sighting& other) {
            return order(one) < order(other);
        });
        return seen;
    }

  private:
    LineCountsByFile lines_run_by(const std::function<void()>& work) {
        LineCountsByFile before = rig_.line_counts();
        work();
        LineCountsByFile after = rig_.line_counts();
        for (auto& [path, counts] : after) {
            for (auto& [line, count] : counts) count -= std::min(count, before[path][line]);
        }
        return after;
    }

    /// Plays the game up to its failing move. The earlier moves are the right ones, if all are
    /// right.
    RightMoves lead_up_to(const Finding& finding) {
        const Script& script = *finding.moment->script;
        rig_.engine.seed(script.seed);
        Reply reply = rig_.engine.start(finding.moment->shape);
        bool are_right = true;
        LineCountsByFile lines = lines_run_by([&] {
            for (Direction direction : std::span(script.moves).first(script.moves.size() - 1)) {
                if (reply.breakdown) return;
                const Question question{reply.answers.front().board, direction};
                reply = rig_.engine.play(direction);
                are_right &= compare({question}, reply, {.rules = finding.subject.rules}).empty();
            }
        });
        return {are_right ? script.moves.size() - 1 : 0, std::move(lines)};
    }

    /// Leaves a new process that has made the moves before the failing one. If there are none, it
    /// has made another, so that what an engine does only once is not listed.
    RightMoves compared_with(const Finding& finding) {
        Domain domain = domain_.with_shape(finding.question().board.shape());
        domain.rules = finding.subject.rules;
        if (!right_) right_ = right_moves_in(domain);
        rig_.engine.restart();
        Case earlier = finding.questions;
        earlier.resize(finding.mismatch.question);
        Board other(finding.question().board.shape());
        other.cells().back() = domain.max_tile / 2;
        rig_.engine.ask(earlier.empty() ? Case{{other, finding.question().direction()}} : earlier);
        return *right_;
    }

    /// Only its answer shows that a move is right, so those are then made again, and counted.
    RightMoves right_moves_in(const Domain& domain) {
        Case right;
        const Deadline deadline = deadline_.within(kSecondsToCompare);
        for (std::size_t index = 0; index < kCasesCompared && !deadline.passed(); ++index) {
            const Case questions = generate(kEngineFamilies, domain, 0, index);
            const Reply reply = rig_.engine.ask(questions);
            for (std::size_t at = 0; at < reply.answers.size(); ++at) {
                if (judge_move(questions[at], reply.answers[at], domain.rules).empty())
                    right.push_back(questions[at]);
            }
        }
        if (right.empty()) return {};
        bool stay_right = false;
        LineCountsByFile lines = lines_run_by(
            [&] { stay_right = compare(right, rig_.engine.ask(right), domain).empty(); });
        return {stay_right ? right.size() : 0, std::move(lines)};
    }

    static Sighting sighting_in(const CoveredFile& file, const Finding& finding,
                                std::size_t right_moves, std::map<int, std::uint64_t> right) {
        const Question& question = finding.question();
        Sighting sighting{.what = Departure::WrongMove,
                          .listing = {Remark("listing.engine", file.file)},
                          .line = *file.covered.begin(),
                          .direction = question.direction(),
                          .before = question.board,
                          .expected = spec::moved(question.board, question.direction()),
                          .actual = finding.actual_board,
                          .broken = finding.mismatch.invariants,
                          .directions = {std::string(name_of(question.direction()))},
                          .file = file.file};
        for (int line : file.covered) {
            const bool is_marked = right_moves >= kFewestRightMoves && right[line] == 0;
            sighting.listing.lines.push_back({.number = line,
                                              .text = file.source[line - 1].substr(0, 200),
                                              .is_marked = is_marked});
            if (is_marked) sighting.facts = {Remark("fact.in-no-right-move", right_moves)};
        }
        return sighting;
    }

    EngineRig rig_;
    Domain domain_;
    Deadline deadline_;
    std::optional<RightMoves> right_;
};

bool can_be_listed(const Finding& finding) {
    return !finding.questions.empty() && !is_breakdown(finding.kind()) &&
           (!finding.moment || finding.moment->script);
}

}  // namespace

void list_lines_of_wrong_moves(const EngineSource& source, const Domain& domain,
                               const RunOptions& options, Collector& collector) {
    if (!options.watches || !source.is_measurable()) return;
    std::optional<Lister> lister;
    std::size_t listed = 0;
    for (Finding& finding : collector.outcome().findings) {
        if (!can_be_listed(finding) || interrupted() || ++listed > kMostFindingsListed) continue;
        options.progress(Remark("progress.watching", source.name()));
        try {
            if (!lister)
                lister.emplace(
                    source, domain,
                    options.is_timed() ? Deadline(std::numeric_limits<double>::max()) : Deadline());
            finding.diagnosis.seen = lister->sightings_of(finding);
            if (finding.diagnosis.seen.empty())
                finding.diagnosis.unseen = Remark("unseen.no-lines");
        } catch (const Error& trouble) {
            if (!interrupted())
                finding.diagnosis.unseen = Remark("unseen.own-trouble", trouble.remark());
            return;
        }
        if (!interrupted()) collector.revise(finding);
    }
}

}  // namespace fuzz2048
