// Marks a program on the boards that a whole class gets.
#include "harness/hunt/hunt.h"

#include <algorithm>

namespace fuzz2048 {
namespace {

/// A program that never ends would take minutes to fail on every board.
constexpr std::size_t kBoardsBeforeGivingUp = 8;

}  // namespace

MarkedBoards mark(Examiner& examiner, const std::vector<Case>& boards) {
    MarkedBoards marking{{0, boards.size()}};
    std::size_t limits_hit = 0;
    const auto mark_boards = [&](std::size_t first, std::size_t end) {
        for (Observation& run : examiner.observe_each(boards, first, end, {})) {
            if (interrupted()) return;
            // No mark is lost to a kept runtime, or to a limit that the program never hits alone.
            const bool is_doubtful =
                run.reply.reused_process || (run.reply.hits_limit() && limits_hit == 0);
            if (run.failed() && is_doubtful) {
                run.reply = examiner.subject().ask_afresh(run.questions);
                run.mismatches = compare(run.questions, run.reply, examiner.domain());
            }
            if (run.reply.hits_limit()) ++limits_hit;
            if (!run.failed()) ++marking.marks.passed;
            if (run.failed() && !marking.first_failure) marking.first_failure = std::move(run);
        }
    };
    const std::size_t tried = std::min(kBoardsBeforeGivingUp, boards.size());
    mark_boards(0, tried);
    if (limits_hit == tried && tried < boards.size()) {
        marking.warning = Remark("warning.marking-stopped", tried, boards.size() - tried);
    } else {
        mark_boards(tried, boards.size());
    }
    return marking;
}

}  // namespace fuzz2048
