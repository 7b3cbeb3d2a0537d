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

Finding investigate_flaky(Examiner& examiner, Confirmation flaky,
                          const InvestigationSettings& settings) {
    if (examiner.domain().rules.spawns) return unshrunk_finding(flaky, settings.subject);
    const auto ask = [&](const Case& one) { return ask_repeatedly(examiner.subject(), one); };
    FunctionSubject repeated(examiner.subject().name(), ask);
    Examiner repeater(repeated, examiner.domain(), examiner.jobs());
    Shrinker shrinker(repeater, flaky.seen, {Kind::Flaky}, settings.deadline);
    shrinker.shrink_stepwise();
    flaky.seen = shrinker.smallest();
    Finding finding = unshrunk_finding(flaky, settings.subject);
    finding.minimal = shrinker.is_minimal();
    return finding;
}

Suspects suspects_of(Examiner& examiner, const Observation& failure,
                     const InvestigationSettings& settings) {
    const Kind kind = failure.mismatch().kind;
    if (is_breakdown(kind)) return {};
    const auto find_suspects = kind == Kind::WrongAnswer ? suspects_of_search : suspects_of_move;
    return find_suspects(examiner, failure, settings.seed, settings.deadline);
}

/// The diagnosis comes between two rounds of shrinking, since a model that fits tells the shrinker
/// where to look.
Suspects shrink_and_find_suspects(Examiner& examiner, Shrinker& shrinker,
                                  const InvestigationSettings& settings) {
    const Domain& domain = examiner.domain();
    // A run on a small board costs little, and one that fails saves every step down to its size.
    const auto is_larger_than = [&](int size) {
        return domain.searches() && shrinker.smallest().question().board.size() > size;
    };
    if (is_larger_than(kTinySize) && !is_limit(settings.symptom.kind))
        shrinker.try_cases(witnesses_for(narrowed(domain, 1, kTinySize)));
    if (is_larger_than(kTinySize + 1)) shrinker.try_cases(suite_for(domain));
    shrinker.shrink_stepwise();
    Suspects suspects = suspects_of(examiner, shrinker.smallest(), settings);
    if (suspects.models.empty()) {
        if (domain.searches() && settings.symptom.kind != Kind::TimeLimit)
            shrinker.try_unrelated_boards(std::nullopt, settings.seed);
        return {};
    }
    shrinker.try_unrelated_boards(suspects.models.front(), settings.seed);
    if (domain.searches()) return still_suspected(examiner, std::move(suspects));
    const Observation& smallest = shrinker.smallest();
    return explains(suspects.models.front(), smallest, smallest.mismatch(), domain.rules)
               ? suspects
               : suspects_of(examiner, smallest, settings);
}

/// Confirms it twice where that is cheap, since a subject that changes its mind may agree with
/// itself once.
Confirmation confirm_smallest(Examiner& examiner, const Observation& smallest,
                              const Deadline& deadline) {
    Confirmation first = confirm(examiner, smallest);
    const bool suffices = first.result != Confirmation::Result::Confirmed ||
                          smallest.reply.hits_limit() || deadline.passed();
    return suffices ? first : confirm(examiner, smallest);
}

}  // namespace

Finding unshrunk_finding(const Confirmation& confirmation, const Profile& subject) {
    Finding finding = describe(confirmation.seen, subject);
    if (confirmation.result == Confirmation::Result::Flaky)
        finding.cause.note =
            Remark(subject.rules.spawns ? "note.by-chance" : "note.unset-variable");
    return finding;
}

std::optional<Finding> investigate(Examiner& examiner, const Confirmation& confirmation,
                                   const InvestigationSettings& settings) {
    using enum Confirmation::Result;
    if (confirmation.result == Flaky) return investigate_flaky(examiner, confirmation, settings);
    Shrinker shrinker(examiner, confirmation.seen, settings.symptom, settings.deadline);
    const Suspects suspects = shrink_and_find_suspects(examiner, shrinker, settings);
    const Observation& smallest = shrinker.smallest();

    const bool is_confirmed = smallest.questions == confirmation.seen.questions &&
                              (smallest.reply.hits_limit() || settings.deadline.passed());
    const Confirmation last = is_confirmed || interrupted()
                                  ? confirmation
                                  : confirm_smallest(examiner, smallest, settings.deadline);
    if (interrupted()) return unshrunk_finding(confirmation, settings.subject);
    if (last.result == Flaky) return investigate_flaky(examiner, last, settings);
    if (last.result == NotRepeated && smallest.reply.reused_process) return std::nullopt;
    if (last.result == NotRepeated) return unshrunk_finding(confirmation, settings.subject);

    Finding finding = describe(smallest, settings.subject);
    finding.minimal = shrinker.is_minimal();
    finding.diagnosis = diagnose(examiner, smallest, suspects);
    if (settings.deadline.passed() && finding.diagnosis.fault.empty() &&
        !is_breakdown(finding.kind()))
        finding.cause.note = Remark("note.out-of-time");
    return finding;
}

}  // namespace fuzz2048
