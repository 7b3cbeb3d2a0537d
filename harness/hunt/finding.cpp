#include "harness/hunt/finding.h"

#include <algorithm>

namespace fuzz2048 {
namespace {

/// Minimal findings must also have the same weight, since two faults would seldom shrink to that.
/// With spawns the weight is a matter of luck, and does not count.
bool differ_only_in_direction(const Finding& one, const Finding& other) {
    return one.symptom().in_any_direction() == other.symptom().in_any_direction() &&
           (!one.minimal || !other.minimal || one.subject.rules.spawns ||
            weight_of(one.questions) == weight_of(other.questions));
}

bool are_alike(const Finding& one, const Finding& other) {
    if (one.subject.name != other.subject.name || one.diagnosis.fault != other.diagnosis.fault)
        return false;
    return !one.diagnosis.fault.empty() || one.symptom() == other.symptom() ||
           differ_only_in_direction(one, other);
}

/// Notes in `kept` that the directions of `dropped` fail alike.
void add_directions_of(Finding& kept, const Finding& dropped) {
    const std::optional<Direction> own = kept.symptom().direction;
    const std::optional<Direction> other = dropped.symptom().direction;
    if (!own || !other || !kept.diagnosis.fault.empty()) return;
    kept.also_moving |= dropped.also_moving;
    kept.also_moving.set(static_cast<std::size_t>(*other)).reset(static_cast<std::size_t>(*own));
}

}  // namespace

/// The symptom leaves out the broken invariant where that is a matter of chance. This is so when
/// earlier moves left state, when tiles spawn, and in a game, whose boards cannot be shrunk.
Symptom Finding::symptom() const {
    if (!moment && questions.size() > 1 && !is_breakdown(kind())) return {kind()};
    if (kind() == Kind::WrongBoard && (moment || subject.rules.spawns))
        return {kind(), "", question().direction()};
    if (moment && kind() == Kind::WrongLegal) return {kind()};
    if (moment && !is_breakdown(kind())) return {kind(), without_numbers(cause.summary)};
    return symptom_of(mismatch, questions, cause.summary);
}

Words Finding::paths_of_screenshots() const {
    const std::string stem = path.substr(0, path.rfind('.'));
    Words paths{stem + "-before.png", stem + "-after.png"};
    paths.resize(path.empty() ? 0 : screenshots.size());
    return paths;
}

Remark list_of_words(const Words& names) {
    Remarks words;
    for (const std::string& name : names) words.emplace_back("word." + replaced(name, " ", "-"));
    return {"list.commas", std::move(words)};
}

bool listed_before(const Finding& one, const Finding& other) {
    const auto order = [](const Finding& finding) {
        return std::tuple(!is_wrong_result(finding.kind()), weight_of(finding.questions),
                          finding.kind());
    };
    return order(one) < order(other);
}

const Finding& Outcome::add(Finding finding) {
    const auto alike = std::find_if(findings.begin(), findings.end(), [&](const Finding& known) {
        return are_alike(known, finding);
    });
    if (alike != findings.end()) {
        if (!listed_before(finding, *alike)) std::swap(finding, *alike);
        add_directions_of(finding, *alike);
        findings.erase(alike);
    }
    const auto place = std::upper_bound(findings.begin(), findings.end(), finding, listed_before);
    return *findings.insert(place, std::move(finding));
}

Remark Outcome::set_checked(const Words& reported, const Rules& rules) {
    checked = reported;
    checked.insert(checked.begin(), "board");
    if (rules.spawns) checked.emplace_back("spawn");
    if (rules.games) checked.emplace_back("start");
    return list_of_words(checked);
}

void Outcome::add_convention(const Remark& advice, const Remark& example) {
    if (!findings.empty()) {
        warnings.emplace_back("warning.convention", advice);
    } else {
        const Remark error("error.convention", subject, advice);
        errors.push_back(example.empty() ? error : Remark("list.lines", error, example));
    }
}

void Outcome::cut_short(Remark warning) {
    is_cut_short = true;
    figures["complete"] = 0;
    warnings.push_back(std::move(warning));
}

}  // namespace fuzz2048
