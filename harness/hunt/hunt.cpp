#include "harness/hunt/hunt.h"

#include <algorithm>

#include "board/text.h"
#include "harness/diagnose/diagnose.h"
#include "harness/hunt/describe.h"

namespace fuzz2048 {
namespace {

using enum Confirmation::Is;

/// A symptom that does not repeat, or that its fault's model does not explain, is given up after
/// this many tries. So is a subject that keeps hanging.
constexpr int kMostTries = 4;

}  // namespace

Hunt::Hunt(Subject& subject, const Domain& domain, Plan plan, Ledger& ledger)
    : plan_(std::move(plan)), ledger_(ledger), examiner_(subject, domain, plan_.jobs) {
    plan_.subject.name = subject.name();
    plan_.subject.rules = domain.rules;
}

std::optional<std::size_t> Hunt::search(const Examiner::Series& series, std::size_t first,
                                        std::size_t end, const Deadline& deadline) {
    const auto matters = [&](const Observation& seen) {
        return seen.reply.ends_in(Kind::TimeLimit) ||
               std::any_of(seen.mismatches.begin(), seen.mismatches.end(),
                           [&](const Mismatch& one) { return is_new(seen, one); });
    };
    const auto failure =
        is_over() ? std::nullopt : examiner_.find(series, first, end, matters, deadline);
    if (!failure) return std::nullopt;
    if (failure->reply.ends_in(Kind::TimeLimit) && ++hangs_ == kMostTries)
        ledger_.outcome().warnings.emplace_back("warning.keeps-hanging");
    consider(*failure);
    return failure->index + 1;
}

bool Hunt::consider(const Observation& seen) {
    queue(seen);
    return work_off_queue();
}

bool Hunt::try_afresh(const Case& questions) {
    const Observation seen = examiner_.observe_afresh(questions);
    if (interrupted()) return false;
    consider(seen);
    return seen.failed();
}

void Hunt::finish() {
    searching_ = false;
    // Shrinking one may add more.
    for (std::size_t next = 0; next < leads_.size(); ++next) {
        Lead& lead = leads_[next];
        if (lead.is_settled || !lead.finding) continue;
        shrink(lead, share_of_rest());
        settle(lead);
        work_off_queue();
    }
    for (Lead& lead : leads_) {
        if (!lead.is_settled) report_unconfirmed(lead);
    }
    searching_ = true;
}

bool Hunt::has_found() const {
    return std::any_of(leads_.begin(), leads_.end(),
                       [](const Lead& lead) { return lead.finding.has_value(); });
}

bool Hunt::is_over() const {
    return hangs_ >= kMostTries || std::any_of(leads_.begin(), leads_.end(), [&](const Lead& lead) {
               return lead.finding && ends_search(lead.finding->kind());
           });
}

bool Hunt::ends_search(Kind kind) const {
    return plan_.goal == Goal::FirstWrongResult && kind != Kind::RuntimeError &&
           kind != Kind::BadOutput;
}

bool Hunt::is_new(const Observation& seen, const Mismatch& mismatch) const {
    const Symptom symptom = symptom_of(mismatch, seen);
    const auto is_a_try = [&](const Lead& lead) { return was_tried_by(lead, seen, symptom); };
    if (std::count_if(leads_.begin(), leads_.end(), is_a_try) >= kMostTries) return false;
    // A replay shows each case, by its first mismatch.
    if (plan_.goal == Goal::Replay) return &mismatch == &seen.mismatch();
    return std::none_of(leads_.begin(), leads_.end(), [&](const Lead& lead) {
        return accounts_for(lead, seen, mismatch, symptom);
    });
}

bool Hunt::was_tried_by(const Lead& lead, const Observation& seen, const Symptom& symptom) const {
    if (plan_.goal == Goal::Replay) return lead.confirmation.seen.questions == seen.questions;
    if (plan_.goal == Goal::FirstWrongResult) return lead.symptom.kind == symptom.kind;
    return lead.symptom.covers(symptom);
}

/// A finding with no model accounts for its symptom. One with a model accounts for what that
/// explains.
bool Hunt::accounts_for(const Lead& lead, const Observation& seen, const Mismatch& mismatch,
                        const Symptom& symptom) const {
    if (!lead.finding) return false;
    const std::optional<Model>& model = lead.finding->diagnosis.model;
    if (lead.symptom.covers(symptom) && (!model || ends_search(symptom.kind))) return true;
    return model && explains(*model, seen, mismatch, plan_.subject.rules);
}

void Hunt::queue(const Observation& seen) {
    for (const Mismatch& mismatch : seen.mismatches) {
        if (is_new(seen, mismatch)) queue_.push_back({seen.questions, seen.reply, {mismatch}});
    }
}

bool Hunt::work_off_queue() {
    bool had_time = true;
    for (; !queue_.empty() && !interrupted(); queue_.pop_front()) {
        const Observation& failure = queue_.front();
        if (!is_new(failure, failure.mismatch())) continue;
        // Each run of a failure at a limit costs that limit, which an answer in hand is not worth.
        const bool is_too_dear =
            plan_.budget.end().passed() || (is_over() && failure.reply.hits_limit());
        if (has_found() && is_too_dear) {
            leads_.push_back({symptom_of(failure.mismatch(), failure), {NotRepeated, failure}});
            had_time = false;
        } else {
            pursue(failure);
        }
    }
    return had_time && !interrupted();
}

void Hunt::pursue(Observation failure) {
    Symptom symptom = symptom_of(failure.mismatch(), failure);
    if (plan_.goal != Goal::Replay) failure = isolated(std::move(failure), symptom);
    const Confirmation confirmation = confirm(examiner_, failure);
    if (interrupted()) return;
    if (confirmation.is == NotRepeated) {
        leads_.push_back({symptom, {NotRepeated, std::move(failure)}});
        return queue(confirmation.seen);
    }
    if (plan_.goal == Goal::Replay) return ledger_.keep(first_finding(confirmation, plan_.subject));
    Lead& lead = leads_.emplace_back(
        Lead{symptom, confirmation, first_finding(confirmation, plan_.subject)});
    ledger_.hold(*lead.finding);

    const bool can_wait = searching_ && !is_over();
    const Deadline deadline = can_wait ? plan_.budget.loan() : share_of_rest();
    shrink(lead, deadline);
    const bool is_done =
        !deadline.passed() || (lead.finding->minimal && lead.finding->diagnosis.model);
    if (can_wait && !is_done) {
        ledger_.hold(*lead.finding);
    } else {
        settle(lead);
    }
}

/// Tries the failing move alone. If it needs the moves before it, their state is the cause, and
/// that can show in any way and any direction. To a judge, all wrong results are alike anyway.
Observation Hunt::isolated(Observation failure, Symptom& symptom) {
    auto alone = failure.questions.size() == 1
                     ? failure
                     : narrowed_to(symptom, examiner_.observe_afresh({failure.question()}));
    const bool needs_state = !alone && !plan_.subject.rules.spawns;
    if (!is_breakdown(symptom.kind) && (needs_state || plan_.goal == Goal::FirstWrongResult))
        symptom = {symptom.kind};
    return alone ? std::move(*alone) : std::move(failure);
}

/// Goes on from the lead's smallest case so far.
void Hunt::shrink(Lead& lead, const Deadline& deadline) {
    if (deadline.passed()) return;
    const Stopwatch watch(deadline.clock());
    if (lead.finding->questions != lead.confirmation.seen.questions) {
        auto smallest = narrowed_to(lead.symptom.in_any_direction(),
                                    examiner_.observe_afresh(lead.finding->questions));
        if (smallest && !interrupted()) lead.confirmation = {Confirmed, std::move(*smallest)};
    }
    Subject& subject = examiner_.subject();
    std::optional<Finding> finding;
    if (!subject.keeps_state() || lead.confirmation.seen.questions.size() == 1) {
        // A campaign's history is too long for a diagnosis to weigh.
        Examiner own(subject, examiner_.domain(), plan_.jobs);
        finding =
            shrink_through(plan_.goal == Goal::EveryFailure ? own : examiner_, lead, deadline);
    }
    if (!finding) {
        const auto ask_afresh = [&](const Case& questions) {
            return subject.ask_afresh(questions);
        };
        FunctionSubject afresh(subject.name(), ask_afresh, /*is_quick=*/false);
        Examiner plain(afresh, examiner_.domain(), plan_.jobs);
        finding = shrink_through(plain, lead, deadline);
    }
    if (finding && (finding->diagnosis.model || !lead.finding->diagnosis.model))
        lead.finding = std::move(finding);
    plan_.budget.spend(watch.seconds());
}

/// Queues the other failures that shrinking meets. Those of a flaky subject would only say so
/// again.
std::optional<Finding> Hunt::shrink_through(Examiner& examiner, const Lead& lead,
                                            const Deadline& deadline) {
    const std::size_t known = examiner.history().size();
    std::optional<Finding> finding =
        investigate(examiner, lead.confirmation,
                    {plan_.subject, lead.symptom.in_any_direction(), plan_.seed, deadline});
    if (!finding || finding->kind() == Kind::Flaky) return finding;
    for (const Observation& seen : std::span(examiner.history()).subspan(known)) queue(seen);
    return finding;
}

Deadline Hunt::share_of_rest() const {
    return plan_.budget.share_of_rest(
        std::count_if(leads_.begin(), leads_.end(),
                      [](const Lead& lead) { return lead.finding && !lead.is_settled; }));
}

void Hunt::settle(Lead& lead) {
    lead.is_settled = true;
    ledger_.keep(*lead.finding);
}

/// No failure that was seen is dropped in silence. In a subject that keeps state it is a finding,
/// unless another finding may account for it or the machine may have caused it.
void Hunt::report_unconfirmed(Lead& lead) {
    lead.is_settled = true;
    const Observation& failure = lead.confirmation.seen;
    const Kind kind = failure.mismatch().kind;
    const auto accounts_for_it = [&](const Lead& other) {
        if (!other.finding) return false;
        // Where only "it failed" is known, any finding that hangs on state or on chance may be it.
        const bool is_erratic = other.finding->questions.size() > 1 || plan_.subject.rules.spawns;
        return other.symptom.covers(lead.symptom) || (is_erratic && kind == Kind::Flaky);
    };
    if (std::any_of(leads_.begin(), leads_.end(), accounts_for_it)) return;

    if (examiner_.subject().keeps_state() && !has_found() &&
        (!is_limit(kind) || hangs_ >= kMostTries)) {
        lead.symptom = {kind};
        lead.finding = describe(failure, plan_.subject);
        lead.finding->cause.note = Remark("note.after-many-moves");
        return settle(lead);
    }
    const Remark what = lead.symptom.direction ? Remark("list.brackets", word_for(kind),
                                                        word_for(*lead.symptom.direction))
                                               : word_for(kind);
    Remarks& warnings = ledger_.outcome().warnings;
    const auto says_so = [&](const Remark& warning) {
        return !warning.values().empty() && warning.values().front() == what;
    };
    if (std::any_of(warnings.begin(), warnings.end(), says_so)) return;
    warnings.emplace_back(has_found() ? "warning.also-seen" : "warning.not-repeated", what,
                          failure.question().board.size());
}

}  // namespace fuzz2048
