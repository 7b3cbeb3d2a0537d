// The library that an engine's adapter is linked with. It is not instrumented, so that only the
// engine's own coverage guides the search. With FUZZ2048_SERVE it speaks the line protocol instead.
#include <cstdio>
#include <cstdlib>

#include "board/text.h"
#include "fuzz/engine_calls.h"
#include "fuzz/target.h"
#include "harness/compare/symptom.h"
#include "harness/generate/codec.h"
#include "tool/os/machine.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

constexpr int kMovesRemembered = kUsualEngine.max_questions;

const Domain& engine_domain() {
    static const Domain domain = [] {
        Domain given = read_domain(setting({"FUZZ2048_DOMAIN"}));
        given.max_questions =
            static_cast<int>(number_in(setting({"FUZZ2048_MOVES"})).value_or(kMovesRemembered));
        return given;
    }();
    return domain;
}

/// A failure may need the state that earlier inputs left, so it is reported with the moves before
/// it.
class Trial {
  public:
    Trial() = default;
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial() { std::fprintf(stderr, "stat::moves: %zu\n", moves_); }

    void play(const Question& asked) {
        recent_.at(moves_++ % kMovesRemembered) = asked;
        ask_engine(asked, answer_);
        for (const Mismatch& mismatch : judge_move(asked, answer_, engine_domain().rules))
            report_with_history(mismatch, asked);
    }

  private:
    void report_with_history(const Mismatch& mismatch, const Question& asked) const {
        Case history;
        for (std::size_t at = moves_ - std::min<std::size_t>(moves_, kMovesRemembered); at < moves_;
             ++at) {
            history.push_back(recent_.at(at % kMovesRemembered));
        }
        report(symptom_of(mismatch, Case{asked}).spelt(), encode(history, engine_domain()),
               write_case({asked}));
    }

    std::array<Question, kMovesRemembered> recent_;
    Answer answer_;
    std::size_t moves_ = 0;
};

}  // namespace
}  // namespace fuzz2048

using namespace fuzz2048;

extern "C" int LLVMFuzzerInitialize(int*, char***) {
    if (std::getenv("FUZZ2048_SERVE") != nullptr) serve();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static Trial trial;
    unfold(bytes_of(data, size), engine_domain(), [](const Question& one) { trial.play(one); });
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    return mutate(data, size, max_size, seed, engine_domain());
}
