/// Something that answers a case: a built-in implementation, a fault model, a program or an engine.
#pragma once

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
    bool is_like(const Reply& other) const { return answers == other.answers && ends_like(other); }
    bool ends_like(const Reply& other) const {
        return breakdown ? other.ends_in(breakdown->kind) : !other.breakdown;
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

}  // namespace fuzz2048
