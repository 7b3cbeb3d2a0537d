#include "harness/hunt/marking.h"

#include <algorithm>

namespace fuzz2048 {
namespace {

/// A program that never ends would take minutes to fail on every board.
constexpr std::size_t kBoardsBeforeGivingUp = 8;

class Marker {
  public:
    Marker(Examiner& examiner, const std::vector<Case>& boards)
        : examiner_(examiner), boards_(boards), marking_{{0, boards.size()}} {}

    Marking run() && {
        const std::size_t first = std::min(kBoardsBeforeGivingUp, boards_.size());
        mark_boards(0, first);
        if (limits_hit_ == first && first < boards_.size()) {
            marking_.warning = Remark("warning.marking-stopped", first, boards_.size() - first);
        } else {
            mark_boards(first, boards_.size());
        }
        return std::move(marking_);
    }

  private:
    void mark_boards(std::size_t first, std::size_t end) {
        std::vector<Observation> runs(end - first);
        const auto keep = [&](const Observation& seen) {
            runs[seen.index - first] = seen;
            return false;
        };
        examiner_.find([&](std::size_t index) { return boards_[index]; }, first, end, keep, {});
        for (Observation& run : runs) {
            if (!interrupted()) count(std::move(run));
        }
    }

    /// No mark is lost to a kept runtime, or to a limit that the program never hits when alone.
    void count(Observation run) {
        const bool is_doubtful =
            run.reply.reused_process || (run.reply.hits_limit() && limits_hit_ == 0);
        if (run.failed() && is_doubtful) {
            run.reply = examiner_.subject().ask_afresh(run.questions);
            run.mismatches = compare(run.questions, run.reply, examiner_.domain());
        }
        limits_hit_ += run.reply.hits_limit() ? 1 : 0;
        marking_.marks.passed += run.failed() ? 0 : 1;
        if (run.failed() && !marking_.first_failure) marking_.first_failure = std::move(run);
    }

    Examiner& examiner_;
    const std::vector<Case>& boards_;
    Marking marking_;
    std::size_t limits_hit_ = 0;
};

}  // namespace

Marking mark(Examiner& examiner, const std::vector<Case>& boards) {
    return Marker(examiner, boards).run();
}

}  // namespace fuzz2048
