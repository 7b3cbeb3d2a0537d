/// Judges games step by step, whether they are being played or were recorded. Their boards cannot
/// be set again, so it keeps the last steps of each failure, and the shortest game that led to one.
#pragma once

#include <functional>
#include <unordered_map>

#include "harness/compare/conventions.h"
#include "harness/games/dice.h"
#include "harness/games/game_suspects.h"
#include "harness/hunt/finding.h"

namespace fuzz2048 {

class Referee {
  public:
    /// Of each failure, it keeps the first step in a record, or the smallest board in a game.
    Referee(Profile subject, const Domain& domain, Ledger& ledger);

    void start(Shape shape, const Reply& reply, std::optional<std::uint32_t> seed = std::nullopt);
    /// Goes on from a board that is not judged.
    void resume(const Board& board);
    /// `line` is that of a record.
    void step(Direction direction, const Reply& reply, int line = 0);

    /// The last board that was shown; empty if none was.
    const Board& board() const { return board_; }
    /// Whether the game has ended, or has left the boards on which it can be judged.
    bool is_game_over() const { return is_game_over_; }

    struct Figures {
        std::uint64_t games = 0;
        std::uint64_t moves = 0;
        std::uint64_t wrong_steps = 0;
        std::uint64_t wins = 0;  ///< games that made the winning tile
        std::uint64_t spawns = 0;
        Tile largest = 0;
    };
    const Figures& figures() const { return figures_; }

    /// Whether a failure like that one has shown by now.
    bool has_seen(const Finding& finding) const;
    /// Tells the ledger of new failures, so that a kill loses nothing.
    void record_provisional_findings();
    /// `shorten` may put a shorter game in the place of each finding. It gets the shortest that was
    /// played with a seed, if any was.
    void report_steps(const std::function<Finding(Finding, const Finding& shortest)>& shorten = {});
    /// The shortest seeded game that failed like `finding`, or null.
    const Finding* shortest_like(const Finding& finding) const;
    /// The failures that need no more games to be sure of: those like `finding`, and those that no
    /// convention could excuse.
    std::vector<Finding> certain_failures(const Finding& finding) const;
    /// Returns a line for the summary, unless no tile should spawn.
    Remark report_dice();
    /// Reports undeclared conventions, the share of 4s among them. They are errors if nothing else
    /// has failed, and otherwise warnings.
    void report_conventions();
    void report_share_of_fours();

  private:
    /// The failures that have one symptom, and that the same conventions would excuse.
    struct FailureGroup {
        Symptom symptom;
        Conventions::Set excuses;
        Observation last_steps;  ///< of `finding`; none for a start
        Finding finding;
        std::optional<Finding> shortest = std::nullopt;
        int times = 0;
        bool is_recorded = false;
    };

    void end_game();
    void check_spawn_and_status(const Question& question, const Answer& answer);
    void add_wrong_step(const Reply& reply, Mismatch mismatch, Conventions::Set excuses);
    void add_failure(Finding finding, Observation last_steps, Conventions::Set excuses);
    Diagnosis diagnosis_of(const FailureGroup& group) const;
    Remark note_on_starts(const FailureGroup& group) const;
    bool is_excused(const FailureGroup& group) const {
        return (group.excuses & conventions_.followed()).any();
    }
    bool moves_wrongly() const;
    /// The first dice that have this bias, or null.
    const Dice* biased_dice(Remark (Dice::*bias)() const) const;

    Profile subject_;
    Domain domain_;
    Ledger& ledger_;
    Conventions conventions_;
    std::map<std::pair<int, int>, Dice> dice_;  ///< by rows and columns
    GameSuspects suspects_;
    std::vector<FailureGroup> groups_;
    Figures figures_;

    Board board_;
    bool is_game_over_ = true;
    Moment moment_;
    std::optional<Script> script_;
    Observation game_;  ///< its moves so far, or the last of them
    std::vector<Observation> history_;
    std::size_t cells_in_history_ = 0;
    bool is_first_game_ = true;

    /// An engine that uses a seed again throws the same dice again. So in a game that starts like
    /// earlier ones, only the spawns beyond theirs are counted.
    std::unordered_map<std::uint64_t, std::uint64_t> spawns_by_start_;
    std::uint64_t start_hash_ = 0;
    std::uint64_t spawns_in_game_ = 0;
};

}  // namespace fuzz2048
