#include <algorithm>
#include <cstdlib>
#include <thread>

#include "board/text.h"
#include "fuzz/target.h"
#include "harness/compare/cross_check.h"
#include "harness/compare/symptom.h"
#include "harness/generate/codec.h"
#include "tool/os/machine.h"

namespace fuzz2048 {
namespace {

std::string_view plant() {
    static const std::string_view name = setting({"FUZZ2048_PLANT"});
    return name;
}

/// Breaks the target on boards with two 64s, to prove that such failures are caught too.
void trip_canary(std::string_view canary, const Board& board) {
    if (std::count(board.cells().begin(), board.cells().end(), 64) < 2) return;
    if (canary == "crash") std::abort();
    if (canary == "hang") std::this_thread::sleep_for(std::chrono::hours(1));
    if (canary == "overflow") {
        digest_of(std::string(reinterpret_cast<const char*>(board.cells().data()),
                              board.cells().size_bytes() + 1));
    }
}

/// The invariants of whole functions cost ten runs or more, so only some inputs get them.
bool is_held_to_laws(const Question& question) {
    if (question.board.size() > 6 || (question.is_search() && question.moves() > 5)) return false;
    return hash_of(question.board) % (question.is_search() ? 32 : 4) == 0;
}

}  // namespace

Subjects chosen_subjects() {
    const std::vector<std::string_view> names = words_of(setting({"FUZZ2048_IMPL"}));
    return built_in_subjects(plant(), {names.begin(), names.end()});
}

void check_built_ins(std::string_view bytes, const Domain& domain) {
    static const Subjects subjects = chosen_subjects();
    count_input();
    const Case questions = decode(bytes, domain);
    for (const Question& question : questions) {
        if (is_canary(plant()) && !domain.searches()) trip_canary(plant(), question.board);
    }
    FailedRuns found = cross_check(subjects, questions);
    if (found.empty() && is_held_to_laws(questions.back()))
        found = cross_check_laws(subjects, questions.back());
    // The catalogue's models are those of a search of the usual depth.
    const bool has_usual_depth = !domain.searches() || questions.front().moves() == domain.moves;
    for (const auto& [subject, failure] : found) {
        if (!has_usual_depth && subject->name().starts_with("planted ")) continue;
        report(subject->name() + ": " + symptom_of(failure.mismatch(), failure).as_text(), bytes,
               write_case({failure.question()}));
    }
}

}  // namespace fuzz2048
