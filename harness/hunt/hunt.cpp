#include "harness/hunt/hunt.h"

#include <algorithm>

#include "board/text.h"
#include "harness/diagnose/diagnose.h"
#include "harness/hunt/describe.h"

namespace fuzz2048 {
namespace {

using enum Confirmation::Result;

/// A symptom that does not repeat, or that its fault's model does not explain, is given up after
/// this many tries. So is a subject that keeps hanging.
constexpr int kMostAttempts = 4;

}  // namespace

Hunt::Hunt(Subject& subject, const Domain& domain, Plan plan, Ledger& ledger)
    : plan_(std::move(plan)), ledger_(ledger), examiner_(subject, domain, plan_.jobs) {
    plan_.subject.name = subject.name();
    plan_.subject.rules = domain.rules;
}

std::optional<std::size_t> Hunt::search(const Examiner::Series& series, std::size_t first,
                                        std::size_t end, const Deadline& deadline) {
    const auto stops_search = [&](const Observation& seen) {
        return seen.reply.ends_in(Kind::TimeLimit) ||
               std::any_of(seen.mismatches.begin(), seen.mismatches.end(),
                           [&](const Mismatch& one) { return is_new(seen, one); });
    };
    if (is_over()) return std::nullopt;
    const auto failure = examiner_.find(series, first, end, stops_search, deadline);
    if (!failure) return std::nullopt;
    if (failure->reply.ends_in(Kind::TimeLimit)) ++hangs_;
    if (hangs_ == kMostAttempts) ledger_.outcome().warnings.emplace_back("warning.keeps-hanging");
    consider(*failure);
    return failure->index + 1;
}

bool Hunt::consider(const Observation& seen) {
    queue_new_failures(seen);
    return pursue_queued();
}

bool Hunt::try_afresh(const Case& questions) {
    const Observation seen = examiner_.observe_afresh(questions);
    if (interrupted()) return false;
    consider(seen);
    return seen.failed();
}

void Hunt::finish() {
    searching_ = false;
    // The loop uses an index, since shrinking one failure may add others.
    for (std::size_t next = 0; next < known_.size(); ++next) {
        KnownFailure& known = known_[next];
        if (known.is_reported || !known.finding) continue;
        shrink(known, deadline_after_search());
        report(known);
        pursue_queued();
    }
    for (KnownFailure& known : known_) {
        if (!known.is_reported) report_unconfirmed(known);
    }
    searching_ = true;
}

bool Hunt::has_found() const {
    return std::any_of(known_.begin(), known_.end(),
                       [](const KnownFailure& known) { return known.finding.has_value(); });
}

bool Hunt::is_over() const {
    return hangs_ >= kMostAttempts ||
           std::any_of(known_.begin(), known_.end(), [&](const KnownFailure& known) {
               return known.finding && ends_search(known.finding->kind());
           });
}

bool Hunt::ends_search(Kind kind) const {
    return plan_.goal == Goal::FirstWrongResult && kind != Kind::RuntimeError &&
           kind != Kind::BadOutput;
}

bool Hunt::is_new(const Observation& seen, const Mismatch& mismatch) const {
    const Symptom symptom = symptom_of(mismatch, seen);
    const auto is_attempt = [&](const KnownFailure& known) {
        return is_attempt_at(known, seen, symptom);
    };
    if (std::count_if(known_.begin(), known_.end(), is_attempt) >= kMostAttempts) return false;
    // A replay shows each case, by its first mismatch.
    if (plan_.goal == Goal::Replay) return &mismatch == &seen.mismatch();
    return std::none_of(known_.begin(), known_.end(), [&](const KnownFailure& known) {
        return accounts_for(known, seen, mismatch, symptom);
    });
}

bool Hunt::is_attempt_at(const KnownFailure& known, const Observation& seen,
                         const Symptom& symptom) const {
    if (plan_.goal == Goal::Replay) return known.confirmation.seen.questions == seen.questions;
    if (plan_.goal == Goal::FirstWrongResult) return known.symptom.kind == symptom.kind;
    return known.symptom.covers(symptom);
}

/// A finding with no model accounts for every failure with its symptom. One with a model accounts
/// for the failures that the model explains.
bool Hunt::accounts_for(const KnownFailure& known, const Observation& seen,
                        const Mismatch& mismatch, const Symptom& symptom) const {
    if (!known.finding) return false;
    const std::optional<Model>& model = known.finding->diagnosis.model;
    if (known.symptom.covers(symptom) && (!model || ends_search(symptom.kind))) return true;
    return model && explains(*model, seen, mismatch, plan_.subject.rules);
}

void Hunt::queue_new_failures(const Observation& seen) {
    for (const Mismatch& mismatch : seen.mismatches) {
        if (is_new(seen, mismatch)) queue_.push_back({seen.questions, seen.reply, {mismatch}});
    }
}

bool Hunt::pursue_queued() {
    bool had_time = true;
    for (; !queue_.empty() && !interrupted(); queue_.pop_front()) {
        const Observation& failure = queue_.front();
        if (!is_new(failure, failure.mismatch())) continue;
        // Once the hunt has its finding, it pursues no failure at a limit, since each run of one
        // takes that whole limit.
        const bool costs_too_much =
            plan_.budget.end().passed() || (is_over() && failure.reply.hits_limit());
        if (has_found() && costs_too_much) {
            known_.push_back({symptom_of(failure.mismatch(), failure), {NotRepeated, failure}});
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
    if (confirmation.result == NotRepeated) {
        known_.push_back({symptom, {NotRepeated, std::move(failure)}});
        return queue_new_failures(confirmation.seen);
    }
    if (plan_.goal == Goal::Replay)
        return ledger_.record_final(unshrunk_finding(confirmation, plan_.subject));
    KnownFailure& known = known_.emplace_back(
        KnownFailure{symptom, confirmation, unshrunk_finding(confirmation, plan_.subject)});
    ledger_.record_provisional(*known.finding);

    const bool can_wait = searching_ && !is_over();
    const Deadline deadline =
        can_wait ? plan_.budget.deadline_during_search() : deadline_after_search();
    shrink(known, deadline);
    const bool is_done =
        !deadline.passed() || (known.finding->minimal && known.finding->diagnosis.model);
    if (can_wait && !is_done) {
        ledger_.record_provisional(*known.finding);
    } else {
        report(known);
    }
}

/// Tries the failing move alone. If it fails only after earlier moves, `symptom` is widened to its
/// kind, since leftover state can show in any way. The same holds for `FirstWrongResult`, since to
/// a judge all wrong results are alike.
Observation Hunt::isolated(Observation failure, Symptom& symptom) {
    auto alone = failure.questions.size() == 1
                     ? failure
                     : narrowed_to(symptom, examiner_.observe_afresh({failure.question()}));
    const bool needs_state = !alone && !plan_.subject.rules.spawns;
    if (!is_breakdown(symptom.kind) && (needs_state || plan_.goal == Goal::FirstWrongResult))
        symptom = {symptom.kind};
    return alone ? std::move(*alone) : std::move(failure);
}

/// Goes on from the failure's smallest case so far.
void Hunt::shrink(KnownFailure& known, const Deadline& deadline) {
    if (deadline.passed() || (known.symptom.kind == Kind::TimeLimit && !plan_.shrinks_time_limits))
        return;
    const Stopwatch watch(deadline.clock());
    if (known.finding->questions != known.confirmation.seen.questions) {
        auto smallest = narrowed_to(known.symptom.in_any_direction(),
                                    examiner_.observe_afresh(known.finding->questions));
        if (smallest && !interrupted()) known.confirmation = {Confirmed, std::move(*smallest)};
    }
    Subject& subject = examiner_.subject();
    std::optional<Finding> finding;
    if (!subject.keeps_state() || known.confirmation.seen.questions.size() == 1) {
        // A campaign's history is too long for a diagnosis to check, so a new examiner is used.
        Examiner own(subject, examiner_.domain(), plan_.jobs);
        finding =
            investigate_with(plan_.goal == Goal::EveryFailure ? own : examiner_, known, deadline);
    }
    if (!finding) {
        const auto ask_afresh = [&](const Case& questions) {
            return subject.ask_afresh(questions);
        };
        FunctionSubject afresh(subject.name(), ask_afresh, /*is_quick=*/false);
        Examiner plain(afresh, examiner_.domain(), plan_.jobs);
        finding = investigate_with(plain, known, deadline);
    }
    if (finding && (finding->diagnosis.model || !known.finding->diagnosis.model))
        known.finding = std::move(finding);
    plan_.budget.spend(watch.seconds());
}

/// Also queues the other failures that shrinking meets. It skips those of a flaky subject, which
/// would only prove flaky again.
std::optional<Finding> Hunt::investigate_with(Examiner& examiner, const KnownFailure& known,
                                              const Deadline& deadline) {
    const std::size_t earlier = examiner.history().size();
    std::optional<Finding> finding =
        investigate(examiner, known.confirmation,
                    {plan_.subject, known.symptom.in_any_direction(), plan_.seed, deadline});
    if (!finding || finding->kind() == Kind::Flaky) return finding;
    for (const Observation& seen : std::span(examiner.history()).subspan(earlier))
        queue_new_failures(seen);
    return finding;
}

Deadline Hunt::deadline_after_search() const {
    return plan_.budget.deadline_after_search(std::count_if(
        known_.begin(), known_.end(),
        [](const KnownFailure& known) { return known.finding && !known.is_reported; }));
}

void Hunt::report(KnownFailure& known) {
    known.is_reported = true;
    ledger_.record_final(*known.finding);
}

/// No failure that was seen is dropped in silence. In a subject that keeps state it is a finding,
/// unless another finding may account for it or the machine may have caused it.
void Hunt::report_unconfirmed(KnownFailure& known) {
    known.is_reported = true;
    const Observation& failure = known.confirmation.seen;
    const Kind kind = failure.mismatch().kind;
    const auto accounts_for_it = [&](const KnownFailure& other) {
        if (!other.finding) return false;
        // A flaky failure may be the same as any finding that depends on state or on chance.
        const bool is_erratic = other.finding->questions.size() > 1 || plan_.subject.rules.spawns;
        return other.symptom.covers(known.symptom) || (is_erratic && kind == Kind::Flaky);
    };
    if (std::any_of(known_.begin(), known_.end(), accounts_for_it)) return;

    if (examiner_.subject().keeps_state() && !has_found() &&
        (!is_limit(kind) || hangs_ >= kMostAttempts)) {
        known.symptom = {kind};
        known.finding = describe(failure, plan_.subject);
        known.finding->cause.note = Remark("note.after-many-moves");
        return report(known);
    }
    const Remark what = known.symptom.direction ? Remark("list.brackets", word_for(kind),
                                                         word_for(*known.symptom.direction))
                                                : word_for(kind);
    Remarks& warnings = ledger_.outcome().warnings;
    const auto is_same = [&](const Remark& warning) {
        return !warning.values().empty() && warning.values().front() == what;
    };
    if (std::any_of(warnings.begin(), warnings.end(), is_same)) return;
    warnings.emplace_back(has_found() ? "warning.also-seen" : "warning.not-repeated", what,
                          failure.question().board.size());
}

}  // namespace fuzz2048
