#include <nlohmann/json.hpp>

#include "report/report.h"
#include "report/story.h"

namespace fuzz2048 {

Sentences sentences_of(const Finding& finding) {
    const Cause& cause = finding.cause;
    std::string detail = say(cause.summary);
    for (const std::string& more : {cause.trace, say(cause.note)}) {
        if (!more.empty()) detail += (detail.ends_with('\n') ? "" : "\n") + more;
    }
    return {detail, say(finding.diagnosis.evidence),
            finding.diagnosis.fault.empty() ? say(finding.rule) : "", again_of(finding),
            say(finding.diagnosis.unseen)};
}

std::string json_report(const Outcome& outcome) {
    Json json{{"format", kFormatVersion},
              {"verdict", name_of(outcome.verdict())},
              {"subject", outcome.subject},
              {"runs", outcome.runs},
              {"seed", outcome.seed},
              {"seconds", outcome.seconds},
              {"findings", Json::array()},
              {"warnings", say(outcome.warnings)},
              {"notes", say(outcome.notes)},
              {"tried", joined(say(outcome.tried), "\n  ")},
              {"checked", outcome.checked},
              {"figures", outcome.figures},
              {"cut_short", outcome.is_cut_short},
              {"passed_over", outcome.passed_over}};
    for (const Finding& finding : outcome.findings)
        json["findings"].push_back(to_json(finding, sentences_of(finding)));
    if (!outcome.errors.empty()) json["message"] = joined(say(outcome.errors), "\n");
    return dump(json) + '\n';
}

}  // namespace fuzz2048
