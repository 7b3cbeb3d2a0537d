#include "tool/jobs/replay/replay.h"

#include <set>

#include "board/helpers/error.h"
#include "board/helpers/shell.h"
#include "harness/games/set_boards.h"
#include "harness/generate/codec.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/report/story.h"
#include "oracle/geometry.h"
#include "tool/jobs/built_in.h"
#include "tool/jobs/check/side_faults.h"
#include "tool/jobs/check/watching.h"
#include "tool/jobs/collector.h"
#include "tool/jobs/fuzz/engine_lines.h"
#include "tool/jobs/fuzz/fuzz_games.h"
#include "tool/jobs/replay/hunt_again.h"
#include "tool/read/board_files.h"
#include "tool/subjects/engine/adapter_check.h"
#include "tool/subjects/engine/engine_subject.h"

namespace fuzz2048 {
namespace {

constexpr int kLongestSequence = 100;
constexpr Domain kAnyMoves{
    .max_size = kMaxSize, .max_tile = kMaxTile, .max_questions = kLongestSequence};

/// What failed by chance before is given many chances again.
constexpr int kChances = 20;

/// A search's board has no direction, so it is turned every way.
std::vector<Case> turned_as_reported(const Finding& finding) {
    Words named = names_of(finding.also_moving);
    named.insert(named.end(), finding.diagnosis.directions.begin(),
                 finding.diagnosis.directions.end());
    const Question& own = finding.question();
    if (!own.is_search()) std::erase(named, name_of(own.direction()));
    std::vector<Case> cases;
    for (int symmetry = 1; symmetry < std::ssize(kSymmetries); ++symmetry) {
        Case image = turned(finding.questions, symmetry);
        const Question& question = image.at(finding.mismatch.question);
        if (question.board.shape() != own.board.shape()) continue;
        if (own.is_search() ? named.size() > 1
                            : std::erase(named, name_of(question.direction())) > 0)
            cases.push_back(std::move(image));
    }
    return cases;
}

/// What the three sorts of replay share: the count of cases, `--runs`, and the outcome.
class Replay {
  public:
    Replay(const std::vector<ReplayFile>& files, const std::string& subject,
           const RunOptions& options)
        : files_(files), options_(options), collector_(options, subject) {}

    Collector& collector() { return collector_; }

    /// Runs one case of `file`, if the budget has room for it. Returns whether it failed.
    bool run(const ReplayFile& file, const std::function<bool()>& fails) {
        ++cases_;
        Outcome& outcome = collector_.outcome();
        if (made_ == options_.runs || interrupted()) return false;
        ++outcome.runs;
        collector_.replay_from(file.path);
        options_.progress(Remark("progress.runs", file.path.string(), ++made_));
        return fails();
    }

    /// Runs each case alone. If none fails, the file's moves are made in a row too, since a fault
    /// may need the state that one leaves for the next. A finding is then also tried in the other
    /// directions that its report named.
    void run_each(const ReplayFile& file, BroughtCases brought,
                  const std::function<bool(const Case&)>& fails) {
        Remarks& warnings = collector_.outcome().warnings;
        warnings.insert(warnings.end(), brought.warnings.begin(), brought.warnings.end());
        bool failed = false;
        for (const Case& questions : brought.cases)
            failed |= run(file, [&] { return fails(questions); });
        for (const Case& questions : brought.sequences)
            failed = failed || run(file, [&] { return fails(questions); });
        for (const Case& questions :
             file.finding ? turned_as_reported(*file.finding) : std::vector<Case>())
            failed = failed || run(file, [&] { return fails(questions); });
    }

    Outcome finish() {
        Outcome& outcome = collector_.outcome();
        if (made_ > 0 || outcome.tried.empty())
            outcome.tried.insert(outcome.tried.begin(),
                                 Remark("tried.replay", made_, files_.size()));
        if (interrupted()) outcome.errors.emplace_back("error.interrupted");
        if (!interrupted() && made_ < cases_)
            outcome.cut_short(Remark("warning.cases-cut", made_, cases_));
        for (Finding& finding : outcome.findings) restore_diagnosis(finding);
        return collector_.finish();
    }

  private:
    /// The same wrong answer to the same input is what the stored diagnosis was made from.
    void restore_diagnosis(Finding& finding) const {
        for (const ReplayFile& file : files_) {
            const std::optional<Finding>& stored = file.finding;
            if (stored && !stored->moment && stored->path == finding.path &&
                stored->subject.name == finding.subject.name &&
                stored->text.actual == finding.text.actual &&
                finding.subject.origin == Origin::BuiltIn) {
                finding.diagnosis = stored->diagnosis;
                finding.minimal = stored->minimal;
            }
        }
    }

