#include "harness/report/advice.h"

#include "harness/diagnose/broken_rule.h"
#include "harness/report/sentences.h"

namespace fuzz2048 {
namespace {

/// What was seen, and the fault of the catalogue whose explanation would only say that again.
std::string_view fault_that_restates(const std::string& seen) {
    static const std::map<std::string, std::string_view> faults{
        {"merged-run", "merge-twice"},
        {"merged-across", "merge-through-tile"},
        {"wall-pair-first", "far-pair-first"},
        {"not-restored", "board-not-restored"}};
    return faults.contains(seen) ? faults.at(seen) : "";
}

/// The last part of the key of the mistake in a move, or else of what the program was seen to do.
std::string what_was_seen(const Finding& finding, const Sighting* sighting) {
    const Remark rule = sighting != nullptr ? sighting->rule : finding.rule;
    const std::string key =
        rule.empty() && sighting != nullptr ? sighting->summary.key() : mistake_in(rule).key();
    return key.substr(key.find('.') + 1);
}

/// A hint may have a wording of its own for a language.
Remark hint_for(std::string_view fault, const Finding& finding) {
    const std::string key = fmt::format("hint.{}", fault);
    const std::string own = key + '.' + finding.subject.language;
    return Remark(wording_of(own).empty() ? key : own);
}

/// Runtimes give their reasons in English, and in words that a learner has not met.
Remark reason_for(const Cause& cause) {
    const std::vector<std::pair<std::string_view, Words>> reasons{
        {"reason.recursion",
         {"RecursionError", "StackOverflowError", "Maximum call stack", "stack-overflow"}},
        {"reason.index",
         {"IndexError", "OutOfBounds", "out of bounds", "out of range", "out_of_range",
          "buffer-overflow", "buffer-underflow", "cause.container"}},
        {"reason.nothing", {"NullPointer", "null pointer", "NoneType", "of undefined", "of null"}},
        {"reason.input",
         {"EOFError", "NumberFormatException", "InputMismatch", "invalid literal for int"}},
        {"reason.no-element", {"NoSuchElement", "EmptyStack", "KeyError"}},
        {"reason.overflow", {"integer overflow", "with overflow"}},
        {"reason.division", {"ZeroDivision", "by zero", "SIGFPE"}},
        {"reason.name", {"NameError", "UnboundLocalError", "ReferenceError"}},
        {"reason.type", {"TypeError", "AttributeError"}},
        {"reason.memory", {"SEGV", "SIGBUS", "use-after", "double-free"}},
        {"reason.abort", {"SIGABRT", "AssertionError"}}};
    const std::string text = cause.summary.flattened();
    for (const auto& [key, signs] : reasons) {
        if (std::ranges::any_of(signs,
                                [&](const std::string& sign) { return contains(text, sign); }))
            return Remark(key);
    }
    return {};
}

Remark with_directions(const Remark& faults, const Words& directions) {
    if (directions.empty()) return faults;
    return directions.size() == kDirections.size()
               ? Remark("story.everywhere", faults)
               : Remark("story.moving", faults, list_of_words(directions));
}

Remarks advice_on_alike_faults(const Finding& finding) {
    Remarks lines{Remark("story.alike")};
    for (const std::string& id : faults_in(finding.diagnosis))
        lines.emplace_back("story.hint",
                           Remark("list.spaces", Remark("fault." + id), hint_for(id, finding)), id);
    return lines;
}

Remarks what_to_try(const Finding& finding, const Sighting* sighting) {
    const Diagnosis& diagnosis = finding.diagnosis;
    if (!diagnosis.alternatives.empty()) return advice_on_alike_faults(finding);
    const std::string seen = what_was_seen(finding, sighting);
    const std::string_view restating = fault_that_restates(seen);
    const std::string& id =
        diagnosis.fault.empty() && sighting != nullptr ? sighting->fault : diagnosis.fault;
    if (id.empty() && !restating.empty()) return {hint_for(restating, finding)};
    if (id.empty())
        return wording_of("try." + seen).empty() ? Remarks() : Remarks{Remark("try." + seen)};
    Remarks lines;
    if (id != restating) lines.emplace_back("story.likely", Remark("fault." + id));
    // The report of a wrong move names the directions by itself.
    const bool has_move = sighting != nullptr ? !sighting->rule.empty() : !finding.rule.empty();
    lines.emplace_back(
        "story.hint", hint_for(id, finding),
        with_directions(Remark::quote(id), has_move ? Words() : diagnosis.directions));
    return lines;
}

}  // namespace

Blocks advice_on(const Finding& finding, const Sighting* sighting) {
    Blocks blocks;
    if (sighting != nullptr) {
        blocks.emplace_back(block::Complaint{Remark("story.seen", sighting->summary)});
    } else if (!finding.rule.empty()) {
        blocks.emplace_back(block::Complaint{Remark("story.rule", finding.rule)});
    }
    const bool is_crash =
        finding.kind() == Kind::RuntimeError || finding.kind() == Kind::UndefinedBehaviour;
    const Remark reason = is_crash ? reason_for(finding.cause) : Remark();
    if (!reason.empty() && (sighting == nullptr || sighting->what == Departure::Crash))
        blocks.emplace_back(reason);
    for (const Remark& line : what_to_try(finding, sighting)) blocks.emplace_back(line);
    return blocks;
}

Remarks evidence_of(const Diagnosis& diagnosis) {
    if (diagnosis.fault.empty()) return {};
    return {Remark("story.fault",
                   with_directions(list_of("list.or", faults_in(diagnosis)), diagnosis.directions)),
            Remark("story.evidence", diagnosis.evidence)};
}

}  // namespace fuzz2048
