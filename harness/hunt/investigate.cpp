#include "harness/hunt/investigate.h"

#include "harness/diagnose/diagnose.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/hunt/describe.h"
#include "harness/shrink/shrink.h"

namespace fuzz2048 {
namespace {

constexpr int kTinySize = 3;

/// Runs a case several times, and turns a change of reply into a breakdown for the shrinker to
/// keep.
Reply ask_repeatedly(Subject& subject, const Case& questions) {
    Reply first = subject.ask_afresh(questions);
    for (int again = subject.is_quick() ? 12 : 3; again > 0; --again) {
        const Reply next = subject.ask_afresh(questions);
        if (!next.is_like(first)) return flaky_reply(first, next);
    }
    return first;
}

Finding investigate_flaky(Examiner& examiner, Confirmation flaky, const Inquiry& inquiry) {
    if (examiner.domain().rules.spawns) return first_finding(flaky, inquiry.subject);
    const auto ask = [&](const Case& one) { return ask_repeatedly(examiner.subject(), one); };
    FunctionSubject repeated(examiner.subject().name(), ask);
    Examiner repeater(repeated, examiner.domain(), examiner.jobs());
    Shrinker shrinker(repeater, flaky.seen, {Kind::Flaky}, inquiry.deadline);
    shrinker.descend();
    flaky.seen = shrinker.smallest();
    Finding finding = first_finding(flaky, inquiry.subject);
    finding.minimal = shrinker.is_minimal();
    return finding;
}

Suspects suspects_of(Examiner& examiner, const Observation& failure, const Inquiry& inquiry) {
    const Kind kind = failure.mismatch().kind;
    if (is_breakdown(kind)) return {};
    return (kind == Kind::WrongAnswer ? suspects_of_search : suspects_of_move)(
        examiner, failure, inquiry.seed, inquiry.deadline);
}

/// Diagnosis comes midway, since a model that fits tells the shrinker where to look.
Suspects shrink_and_suspect(Examiner& examiner, Shrinker& shrinker, const Inquiry& inquiry) {
    const Domain& domain = examiner.domain();
    // A run on a small board costs little, and one that fails saves every step down to its size.
    const auto is_over = [&](int size) {
        return domain.searches() && shrinker.smallest().question().board.size() > size;
    };
    if (is_over(kTinySize) && !is_limit(inquiry.symptom.kind))
        shrinker.try_cases(witnesses_for(narrowed(domain, 1, kTinySize)));
    if (is_over(kTinySize + 1)) shrinker.try_cases(suite_for(domain));
    shrinker.descend();
    Suspects suspects = suspects_of(examiner, shrinker.smallest(), inquiry);
    if (suspects.models.empty()) {
        if (domain.searches() && inquiry.symptom.kind != Kind::TimeLimit)
            shrinker.search_afresh(std::nullopt, inquiry.seed);
        return {};
    }
    shrinker.search_afresh(suspects.models.front(), inquiry.seed);
    if (domain.searches()) return still_suspected(examiner, std::move(suspects));
    const Observation& smallest = shrinker.smallest();
    return explains(suspects.models.front(), smallest, smallest.mismatch(), domain.rules)
               ? suspects
               : suspects_of(examiner, smallest, inquiry);
}

/// Twice where that is cheap, since a subject that changes its mind may agree with itself once.
Confirmation confirm_smallest(Examiner& examiner, const Observation& smallest,
                              const Deadline& deadline) {
    Confirmation first = confirm(examiner, smallest);
    const bool suffices =
        first.is != Confirmation::Is::Confirmed || smallest.reply.hits_limit() || deadline.passed();
    return suffices ? first : confirm(examiner, smallest);
}

}  // namespace

Finding first_finding(const Confirmation& confirmation, const Profile& subject) {
    Finding finding = describe(confirmation.seen, subject);
    if (confirmation.is == Confirmation::Is::Flaky)
        finding.cause.note =
            Remark(subject.rules.spawns ? "note.by-chance" : "note.unset-variable");
    return finding;
}

std::optional<Finding> investigate(Examiner& examiner, const Confirmation& confirmation,
                                   const Inquiry& inquiry) {
    using enum Confirmation::Is;
    if (confirmation.is == Flaky) return investigate_flaky(examiner, confirmation, inquiry);
    Shrinker shrinker(examiner, confirmation.seen, inquiry.symptom, inquiry.deadline);
    const Suspects suspects = shrink_and_suspect(examiner, shrinker, inquiry);
    const Observation& smallest = shrinker.smallest();

    const bool is_confirmed = smallest.questions == confirmation.seen.questions &&
                              (smallest.reply.hits_limit() || inquiry.deadline.passed());
    const Confirmation last = is_confirmed || interrupted()
                                  ? confirmation
                                  : confirm_smallest(examiner, smallest, inquiry.deadline);
    if (interrupted()) return first_finding(confirmation, inquiry.subject);
    if (last.is == Flaky) return investigate_flaky(examiner, last, inquiry);
    if (last.is == NotRepeated && smallest.reply.reused_process) return std::nullopt;
    if (last.is == NotRepeated) return first_finding(confirmation, inquiry.subject);

    Finding finding = describe(smallest, inquiry.subject);
    finding.minimal = shrinker.is_minimal();
    finding.diagnosis = diagnose(examiner, smallest, suspects);
    if (inquiry.deadline.passed() && finding.diagnosis.fault.empty() &&
        !is_breakdown(finding.kind()))
        finding.cause.note = Remark("note.out-of-time");
    return finding;
}

}  // namespace fuzz2048
