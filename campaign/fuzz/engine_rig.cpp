#include "campaign/fuzz/engine_rig.h"

#include "base/shell.h"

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
    if (!source.extras.empty()) words.emplace_back("--");
    words.insert(words.end(), source.extras.begin(), source.extras.end());
    return {.origin = Origin::Engine, .name = source.name(), .arguments = std::move(words)};
}

}  // namespace

EngineRig::EngineRig(const EngineSource& source)
    : profile(profile_of(source)),
      build(build_engine(source, scratch)),
      engine(source.name(), build.serve, source.seconds_a_move) {}

Remark EngineRig::account_for(const Rules& rules, Outcome& outcome) const {
    for (Remark& warning : engine.warnings()) outcome.warnings.push_back(std::move(warning));
    outcome.notes.insert(outcome.notes.end(), build.notes.begin(), build.notes.end());
    return outcome.set_checked(engine.reported(), rules);
}

}  // namespace fuzz2048
