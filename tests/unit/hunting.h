/// Hunts with the core alone: no file, process or signal.
#pragma once

#include "harness/hunt/hunt.h"

namespace fuzz2048 {

/// What a hunt through `count` cases of `series` comes to.
inline Outcome hunted(Subject& subject, const Domain& domain, const Examiner::Series& series,
                      std::size_t count, const Plan& plan) {
    Ledger ledger;
    Hunt hunt(subject, domain, plan, ledger);
    for (std::optional<std::size_t> next = 0; next;) next = hunt.search(series, *next, count, {});
    hunt.finish();
    return ledger.outcome();
}

class Scripted final : public Subject {
  public:
    using Script = std::function<Reply(const Case&, bool afresh)>;
    explicit Scripted(Script script, bool keeps_state = false)
        : script_(std::move(script)), keeps_state_(keeps_state) {}

    std::string name() const override { return "scripted"; }
    Reply ask(const Case& questions) override { return script_(questions, false); }
    Reply ask_afresh(const Case& questions) override { return script_(questions, true); }
    bool keeps_state() const override { return keeps_state_; }

  private:
    Script script_;
    bool keeps_state_;
};

inline Reply right_reply(const Case& questions) {
    return {right_answers(questions)};
}

inline Reply broken(Kind kind, std::string_view cause = "") {
    return {.breakdown = Breakdown{kind, Remark::quote(cause)}};
}

}  // namespace fuzz2048
