// The library that an engine's adapter is linked with. It is not instrumented, so that only the
// engine's own coverage guides the search. With FUZZ2048_SERVE it speaks the line protocol instead.
#include <cstdio>
#include <cstdlib>

#include "board/text.h"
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

class EngineTester {
  public:
    EngineTester() = default;
    EngineTester(const EngineTester&) = delete;
    EngineTester& operator=(const EngineTester&) = delete;
    ~EngineTester() { std::fprintf(stderr, "stat::moves: %zu\n", moves_); }

    void play(std::string_view input) {
        const Domain& domain = engine_domain();
        std::string_view rest = input;
        for (int played = 1; played == 1 || (!rest.empty() && played <= domain.max_questions);
             ++played, ++moves_) {
            take_question(rest, domain, asked_);
            ask_engine(asked_, answer_);
            for (const Mismatch& mismatch : judge_move(asked_, answer_, domain.rules))
                report_with_history(mismatch, input.substr(0, input.size() - rest.size()));
        }
        last_input_ = input;
    }

  private:
    /// A failure may need the state that earlier moves left, so it is reported with those.
    void report_with_history(const Mismatch& mismatch, std::string_view played) const {
        const std::string symptom = symptom_of(mismatch, Case{asked_}).as_text();
        if (has_enough_of(symptom)) return;
        Case history = decode(last_input_, engine_domain());
        const Case own = decode(played, engine_domain());
        history.insert(history.end(), own.begin(), own.end());
        history.erase(history.begin(),
                      history.end() - std::min<int>(std::ssize(history), kMovesRemembered));
        report(symptom, encode(history, engine_domain()), write_case({asked_}));
    }

    std::string last_input_;
    Question asked_;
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
    static EngineTester tester;
    count_input();
    tester.play(bytes_of(data, size));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    return mutate(data, size, max_size, seed, engine_domain());
}