    const std::vector<ReplayFile>& files_;
    const RunOptions& options_;
    Collector collector_;
    std::uint64_t cases_ = 0;
    std::uint64_t made_ = 0;
};

/// The cases of a file for somebody's program or engine.
BroughtCases cases_of(const ReplayFile& file, const Problem& problem, const Domain& domain,
                      const std::string& subject) {
    if (file.artifact) return {{(domain.caps_results ? unfolded : decode)(*file.artifact, domain)}};
    if (!file.finding) return read_cases(file.path, problem, domain);
    if (const auto objection = domain.objection_to(file.finding->questions)) {
        throw Error("{} is not a case for {}: {}", file.path.string(), subject, *objection);
    }
    return {{file.finding->questions}};
}

Domain domain_around(const Finding& finding, const Rules& declared) {
    const Shape shape = finding.questions.empty() ? Shape() : finding.question().board.shape();
    Domain domain = shape.is_square() ? kAnyMoves : kAnyMoves.with_shape(shape);
    domain.rules = finding.subject.rules.with_conventions_of(declared);
    domain.rules.spawns |= declared.spawns;
    return domain;
}

bool fails_again(Hunt& hunt, const Case& questions, const ReplayFile& file) {
    const bool by_chance = hunt.examiner().domain().rules.spawns ||
                           (file.finding && file.finding->kind() == Kind::Flaky);
    bool failed = false;
    for (int tries = by_chance ? kChances : 1; tries > 0 && !failed && !interrupted(); --tries)
        failed = hunt.try_afresh(questions);
    hunt.finish();
    return failed;
}

std::unique_ptr<Subject> sanitizer_reports_of(const Candidate& candidate, const std::string& name) {
    Remark trouble;
    try {
        if (auto sanitized = candidate.sanitized_twin())
            return std::make_unique<SanitizerReports>(std::move(sanitized));
    } catch (const Error& error) {
        trouble = error.remark();
    }
    throw Error(Remark("error.no-sanitizers", name, trouble));
}

/// A report may show a fault on another board than the one that failed. If that fault is still
/// seen, or cannot be looked for, the suite is searched for a board that it spoils.
void look_for_rest_of(const Finding& stored, Candidate& candidate, const Problem& problem,
                      Plan plan, const RunOptions& options, Collector& collector) {
    std::optional<Sighting> sighting;
    try {
        if (options.watches) sighting = seen_again(stored, candidate, problem.domain, options);
        if (options.watches && !sighting) return;
    } catch (const watch::Unwatchable&) {
        // The suite alone then decides.
    }
    plan.goal = Goal::FirstWrongResult;
    plan.budget = Budget::for_shrinking_only();
    const std::vector<Case> suite = opening_for(problem);
    Hunt hunt(candidate.program(), problem.domain, plan, collector);
    collector.replay_from(stored.path);
    hunt.search([&](std::size_t index) { return suite[index]; }, 0, suite.size(), {});
    hunt.finish();
    Outcome& outcome = collector.outcome();
    outcome.runs += hunt.examiner().runs();
    if (sighting && !hunt.has_found())
        outcome.errors.emplace_back("error.still-seen", outcome.subject, sighting->summary);
}

}  // namespace

Outcome replay_built_ins(const std::vector<ReplayFile>& files, const std::string& plant,
                         const RunOptions& options) {
    const auto is_of_record = [](const ReplayFile& file) {
        return file.finding && file.finding->subject.origin == Origin::Record;
    };
    if (std::all_of(files.begin(), files.end(), is_of_record))
        throw Error("{} is a finding of a record, which only audit can judge; run: {}",
                    files.front().path.string(), again_of(*files.front().finding));
    Replay replay(files, built_ins_name(plant), options);
    BuiltIns built_ins({is_fault_in_games(plant) ? "" : plant}, options, Goal::Replay,
                       replay.collector());
    std::set<std::string> absent;
    std::vector<ReplayFile> planted;
    for (const ReplayFile& file : files) {
        if (needs_hunt(file) && file.finding->subject.origin == Origin::BuiltIn) {
            planted.push_back(file);
        } else if (file.finding) {
            if (!needs_hunt(file))
                replay.run(file, [&] { return built_ins.recheck(*file.finding); });
            if (file.finding->subject.origin != Origin::BuiltIn)
                absent.insert(file.finding->subject.name);
        } else if (file.artifact) {
            replay.run(file, [&] { return built_ins.replay_anywhere(*file.artifact); });
        } else {
            replay.run_each(file, read_moves_and_searches(file.path, kAnyMoves),
                            [&](const Case& questions) { return built_ins.examine(questions); });
        }
    }
    built_ins.finish();
    hunt_again(planted, plant, options, replay.collector());
    for (const std::string& subject : absent)
        replay.collector().outcome().warnings.emplace_back("warning.not-run", subject);
    return replay.finish();
}

Outcome replay_program(const std::vector<ReplayFile>& files, const Solution& solution,
                       const Judging& judging, const RunOptions& options) {
    const Problem& problem = *judging.problem;
    Candidate candidate(solution, judging, options.jobs);
    Replay replay(files, solution.name(), options);
    const Plan plan = options.plan_for(profile_of(solution, judging), Goal::Replay, {});
    for (const ReplayFile& file : files) {
        const bool was_undefined = file.finding && file.finding->kind() == Kind::UndefinedBehaviour;
        const bool needs_sanitizers = was_undefined && judging.strictness != Strictness::Lenient;
        const std::unique_ptr<Subject> twin =
            needs_sanitizers ? sanitizer_reports_of(candidate, solution.name()) : nullptr;
        Hunt hunt(twin ? *twin : candidate.program(), problem.domain, plan, replay.collector());
        replay.run_each(file, cases_of(file, problem, problem.domain, solution.name()),
                        [&](const Case& questions) { return fails_again(hunt, questions, file); });
        if (was_undefined && !needs_sanitizers && !hunt.has_found())
            look_for_undefined_behaviour(candidate, judging, {file.finding->questions}, plan,
                                         replay.collector());
    }
    for (const ReplayFile& file : files) {
        const bool has_sightings = file.finding && !file.finding->diagnosis.seen.empty();
        if (has_sightings && problem.domain.searches() && !options.runs &&
            replay.collector().outcome().verdict() == Verdict::Pass)
            look_for_rest_of(*file.finding, candidate, problem, plan, options, replay.collector());
    }
    pursue_extra_lines(candidate, judging, plan, replay.collector());
    if (const auto rejected = candidate.as_the_judge_takes_it())
        Hunt(*rejected, problem.domain, plan, replay.collector()).try_afresh(problem.sample);
    candidate.add_habits(replay.collector().outcome());
    watch_findings(candidate, problem.domain, options, replay.collector());
    if (Outcome& outcome = replay.collector().outcome(); outcome.findings.empty()) {
        Words again{options.command, "check"};
        again.insert(again.end(), plan.subject.arguments.begin(), plan.subject.arguments.end());
        if (&problem != &problems().front())
            again.insert(again.end(), {"--problem", plan.subject.problem});
        outcome.notes.emplace_back("note.check-again", shell_command(again));
    }
    return replay.finish();
}

Outcome replay_engine(const std::vector<ReplayFile>& files, const EngineSource& source,
                      const Domain& domain, const RunOptions& options) {
    EngineRig rig(source);
    Replay replay(files, source.name(), options);
    Problem boards_only{};
    boards_only.name = "this engine";
    bool is_adapter_checked = false;
    for (const ReplayFile& file : files) {
        if (needs_hunt(file)) continue;
        if (domain.rules.games) {
            throw Error(
                "{} holds boards to set, and an engine that is played in whole games keeps its own",
                file.path.string());
        }
        Domain own = file.finding ? domain_around(*file.finding, domain.rules) : domain;
        if (own.rules.illegal_ends && ends_only_on_full_boards(rig.engine, domain))
            own.rules.illegal_ends = false;
        Hunt hunt(rig.engine, own, options.plan_for(rig.profile, Goal::Replay, {}),
                  replay.collector());
        replay.run_each(
            file, cases_of(file, boards_only, own, source.name()), [&](const Case& questions) {
                if (!std::exchange(is_adapter_checked, true))
                    check_adapter(rig.engine, own.with_shape(questions.front().board.shape()));
                return fails_again(hunt, questions, file);
            });
    }
    hunt_again(files, rig, domain.rules, options, replay.collector());
    list_lines_of_wrong_moves(source, domain, options, replay.collector());
    return replay.finish();
}

}  // namespace fuzz2048
