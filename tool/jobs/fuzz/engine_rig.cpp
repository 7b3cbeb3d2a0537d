#include "tool/jobs/fuzz/engine_rig.h"

#include <algorithm>

#include "board/helpers/shell.h"

namespace fuzz2048 {
namespace {

Profile profile_of(const EngineSource& source) {
    Words words;
    if (!source.adapter.empty()) words.push_back(as_operand(source.adapter));
    const bool has_usual_limit = source.seconds_a_move == EngineSource{}.seconds_a_move;
    for (const auto& [flag, value] : std::initializer_list<std::pair<const char*, std::string>>{
             {"--engine-cmd", source.command},
             {"--gym", source.gym.entry},
             {"--actions", source.gym.actions},
             {"--encoding", source.gym.encoding},
             {"--reward", source.gym.reward},
             {"--submission", source.submission.name},
             {"--time-limit", has_usual_limit ? "" : fmt::format("{}", source.seconds_a_move)}}) {
        if (!value.empty()) words.insert(words.end(), {flag, value});
    }
    if (source.trusts_adapter) words.emplace_back("--trust-adapter");
    if (!source.confines && !source.submission.name.empty()) words.emplace_back("--no-sandbox");
    if (!source.extras.empty()) words.emplace_back("--");
    words.insert(words.end(), source.extras.begin(), source.extras.end());
    return {.origin = Origin::Engine, .name = source.name(), .arguments = std::move(words)};
}

}  // namespace

EngineRig::EngineRig(const EngineSource& source)
    : source(source),
      profile(profile_of(source)),
      build(build_engine(source, scratch)),
      engine(source.name(), build.serve, source.seconds_a_move, source.command.empty()) {
    if (source.trusts_adapter) engine.trust_adapter();
}

bool EngineRig::only_merges(const Finding& finding) {
    if (finding.moment) return false;
    Board board(finding.question().board.shape());
    board.cells().front() = 2;
    engine.ask_afresh({{board, Direction::Left}});
    return engine.has_called("merge");
}

LineCountsByFile EngineRig::line_counts() {
    engine.flush_coverage();
    return build.meter->read();
}

/// A student's process could name any file, so only those of the submission are read.
Coverage EngineRig::coverage_by(const LineCountsByFile& counts) const {
    const Path root = build.stage.empty() ? std::filesystem::current_path() : build.stage;
    Coverage coverage;
    for (const auto& [path, lines] : counts) {
        const bool is_inside = lies_in(path, root);
        if (!is_regular_file(path) || (!is_inside && source.is_confined())) continue;
        const bool is_staged_adapter = path.stem() == "fuzz2048_adapter";
        const Path name = is_staged_adapter ? source.adapter
                          : is_inside       ? proximate(path, root)
                                            : path;
        if (CoveredFile file = covered_file(name, path, lines); file.lines() > 0)
            coverage.push_back(std::move(file));
    }
    return coverage;
}

Remark EngineRig::account_for(const Rules& rules, Outcome& outcome) const {
    outcome.warnings.insert(outcome.warnings.end(), build.warnings.begin(), build.warnings.end());
    for (const Remark& remark : engine.warnings()) {
        const Remarks& values = remark.values();
        if (remark.key() == "convention.reward" && values.size() == 4) {
            outcome.add_convention(
                Remark(remark.key(), values[0], Remark("word." + values[1].text()), values[2]),
                values[3]);
        } else if (remark.key().starts_with("warning.")) {
            outcome.warnings.push_back(remark);
        }
    }
    outcome.notes.insert(outcome.notes.end(), build.notes.begin(), build.notes.end());
    const auto is_refused = [](const Finding& finding) {
        return shows_refusal(finding.cause.summary.flattened() + finding.cause.trace);
    };
    if (build.serve.sandbox &&
        std::any_of(outcome.findings.begin(), outcome.findings.end(), is_refused))
        outcome.notes.emplace_back("note.refused");
    return outcome.set_checked(engine.reported(), rules);
}

}  // namespace fuzz2048
