/// Something that answers a case: a built-in implementation, a fault model, a program or an engine.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "board/helpers/remark.h"
#include "harness/run/kind.h"
#include "oracle/answers.h"

namespace fuzz2048 {

/// Why a run gave no answer.
struct Breakdown {
    Kind kind;
    Remark cause = {};
    std::string trace = {};   ///< from its standard error
    std::string output = {};  ///< what it printed, where that could not be read
};

/// All that came back from one run.
struct Reply {
    /// One for each question, or for those before a breakdown.
    std::vector<Answer> answers = {};
    std::optional<Breakdown> breakdown = std::nullopt;
    bool reused_process = false;        ///< that had answered other cases before
    std::string cluttered_output = {};  ///< its end, if it held other lines besides the answers

    bool ends_in(Kind kind) const { return breakdown && breakdown->kind == kind; }
    bool hits_limit() const { return breakdown && is_limit(breakdown->kind); }
    /// Whether both have the same answers, and the same kind of breakdown or none.
    bool is_like(const Reply& other) const {
        const bool ends_alike = breakdown ? other.ends_in(breakdown->kind) : !other.breakdown;
        return ends_alike && answers == other.answers;
    }
};

class Subject {
  public:
    Subject() = default;
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    virtual ~Subject() = default;

    virtual std::string name() const = 0;

    /// May use a process that is already running. Safe from any thread.
    virtual Reply ask(const Case& questions) { return ask_afresh(questions); }
    virtual Reply ask_afresh(const Case& questions) = 0;
    /// `ask`, free to use the memory of an earlier reply.
    virtual void ask_into(Reply& reply, const Case& questions) { reply = ask(questions); }

    /// Whether it meets one case after another in real use too, as an engine does. What goes wrong
    /// in a process that is used again is then its own failure.
    virtual bool keeps_state() const { return false; }

    /// Whether a run costs about a millisecond, rather than tens. Sets the effort spent on it.
    virtual bool is_quick() const { return true; }
    virtual int max_moves() const { return kMostPlainMoves; }
    /// What its searches are held to.
    virtual SearchFunction oracle() const { return fast::search; }
};

/// A subject whose replies come from a function.
class FunctionSubject final : public Subject {
  public:
    using Function = std::function<Reply(const Case&)>;

    FunctionSubject(std::string name, Function function, bool is_quick = true)
        : name_(std::move(name)), function_(std::move(function)), is_quick_(is_quick) {}

    std::string name() const override { return name_; }
    Reply ask_afresh(const Case& questions) override { return function_(questions); }
    bool is_quick() const override { return is_quick_; }

  private:
    std::string name_;
    Function function_;
    bool is_quick_;
};

/// Something that keeps its own board, and is played in whole games. Each reply holds one answer,
/// or a breakdown. After a breakdown all state is lost, and the next game is a first one again.
class Playable {
  public:
    Playable() = default;
    Playable(const Playable&) = delete;
    Playable& operator=(const Playable&) = delete;
    virtual ~Playable() = default;

    /// For the dice of the next game, if it takes a seed.
    virtual void seed(std::uint32_t) {}
    virtual bool takes_seed() const { return false; }
    /// Whether a move costs microseconds, rather than milliseconds. Sets the effort spent on it.
    virtual bool is_quick() const { return true; }
    virtual Reply start(Shape shape) = 0;
    virtual Reply play(Direction direction) = 0;
    /// Loses all state, as a new process does.
    virtual void restart() {}
};

}  // namespace fuzz2048
