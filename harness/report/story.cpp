#include "harness/report/story.h"

#include <algorithm>
#include <set>

#include "board/helpers/shell.h"
#include "board/text.h"
#include "harness/diagnose/broken_rule.h"

namespace fuzz2048 {
namespace {

Remark list_of(std::string_view key, const Words& words) {
    Remarks items;
    for (const std::string& word : words) items.push_back(Remark::quote(word));
    return {key, std::move(items)};
}

Words faults_in(const Diagnosis& diagnosis) {
    Words ids = diagnosis.alternatives;
    ids.insert(ids.begin(), diagnosis.fault);
    return ids;
}

Remark likely_fault(const Diagnosis& diagnosis) {
    const Remark faults = list_of("list.or", faults_in(diagnosis));
    if (diagnosis.directions.empty()) return Remark("story.fault", faults);
    if (diagnosis.directions.size() == kDirections.size())
        return Remark("story.fault-everywhere", faults);
    return Remark("story.fault-moving", faults, list_of_words(diagnosis.directions));
}

/// An engine's sightings only list lines, and tell nothing that its finding does not.
bool was_watched(const Finding& finding) {
    return !finding.diagnosis.seen.empty() && finding.subject.origin == Origin::Program;
}

Remark name_of_sighting(const Sighting& sighting) {
    return Remark("kind." + std::string(name_of(sighting.what)));
}

Remark name_of_cause(const Finding& finding) {
    const Diagnosis& diagnosis = finding.diagnosis;
    if (diagnosis.fault.empty() && was_watched(finding) && finding.kind() != Kind::TimeLimit)
        return name_of_sighting(diagnosis.seen.front());
    if (diagnosis.fault.empty()) return word_for(finding.kind());
    const Remark faults = list_of("list.or", faults_in(diagnosis));
    const bool in_some =
        !diagnosis.directions.empty() && diagnosis.directions.size() < kDirections.size();
    return in_some ? Remark("list.brackets", faults, list_of_words(diagnosis.directions)) : faults;
}

/// "wrong-move in push(): merges the wrong pair"
Remark short_cause(const Remark& name, const std::string& function, const Remark& rule) {
    const Remark place = function.empty() ? name : Remark("table.in", name, function);
    return rule.empty() ? place : Remark("list.colon", place, mistake_in(rule));
}

/// It is empty where the lines lie in several functions and no write singles one out, as in a
/// search.
std::string function_singled_out_by(const Sighting& sighting) {
    if (sighting.what == Departure::WrongInput || sighting.what > Departure::NotRestored) return "";
    const std::string function = sighting.function();
    const auto is_in_it = [&](const SourceLine& line) { return line.function == function; };
    const auto is_there = [&](const Write& write) { return write.line == sighting.line; };
    const bool is_singled_out =
        sighting.what != Departure::WrongMove ||
        std::any_of(sighting.writes.begin(), sighting.writes.end(), is_there) ||
        std::all_of(sighting.listing.lines.begin(), sighting.listing.lines.end(), is_in_it);
    return is_singled_out ? function : "";
}

Remark short_cause(const Finding& finding) {
    const std::vector<Sighting>& seen = finding.diagnosis.seen;
    if (!was_watched(finding))
        return short_cause(name_of_cause(finding), "",
                           finding.kind() == Kind::WrongBoard ? finding.rule : Remark());
    Remarks causes;
    for (const Sighting& one : seen) {
        const Remark name = causes.empty() ? name_of_cause(finding) : name_of_sighting(one);
        causes.push_back(short_cause(name, function_singled_out_by(one), one.rule));
    }
    return {"list.semicolons", std::move(causes)};
}

}  // namespace

Remark headline(const Finding& finding) {
    const std::string& who = finding.subject.name;
    const Remark& cause = finding.cause.summary;
    switch (finding.kind()) {
        case Kind::WrongAnswer:
            return Remark(
                finding.subject.origin == Origin::Program ? "headline.prints" : "headline.gives",
                who, finding.text.actual, finding.text.expected);
        case Kind::WrongBoard: {
            const Remark way = word_for(finding.question().direction());
            return finding.questions.size() == 1 || finding.moment
                       ? Remark("headline.moves", who, way)
                       : Remark("headline.moves-later", who, way, finding.mismatch.question + 1,
                                finding.questions.size());
        }
        case Kind::RuntimeError:
            return Remark("headline.runtime-error", who, cause);
        case Kind::UndefinedBehaviour:
            return Remark("headline.undefined", who, cause);
        case Kind::MemoryLimit:
            return Remark("headline.memory", who, cause);
        default:
            return Remark("headline.other", who, cause);
    }
}

Remarks diagnosis_lines(const Finding& finding) {
    const Diagnosis& diagnosis = finding.diagnosis;
    Remarks lines;
    if (!finding.rule.empty() && !was_watched(finding))
        lines.emplace_back("story.rule", finding.rule);
    if (!finding.mismatch.invariants.empty())
        lines.emplace_back("story.invariants", list_of("list.commas", finding.mismatch.invariants));
    if (finding.also_moving.any())
        lines.emplace_back("story.also-moving", list_of_words(names_of(finding.also_moving)));
    const bool may_hide_more =
        was_watched(finding) && diagnosis.seen.front().what <= Departure::NotRestored;
    if (may_hide_more && diagnosis.fault.empty() && finding.question().is_search())
        lines.emplace_back("story.check-again");
    if (!diagnosis.unseen.empty()) lines.emplace_back("story.unseen", diagnosis.unseen);
    if (diagnosis.fault.empty()) return lines;

    lines.push_back(likely_fault(diagnosis));
    if (!diagnosis.alternatives.empty()) lines.emplace_back("story.alike");
    for (const std::string& id : faults_in(diagnosis)) {
        const Remark explanation("fault." + id);
        lines.push_back(diagnosis.alternatives.empty() ? explanation
                                                       : Remark("list.colon", id, explanation));
        lines.emplace_back("hint." + id);
    }
    lines.emplace_back("story.evidence", diagnosis.evidence);
    return lines;
}

std::string again_of(const Finding& finding, Locale locale) {
    if (finding.path.empty()) return "";
    Words words{finding.subject.command, "audit"};
    if (finding.subject.origin != Origin::Record)
        words = {words.front(), "repro", as_operand(finding.path)};
    const Words& more = finding.subject.arguments;
    // What follows "--" is for a compiler.
    const auto extras = std::find(more.begin(), more.end(), "--");
    words.insert(words.end(), more.begin(), extras);
    if (locale != Locale::English)
        words.insert(words.end(), {"--lang", std::string(code_of(locale))});
    words.insert(words.end(), extras, more.end());
    return shell_command(words);
}

Remark summary_of(const Outcome& outcome) {
    if (!outcome.errors.empty()) return outcome.errors.front();
    return outcome.findings.empty() ? Remark("headline.pass", outcome.subject)
                                    : headline(outcome.findings.front());
}

Words short_causes(const Outcome& outcome, const Style& style) {
    Words causes;
    for (const Remark& error : outcome.errors) {
        std::string line = first_lines(say(error, style.locale), 1);
        // The row has the name already.
        if (line.starts_with(outcome.subject) && !line.starts_with(outcome.subject + '/'))
            line.erase(0, line.find_first_not_of(": ", outcome.subject.size()));
        causes.emplace_back(trimmed(line));
    }
    for (const Finding& finding : outcome.findings)
        causes.push_back(say(short_cause(finding), style.locale));
    if (causes.empty()) causes.push_back(style.say("table.runs", outcome.runs));
    for (const Remark& warning : outcome.warnings)
        causes.push_back(style.say("table.warning", warning));
    return causes;
}

Remark totals_of(const std::vector<Outcome>& outcomes) {
    std::array<int, 3> counts{};
    int cut_short = 0;
    for (const Outcome& outcome : outcomes) {
        ++counts.at(static_cast<std::size_t>(outcome.verdict()));
        if (outcome.verdict() == Verdict::Pass && outcome.is_cut_short) ++cut_short;
    }
    const Remark totals("table.totals", outcomes.size(), counts[0], counts[1], counts[2]);
    return cut_short == 0 ? totals : Remark("table.cut-short", totals, cut_short);
}

Remark passed_over_in(const std::vector<Outcome>& outcomes) {
    std::set<std::string> names;
    for (const Outcome& outcome : outcomes)
        names.insert(outcome.passed_over.begin(), outcome.passed_over.end());
    return names.empty() ? Remark() : list_of("table.passed-over", {names.begin(), names.end()});
}

Remark effort_of(const Outcome& outcome) {
    if (outcome.seconds == 0) return Remark("story.untimed", outcome.runs, outcome.seed);
    return Remark("story.effort", fmt::format("{:.1f}", outcome.seconds), outcome.runs,
                  outcome.seed);
}

Remark summary_of(const CoveredFile& file) {
    Words runs;
    for (auto first = file.missed.begin(); first != file.missed.end();) {
        const auto next_covered = file.covered.upper_bound(*first);
        const auto end = next_covered == file.covered.end()
                             ? file.missed.end()
                             : file.missed.upper_bound(*next_covered);
        const int last = *std::prev(end);
        runs.push_back(last == *first ? std::to_string(last) : fmt::format("{}-{}", *first, last));
        first = end;
    }
    const Remark lines("coverage.lines", file.covered.size(), file.lines());
    return runs.empty() ? lines : Remark("coverage.missed", lines, joined(runs, ", "));
}

Remark total_of(const Coverage& coverage) {
    std::size_t covered = 0;
    std::size_t lines = 0;
    for (const CoveredFile& file : coverage) {
        covered += file.covered.size();
        lines += file.lines();
    }
    return coverage.empty() ? Remark("coverage.none")
                            : Remark("coverage.total", Remark("coverage.lines", covered, lines));
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> kNames{"pass", "fail", "error"};
    return kNames.at(static_cast<std::size_t>(verdict));
}

Remark word_for(Verdict verdict) {
    return Remark("word." + std::string(name_of(verdict)));
}

}  // namespace fuzz2048
