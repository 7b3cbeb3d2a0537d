#include "harness/hunt/confirm.h"

#include "board/text.h"
#include "harness/compare/symptom.h"

namespace fuzz2048 {
namespace {

using Result = Confirmation::Result;

constexpr int kChancesToSpawnAgain = 8;

std::string summary_of(const Reply& reply) {
    if (reply.breakdown) return std::string(name_of(reply.breakdown->kind));
    std::string text;
    for (const Answer& answer : reply.answers) {
        text += answer.board.size() == 0 ? std::to_string(static_cast<std::int64_t>(answer.largest))
                                         : write_rows(answer.board);
    }
    return replaced(std::string(trimmed(text)), "\n", " / ").substr(0, 80);
}

/// Spawns are random, so only the kind of failure has to repeat, and not at the first try.
Confirmation confirm_with_spawns(Examiner& examiner, const Observation& failure,
                                 const Observation& again) {
    const Kind kind = failure.mismatch().kind;
    if (narrowed_to({kind}, again)) return {Result::Confirmed, failure};
    if (is_limit(kind)) return {Result::NotRepeated, again};
    if (!failure.reply.reused_process) return {Result::Flaky, failure};
    for (int chance = 0; chance < kChancesToSpawnAgain && !interrupted(); ++chance) {
        if (narrowed_to({kind}, examiner.observe_afresh(failure.questions)))
            return {Result::Flaky, failure};
    }
    return {Result::NotRepeated, again};
}

}  // namespace

Confirmation confirm(Examiner& examiner, const Observation& failure) {
    const Reply& first = failure.reply;
    Observation again = examiner.observe_afresh(failure.questions);
    if (examiner.domain().rules.spawns) return confirm_with_spawns(examiner, failure, again);
    if (first.is_like(again.reply)) return {Result::Confirmed, failure};
    if (first.reused_process || first.hits_limit() || again.reply.hits_limit())
        return {Result::NotRepeated, std::move(again)};
    return {Result::Flaky, {failure.questions, flaky_reply(first, again.reply), {{Kind::Flaky}}}};
}

Reply flaky_reply(const Reply& one, const Reply& other) {
    return {.breakdown =
                Breakdown{.kind = Kind::Flaky,
                          .cause = Remark("cause.flaky", summary_of(one), summary_of(other)),
                          .output = summary_of(one)}};
}

}  // namespace fuzz2048
