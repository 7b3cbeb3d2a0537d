#include "tool/jobs/program/tested_program.h"

#include <set>

#include "harness/generate/suite.h"

namespace fuzz2048 {
namespace {

/// Fails only where the program prints other lines besides its answer.
class ExtraLines final : public Subject {
  public:
    explicit ExtraLines(Program& program) : program_(program) {}
    std::string name() const override { return program_.name(); }
    bool is_quick() const override { return program_.is_quick(); }
    Reply ask(const Case& questions) override { return judged(program_.ask(questions), questions); }
    Reply ask_afresh(const Case& questions) override {
        return judged(program_.ask_afresh(questions), questions);
    }

  private:
    static Reply judged(const Reply& reply, const Case& questions) {
        if (reply.cluttered_output.empty()) return {right_answers(questions)};
        return {.breakdown = Breakdown{Kind::BadOutput, Remark("cause.extra-lines"), "",
                                       reply.cluttered_output},
                .reused_process = reply.reused_process};
    }

    Program& program_;
};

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

std::unique_ptr<Subject> sanitizer_reports_of(std::shared_ptr<Program> sanitized) {
    return std::make_unique<BreakdownSubject>(sanitized->name(), false, [=](const Case& questions) {
        const Reply reply = sanitized->ask_afresh(questions);
        return reply.ends_in(Kind::UndefinedBehaviour) ? reply.breakdown : std::nullopt;
    });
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
    ExtraLines subject(program);
    Hunt hunt(subject, job.source.problem->domain, plan, job);
    if (!hunt.try_afresh(*questions)) warnings.emplace_back("warning.extra-lines");
    hunt.finish();
}

}  // namespace fuzz2048
