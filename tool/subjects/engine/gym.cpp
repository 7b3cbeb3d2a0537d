#include "tool/subjects/engine/gym.h"

#include "board/helpers/error.h"
#include "board/text.h"
#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {

EngineBuild survey_gym(const GymSource& gym, double seconds_a_move) {
    // The survey's last line is "@reading SHAPE JSON", and the runner that serves takes that JSON.
    constexpr std::string_view kReadingMark = "@reading ";
    const Command runner{{toolchain_for(language_named("python")).tool, "-B",
                          support_file("runners/gym_engine.py"), gym.entry},
                         {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "MPLBACKEND=Agg"}};
    Command survey = runner;
    survey.words.insert(survey.words.end(),
                        {gym.actions, gym.encoding, gym.reward, std::to_string(seconds_a_move)});
    const ToolRun run = run_tool(survey, 60);
    if (interrupted()) throw Error(Remark("error.interrupted"));

    EngineBuild build{runner};
    for (std::string_view line : lines_of(run.output)) {
        if (line.starts_with(kRemarkMark)) {
            const Remark remark = read_remark(line.substr(kRemarkMark.size()));
            if (remark.key().starts_with("error.")) throw Error(remark);
            (remark.key().starts_with("warning.") ? build.warnings : build.notes).push_back(remark);
        } else if (line.starts_with(kReadingMark)) {
            line.remove_prefix(kReadingMark.size());
            build.only_shape = shape_in(line.substr(0, line.find(' ')));
            build.serve.words.emplace_back(line.substr(line.find(' ') + 1));
        }
    }
    if (!run.status) throw Error(Remark("error.gym-hangs", gym.entry));
    if (!build.only_shape)
        throw Error(Remark("error.gym-fails", gym.entry, trimmed(last_lines(run.output, 8))));
    return build;
}

}  // namespace fuzz2048
