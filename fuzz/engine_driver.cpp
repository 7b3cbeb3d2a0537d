// The library that an engine's adapter is linked with. It is not instrumented, so that only the
// engine's own coverage guides the search. With FUZZ2048_SERVE it speaks the line protocol instead.
#include <fcntl.h>
#include <fuzz2048/engine.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "board/text.h"
#include "fuzz/target.h"
#include "harness/compare/symptom.h"
#include "harness/generate/codec.h"
#include "os/files.h"
#include "subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

constexpr int kMovesRemembered = kUsualEngine.max_questions;

/// FUZZ2048_DOMAIN is the least and the largest size, the largest tile, and whether tiles spawn.
const Domain& engine_domain() {
    static const Domain domain = [] {
        Domain read = kUsualEngine;
        if (const char* text = std::getenv("FUZZ2048_DOMAIN")) {
            std::istringstream(text) >> read.min_size >> read.max_size >> read.max_tile >>
                read.rules.spawns;
        }
        return read;
    }();
    return domain;
}

Answer ask_engine(const Question& question) {
    Answer answer{.board = question.board};
    fuzz2048_turn turn{question.board.size(),
                       answer.board.cells().data(),
                       static_cast<int>(question.direction()),
                       -1,
                       -1,
                       -1};
    fuzz2048_move(&turn);
    if (turn.score != -1) answer.score = turn.score;
    if (turn.moved != -1) answer.moved = turn.moved != 0;
    if (turn.game_over != -1) answer.game_over = turn.game_over != 0;
    return answer;
}

[[noreturn]] void serve() {
    const int responses = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    for (std::string line; std::getline(std::cin, line);) {
        if (const auto question = read_request(line)) {
            write_all(responses, write_response(ask_engine(*question)));
        }
    }
    std::_Exit(0);
}

/// A failure may need the state that earlier inputs left, so it is reported with the moves before
/// it.
class Referee {
  public:
    Referee() = default;
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;
    ~Referee() { std::fprintf(stderr, "stat::moves: %zu\n", moves_); }

    void play(Question question) {
        const Question& asked = recent_.at(moves_++ % kMovesRemembered) = std::move(question);
        const auto mismatch = judge_move(asked, ask_engine(asked), engine_domain().rules);
        if (!mismatch) return;
        Case history;
        for (std::size_t at = moves_ - std::min<std::size_t>(moves_, kMovesRemembered); at < moves_;
             ++at) {
            history.push_back(recent_.at(at % kMovesRemembered));
        }
        report(symptom_of(*mismatch, Case{asked}).spelt(), encode(history, engine_domain()),
               write_case({asked}));
    }

  private:
    std::array<Question, kMovesRemembered> recent_;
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
    static Referee referee;
    for (Question& question : decode(bytes_of(data, size), engine_domain())) {
        referee.play(std::move(question));
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    return mutate(data, size, max_size, seed, engine_domain());
}
