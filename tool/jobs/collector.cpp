#include "tool/jobs/collector.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "tool/store/findings.h"

namespace fuzz2048 {

Collector::Collector(RunOptions given, std::string subject) : options(std::move(given)) {
    outcome() = {std::move(subject), options.seed};
}

void Collector::hold(const Finding& finding) {
    if (!std::exchange(announced_, true)) options.on_failure(finding);
    if (!finding.moment) options.progress(Remark("progress.shrinking", finding.subject.name));
    Finding placed = finding;
    placed.path = path_for(finding, options.own_folder());
    std::error_code ignored;
    if (!std::filesystem::exists(placed.path, ignored)) store(placed);
}

void Collector::keep(Finding finding) {
    std::vector<Finding>& kept = outcome().findings;
    const Path path = source_.value_or(path_for(finding, options.own_folder()));
    finding.path = path;
    if (source_) {
        kept.insert(std::upper_bound(kept.begin(), kept.end(), finding, listed_before), finding);
        return;
    }
    const Finding& stored = outcome().add(std::move(finding));
    // What an interrupted run has to say is less than what an earlier one stored.
    if (!interrupted() || !std::filesystem::exists(stored.path)) store(stored);
}

std::vector<Finding> Collector::earlier_findings() {
    Words damage;
    std::vector<Finding> findings = load_findings(options.own_folder(), damage);
    for (const std::string& line : damage) outcome().notes.emplace_back("note.damaged", line);
    return findings;
}

const Outcome& Collector::verdict() {
    if (outcome().seconds == 0) outcome().seconds = watch_.seconds();
    return outcome();
}

Outcome Collector::finish() {
    if (outcome().errors.empty() && !interrupted()) discard_superseded();
    if (!source_ && !interrupted()) link_findings();
    verdict();
    if (outcome().runs == 0 && outcome().verdict() == Verdict::Pass) {
        outcome().errors.emplace_back(interrupted() ? "error.interrupted"
                                                    : "error.nothing-checked");
    }
    if (interrupted() && outcome().verdict() == Verdict::Pass)
        outcome().cut_short(Remark("warning.interrupted"));
    return std::move(outcome());
}

void Collector::store(const Finding& finding) {
    try {
        std::error_code ignored;
        if (!std::filesystem::exists(finding.path, ignored)) written_.insert(finding.path);
        save(finding);
    } catch (const Error& error) {
        outcome().errors = {Remark("error.not-stored", error.remark())};
        outcome().error_kind = ErrorKind::Machine;
    }
}

/// The `Again:` of any of them then fails until all are mended.
void Collector::link_findings() {
    for (Finding& finding : outcome().findings) {
        const Origin origin = finding.subject.origin;
        if (origin != Origin::Program && origin != Origin::Engine) continue;
        for (const Finding& other : outcome().findings) {
            if (&other != &finding) finding.reported_with.push_back(Path(other.path).filename());
        }
        if (!finding.reported_with.empty()) store(finding);
    }
}

void Collector::discard_superseded() {
    for (const Finding& finding : outcome().findings) written_.erase(finding.path);
    for (Path path : written_) {
        std::error_code ignored;
        for (const char* extension : {".json", ".out", ".in", ".fuzz"})
            remove(path.replace_extension(extension), ignored);
    }
}

}  // namespace fuzz2048
