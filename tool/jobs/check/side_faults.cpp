#include "tool/jobs/check/side_faults.h"

#include <set>

#include "harness/generate/suite.h"

namespace fuzz2048 {
namespace {

Remark extra_lines() {
    return Remark("cause.extra-lines");
}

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
        return {.breakdown = Breakdown{Kind::BadOutput, extra_lines(), "", reply.cluttered_output},
                .reused_process = reply.reused_process};
    }

    Program& program_;
};

/// A run at a limit would only take longer here.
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

Reply SanitizerReports::ask_afresh(const Case& questions) {
    Reply reply = sanitized_->ask_afresh(questions);
    return reply.ends_in(Kind::UndefinedBehaviour) ? reply : Reply{right_answers(questions)};
}

void look_for_undefined_behaviour(const Candidate& candidate, const Judging& judging,
                                  const std::vector<Case>& tried, const Plan& plan,
                                  Ledger& ledger) {
    std::unique_ptr<Program> sanitized = candidate.sanitized_twin();
    if (!sanitized) return;
    Outcome& outcome = ledger.outcome();
    const Domain& domain = judging.problem->domain;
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
    if (judging.strictness == Strictness::Lenient && outcome.findings.empty()) {
        outcome.warnings.emplace_back("warning.undefined", report->question().board.size(),
                                      report->reply.breakdown->cause);
        return;
    }
    SanitizerReports reports(std::move(sanitized));
    Hunt hunt(reports, domain, plan, ledger);
    hunt.consider(*report);
    hunt.finish();
}

void pursue_extra_lines(Candidate& candidate, const Judging& judging, const Plan& plan,
                        Ledger& ledger) {
    const std::optional<Case> questions = candidate.program().case_with_extra_lines();
    if (!questions || judging.strictness == Strictness::Lenient) return;
    ExtraLines subject(candidate.program());
    Hunt hunt(subject, judging.problem->domain, plan, ledger);
    if (!hunt.try_afresh(*questions)) ledger.outcome().warnings.emplace_back("warning.extra-lines");
    hunt.finish();
}

bool is_side_fault(const Finding& finding) {
    return finding.kind() == Kind::UndefinedBehaviour || finding.cause.summary == extra_lines();
}

}  // namespace fuzz2048
