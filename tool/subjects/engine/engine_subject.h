/// A game engine behind the line protocol. Restarted when it dies or hangs.
#pragma once

#include <atomic>
#include <memory>

#include "harness/run/reported.h"
#include "harness/run/subject.h"
#include "tool/languages/source.h"
#include "tool/subjects/engine/engine_session.h"
#include "tool/subjects/pool.h"

namespace fuzz2048 {

class Engine final : public Subject, public Playable {
  public:
    /// A user's own command gets no seeds, which the line protocol does not have.
    Engine(const Source& source, Command command) : source_(source), command_(std::move(command)) {
        if (source.command.empty()) seed_ = 0;
    }

    std::string name() const override { return source_.name(); }
    /// If so, what looks like a mistake of the adapter is reported as the engine's fault.
    bool is_adapter_trusted() const { return source_.trusts_adapter; }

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

    /// Whether the runner has called the adapter's `merge` or `seed`, or an "unexported" function.
    bool has_called(const std::string& function) const;
    /// The name of the function that slides one row, once it has been called in place of `move`.
    std::string row_function() const;
    /// Adds the few lines of an adapter, if the user has named a function that may need one.
    Remark with_adapter_advice(const Remark& error) const;
    /// Has the running processes write down their lines, if those are counted.
    void flush_coverage();

    double seconds_to_answer() const { return seconds_to_start_ + seconds_a_move_; }

    Words reported() const { return reported_.names(); }
    bool reports(std::string_view aspect) const;
    /// What its runner has said, each thing once.
    Remarks remarks(RunnerRemark::Sort sort) const;

  private:
    /// Extra seconds for what a process does once. It shrinks to fit what was measured.
    using ExtraSeconds = std::atomic<double>;

    /// Starts `session` if it is null.
    Reply converse(std::unique_ptr<EngineSession>& session, const Case& questions);
    Reply converse_in_game(const std::string& request, bool is_move);
    void receive(EngineSession& session, EngineSession::Awaited awaited, ExtraSeconds* extra,
                 Reply& reply);
    void remember(const RunnerRemark& told);

    const Source& source_;
    Command command_;
    double seconds_a_move_ = source_.time_limit.value_or(kUsualSecondsAMove);
    ExtraSeconds seconds_to_start_{30};
    ExtraSeconds seconds_to_warm_up_{30};  ///< for the first move in whole games, which may compile
    Reported reported_;
    Pool<EngineSession> sessions_;
    std::unique_ptr<EngineSession> games_;
    bool has_played_ = false;
    Shape shape_;
    std::optional<std::uint32_t> seed_;
    mutable std::mutex mutex_;
    std::vector<RunnerRemark> remarks_;
};

}  // namespace fuzz2048
