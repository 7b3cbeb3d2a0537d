#include "tool/jobs/program/tested_program.h"

#include <set>

#include "harness/generate/suite.h"

namespace fuzz2048 {
namespace {

/// Gives none if the program hit a limit, since a sanitized run would only take longer.
std::vector<Case> failing_cases(const std::vector<Finding>& findings) {
    std::vector<Case> cases;
    for (const Finding& finding : findings) {
        if (is_limit(finding.kind())) return {};
        cases.push_back(finding.questions);
    }
    return cases;
}

/// At ten moves a sanitized run of a large board takes seconds, so each large size gets only one.
std::vector<Case> cases_to_sanitize(const std::vector<Case>& tried, const Domain& domain) {
    std::vector<Case> cases;
    std::set<int> sizes;
    for (const Case& questions : tried) {
        const int size = questions.front().board.size();
        const bool is_new_size = sizes.insert(size).second;
        if (!is_deep(domain) || size <= kLightSize || is_new_size) cases.push_back(questions);
    }
    return cases;
}

}  // namespace

std::unique_ptr<Subject> sanitizer_reports_of(const std::shared_ptr<Program>& sanitized) {
    const auto only_reports = [=](const Case& questions) {
        const Reply reply = sanitized->ask_afresh(questions);
        return reply.ends_in(Kind::UndefinedBehaviour) ? reply : Reply{right_answers(questions)};
    };
    return std::make_unique<FunctionSubject>(sanitized->name(), only_reports, false);
}

void look_for_undefined_behaviour(const TestedProgram& tested, const std::vector<Case>& tried,
                                  const Plan& plan, Job& job) {
    std::unique_ptr<Program> sanitized = tested.sanitized_copy();
    if (!sanitized) return;
    Outcome& outcome = job.outcome();
    const Domain& domain = job.source.problem->domain;
    // The cases after one that hits a limit are larger, and would go the same way.
    const auto ends_search = [](const Observation& seen) {
        return seen.reply.ends_in(Kind::UndefinedBehaviour) || seen.reply.hits_limit();
    };
    const std::vector<Case> cases = outcome.findings.empty() ? cases_to_sanitize(tried, domain)
                                                             : failing_cases(outcome.findings);
    Examiner examiner(*sanitized, domain, plan.jobs);
    const std::optional<Observation> report = examiner.find(cases, ends_search, {});
    const bool is_stopped = report && report->reply.hits_limit();
    outcome.figures["sanitized_runs"] = examiner.runs() - (is_stopped ? 1 : 0);
    if (!report || is_stopped) return;
    if (job.source.strictness == Strictness::Lenient && outcome.findings.empty()) {
        outcome.warnings.emplace_back("warning.undefined", report->question().board.size(),
                                      report->reply.breakdown->cause);
        return;
    }
    const std::unique_ptr<Subject> reports = sanitizer_reports_of(std::move(sanitized));
    Hunt hunt(*reports, domain, plan, job);
    hunt.consider(*report);
    hunt.finish();
}

void pursue_extra_lines(Program& program, const Plan& plan, Job& job) {
    const std::optional<Case> questions = program.case_with_extra_lines();
    if (!questions) return;
    Remarks& warnings = job.outcome().warnings;
    if (job.source.strictness == Strictness::Lenient) {
        warnings.emplace(warnings.begin(), "warning.extra-lines");
        return;
    }
    const auto only_extra_lines = [&](const Case& asked) {
        const std::string output = program.ask_afresh(asked).cluttered_output;
        if (output.empty()) return Reply{right_answers(asked)};
        return Reply{.breakdown =
                         Breakdown{Kind::BadOutput, Remark("cause.extra-lines"), "", output}};
    };
    FunctionSubject subject(program.name(), only_extra_lines, program.is_quick());
    Hunt hunt(subject, job.source.problem->domain, plan, job);
    if (!hunt.try_afresh(*questions)) warnings.emplace_back("warning.extra-lines");
    hunt.finish();
}

}  // namespace fuzz2048
