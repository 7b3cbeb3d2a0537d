#include "board/helpers/shell.h"
#include "tool/jobs/program/tested_program.h"
#include "tool/jobs/replay/replay.h"

namespace fuzz2048 {
namespace {

std::unique_ptr<Subject> required_sanitizer_reports(const TestedProgram& tested) {
    Remark trouble;
    try {
        if (auto sanitized = tested.sanitized_copy())
            return sanitizer_reports_of(std::move(sanitized));
    } catch (const Error& error) {
        trouble = error.remark();
    }
    throw Error(Remark("error.no-sanitizers", tested.program().name(), trouble));
}

/// A report may show a fault on another board than the one that failed. If that fault is still
/// seen, or cannot be looked for, the suite is searched for a board that it spoils.
void look_for_rest_of(const Finding& stored, const TestedProgram& tested, Job& job) {
    std::optional<Sighting> sighting;
    try {
        if (job.options.watches) sighting = seen_again(stored, tested, job);
        if (job.options.watches && !sighting) return;
    } catch (const Unwatchable&) {
        // The suite alone then decides.
    }
    const std::vector<Case> suite = full_suite_for(*job.source.problem);
    Hunt hunt(tested.program(), job.source.problem->domain,
              job.plan(Goal::FirstWrongResult, Budget::for_shrinking_only()), job);
    job.replay_from(stored.path);
    hunt.search([&](std::size_t index) { return suite[index]; }, 0, suite.size(), {});
    hunt.finish();
    Outcome& outcome = job.outcome();
    outcome.runs += hunt.examiner().runs();
    if (sighting && !hunt.has_found())
        outcome.errors.emplace_back("error.still-seen", outcome.subject, sighting->summary);
}

}  // namespace

void TestedProgram::replay(Job& job, Replay& replay) {
    const Problem& problem = *source_.problem;
    const Plan plan = job.plan(Goal::Replay);
    for (const ReplayFile& file : replay.files) {
        const bool was_undefined = file.finding && file.finding->kind() == Kind::UndefinedBehaviour;
        const bool needs_sanitizers = was_undefined && source_.strictness != Strictness::Lenient;
        const auto sanitized = needs_sanitizers ? required_sanitizer_reports(*this) : nullptr;
        Hunt hunt(sanitized ? *sanitized : program(), problem.domain, plan, job);
        replay.run_each(file, problem, hunt);
        if (was_undefined && !needs_sanitizers && !hunt.has_found())
            look_for_undefined_behaviour(*this, {file.finding->questions}, plan, job);
    }
    for (const ReplayFile& file : replay.files) {
        const bool has_sightings = file.finding && !file.finding->diagnosis.seen.empty();
        if (has_sightings && problem.domain.searches() && !job.options.runs &&
            job.outcome().verdict() == Verdict::Pass)
            look_for_rest_of(*file.finding, *this, job);
    }
    pursue_extra_lines(program(), plan, job);
    report_tolerated(job, Goal::Replay);
    if (!job.outcome().findings.empty()) return;
    Words again{job.options.command, "check"};
    append(again, plan.subject.arguments);
    if (&problem != &problems().front()) append(again, {"--problem", plan.subject.problem});
    job.outcome().notes.emplace_back("note.check-again", shell_command(again));
}

}  // namespace fuzz2048
