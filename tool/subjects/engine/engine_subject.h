/// A game engine behind the line protocol. Restarted when it dies or hangs.
#pragma once

#include <atomic>
#include <memory>
#include <set>

#include "harness/games/playable.h"
#include "harness/run/reported.h"
#include "tool/subjects/engine/engine_session.h"
#include "tool/subjects/pool.h"

namespace fuzz2048 {

class Engine final : public Subject, public Playable {
  public:
    /// A user's own command gets no seeds, which the line protocol does not have.
    Engine(std::string name, Command command, double seconds_a_move, bool has_our_runner)
        : name_(std::move(name)), command_(std::move(command)), seconds_a_move_(seconds_a_move) {
        if (has_our_runner) seed_ = 0;
    }

    std::string name() const override { return name_; }

    /// From here on, what a mistake of the adapter would explain is the engine's own fault.
    void trust_adapter() { is_adapter_trusted_ = true; }
    bool is_adapter_trusted() const { return is_adapter_trusted_; }

    /// Uses a process that has already made other moves.
    Reply ask(const Case& questions) override;
    Reply ask_afresh(const Case& questions) override;
    bool keeps_state() const override { return true; }

    /// All games are played in one process, until it dies, hangs or is restarted.
    void seed(std::uint32_t seed) override {
        if (seed_) seed_ = seed;
    }
    bool takes_seed() const override { return has_called("seed"); }
    Reply start(Shape shape) override;
    Reply play(Direction direction) override;
    void restart() override;

    /// Whether the runner has called the adapter's `merge` or `seed`.
    bool has_called(const std::string& function) const;
    /// Has the running processes write down their lines, if those are counted.
    void flush_coverage();

    double seconds_to_answer() const { return seconds_to_start_ + seconds_a_move_; }

    Words reported() const { return reported_.names(); }
    bool reports(std::string_view aspect) const;
    Remarks warnings() const;

  private:
    /// Extra seconds for what a process does once. It shrinks to fit what was measured.
    using Allowance = std::atomic<double>;

    /// Starts `session` if it is null.
    Reply converse(std::unique_ptr<EngineSession>& session, const Case& questions);
    Reply converse_in_game(const std::string& request, bool is_move);
    void receive(EngineSession& session, EngineSession::Awaited awaited, Allowance* allowance,
                 Reply& reply);
    void warn(const Remark& warning);

    std::string name_;
    Command command_;
    double seconds_a_move_;
    Allowance seconds_to_start_{30};
    Allowance seconds_to_warm_up_{30};  ///< for the first move in whole games, which may compile
    Reported reported_;
    Pool<EngineSession> sessions_;
    std::unique_ptr<EngineSession> games_;
    bool has_played_ = false;
    bool is_adapter_trusted_ = false;
    Shape shape_;
    std::optional<std::uint32_t> seed_;
    mutable std::mutex mutex_;
    Remarks warnings_;
    std::set<std::string> called_;
};

}  // namespace fuzz2048
