/// Replays stored findings, board files and libFuzzer inputs, as they are and without shrinking.
#pragma once

#include "tool/jobs/job.h"
#include "tool/jobs/replay/replay_file.h"
#include "tool/read/board_files.h"

namespace fuzz2048 {

Outcome replay(const Source& source, const RunOptions& options,
               const std::vector<ReplayFile>& files);

/// Any move that the board reader admits.
constexpr Domain kAnyMoves{.max_size = kMaxSize, .max_tile = kMaxTile, .max_questions = 100};

/// Counts the cases of a replay, and keeps to `--runs`.
class Replay {
  public:
    Replay(const std::vector<ReplayFile>& files, Job& job) : files(files), job_(job) {}

    /// Runs one case of `file`, if the budget has room for it. Returns whether it failed.
    bool run(const ReplayFile& file, const std::function<bool()>& fails);
    /// Runs each case alone. If none fails, the file's moves are made in a row too, since a fault
    /// may need the state that one leaves for the next. A finding is then also tried in the other
    /// directions that its report named.
    void run_each(const ReplayFile& file, const UserCases& brought,
                  const std::function<bool(const Case&)>& fails);
    /// The same, for the hunt of a program or an engine. `prepare` sees each case first.
    void run_each(
        const ReplayFile& file, const Problem& problem, Hunt& hunt,
        const std::function<void(const Case&)>& prepare = [](const Case&) {});
    void finish();

    const std::vector<ReplayFile>& files;

  private:
    Job& job_;
    std::uint64_t cases_ = 0;
    std::uint64_t made_ = 0;
};

/// Runs the language's debugger on `input`, in our terminal. For a language without one it gives
/// the command to use, and leaves what that needs in the output folder.
std::string start_debugger(const Source& source, const Build& build, const std::string& input,
                           const Breakpoint& stop, const RunOptions& options);

/// A finding as a test in the source's own framework. Throws an Error if its language has none.
std::string regression_test(const Source& source, const Finding& finding);

}  // namespace fuzz2048
