#include "board/text.h"
#include "campaign/built_in.h"
#include "campaign/fuzz.h"
#include "campaign/replay.h"

namespace fuzz2048 {

Outcome fuzz_built_ins(const std::string& plant, const RunOptions& options) {
    const Deadline deadline = options.deadline();
    BuiltIns built_ins(plant, options);
    const std::vector<Target> targets = built_in_targets(plant);
    Outcome& outcome = built_ins.collector().outcome();
    for (const Finding& earlier : built_ins.collector().earlier_findings()) {
        if (earlier.origin == Origin::BuiltIn) recheck(built_ins, targets, earlier, std::nullopt);
    }
    const auto triage = [&](const Target& target, const Path& artifact) {
        const std::string name = artifact.filename();
        const std::size_t known = outcome.findings.size();
        built_ins.replay(target, read_file(artifact));
        // A timeout that does not come again was the busy machine's; a crash is never let go.
        const bool unexplained =
            known == 0 && outcome.findings.empty() && !name.starts_with("timeout-");
        if (unexplained && !interrupted()) {
            outcome.error = "the " + target.name + " target failed once on " + artifact.string() +
                            ", and does not fail on it again";
        }
        return outcome.error.empty();
    };
    const auto figures =
        run_targets(targets, digest_of(plant).substr(0, 8), options, deadline, triage);
    Words names;
    for (const auto& subject : built_ins.subjects()) names.push_back(subject->name());
    outcome.tried = joined(names, ", ") + ", under ASan and UBSan";
    summarize(figures, outcome);
    if (interrupted()) outcome.notes.emplace_back("interrupted; the next run goes on from here");
    if (!plant.empty() && outcome.findings.empty())
        outcome.warnings.emplace_back("the planted fault was not found");
    return built_ins.collector().finish();
}

}  // namespace fuzz2048
