#include "harness/compare/symptom.h"

#include <algorithm>

namespace fuzz2048 {
namespace {

/// The first invariant that is not about the largest tile. A fault breaks those only where it
/// happens to touch that tile.
std::string most_telling(const Words& invariants) {
    const auto telling =
        std::find_if(invariants.begin(), invariants.end(),
                     [](const std::string& name) { return !name.starts_with("max-"); });
    return telling == invariants.end() ? "" : *telling;
}

}  // namespace

std::string without_numbers(const Remark& remark) {
    const std::string text = remark.flattened();
    std::string signature;
    for (std::string_view word : words_of(text)) {
        const bool is_place = contains(word, ":") && !word.ends_with(':');
        if (is_place || word.find_first_of("0123456789") == std::string_view::npos)
            signature += word.substr(0, word.find(':', word.find(':') + 1));
    }
    return signature;
}

bool Symptom::covers(const Symptom& other) const {
    return kind == other.kind && (detail.empty() || detail == other.detail) &&
           (!direction || direction == other.direction);
}

std::string Symptom::as_text() const {
    return fmt::format("{} {} {}", name_of(kind), direction ? name_of(*direction) : "", detail);
}

Symptom symptom_of(const Mismatch& mismatch, const Case& questions, const Remark& cause) {
    const Kind kind = mismatch.kind;
    if (is_limit(kind) || kind == Kind::Flaky || kind == Kind::WrongAnswer) return {kind};
    if (is_breakdown(kind)) return {kind, without_numbers(cause)};
    return {kind, most_telling(mismatch.invariants), questions.at(mismatch.question).direction()};
}

Symptom symptom_of(const Mismatch& mismatch, const Observation& seen) {
    return symptom_of(mismatch, seen.questions,
                      seen.reply.breakdown ? seen.reply.breakdown->cause : Remark());
}

std::optional<Observation> narrowed_to(const Symptom& symptom, const Observation& seen) {
    for (const Mismatch& mismatch : seen.mismatches) {
        if (symptom.covers(symptom_of(mismatch, seen)))
            return Observation{seen.questions, seen.reply, {mismatch}, seen.index};
    }
    return std::nullopt;
}

}  // namespace fuzz2048
