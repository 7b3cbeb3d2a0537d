/// Somebody's browser game. It is played with a clock that is wound on, and accused only of what it
/// does again with the real clock and real keys.
#pragma once

#include "tool/jobs/games/fuzz_games.h"
#include "tool/subjects/browser/browser_game.h"

namespace fuzz2048 {

class TestedPage final : public TestedCode {
  public:
    TestedPage(const Source& source, Purpose purpose);

    void search(Job& job) override;
    void replay(Job& job, Replay& replay) override;
    void measure_coverage(Job& job) override;
    /// The lines come with the confirmation of each finding.
    void explain(Job&) override {}
    std::string debug(const Finding& finding, const RunOptions& options) override;

  private:
    /// Surveys the page first. If it cannot be read, the error has a screenshot and the failed
    /// requests.
    void play(Job& job, const std::function<void()>& games);
    void hunt(const Domain& domain, GameHunt hunt, const Job& job, Ledger& ledger);
    /// Gives the findings that stand. The others become errors, or warnings if any stands.
    std::vector<Finding> confirmed(std::vector<Finding> findings, Job& job);

    const Source& source_;
    BrowserGame game_;
};

/// Plays the finding's game with the real clock and real keys, and gives it the screenshots and, if
/// it `lists_lines`, the lines of its last move. Returns why it does not stand, or an empty remark.
Remark confirm_in_real_time(BrowserGame& game, Finding& finding, bool lists_lines);

}  // namespace fuzz2048
