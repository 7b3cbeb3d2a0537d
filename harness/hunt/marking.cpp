#include "harness/hunt/marking.h"

#include <algorithm>

namespace fuzz2048 {

Marking mark(Examiner& examiner, const std::vector<Case>& boards) {
    // A program that never ends would take minutes to fail on every board.
    constexpr std::size_t kBoardsAtOnce = 8;
    Marking marking{{0, boards.size()}};
    for (std::size_t first = 0; first < boards.size() && !interrupted(); first += kBoardsAtOnce) {
        std::vector<Observation> runs(std::min(kBoardsAtOnce, boards.size() - first));
        const auto keep = [&](const Observation& seen) {
            Observation& run = runs[seen.index - first] = seen;
            // No mark is lost to a kept runtime.
            if (run.failed() && run.reply.reused_process) {
                run.reply = examiner.subject().ask_afresh(run.questions);
                run.mismatches = compare(run.questions, run.reply, examiner.domain());
            }
            return false;
        };
        examiner.find([&](std::size_t index) { return boards[index]; }, first, first + runs.size(),
                      keep, {});
        for (const Observation& run : runs) {
            marking.marks.passed += run.failed() ? 0 : 1;
            if (run.failed() && !marking.first_failure) marking.first_failure = run;
        }
        const std::size_t left = boards.size() - first - runs.size();
        if (left > 0 && std::all_of(runs.begin(), runs.end(), [](const Observation& run) {
                return run.reply.hits_limit();
            })) {
            marking.warning = Remark("warning.marking-stopped", runs.size(), left);
            break;
        }
    }
    return marking;
}

}  // namespace fuzz2048
