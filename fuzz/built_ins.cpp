#include <algorithm>
#include <cstdlib>
#include <thread>

#include "board/text.h"
#include "fuzz/target.h"
#include "harness/compare/cross_check.h"
#include "harness/compare/symptom.h"
#include "harness/generate/codec.h"

namespace fuzz2048 {
namespace {

/// The invariants of whole functions cost ten runs or more, so only some inputs get them.
constexpr std::uint64_t kLawsEvery = 32;

std::string_view plant() {
    static const char* const name = std::getenv("FUZZ2048_PLANT");
    return name == nullptr ? "" : name;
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

void check_case(const Case& questions, const Domain& domain) {
    static const Subjects subjects = built_in_subjects(plant());
    const Question& last = questions.back();
    if (is_canary(plant()) && !domain.searches()) trip_canary(plant(), last.board);
    FailedRuns found = cross_check(subjects, questions);
    if (found.empty() && last.board.size() <= 6 && hash_of(last.board) % kLawsEvery == 0) {
        found = cross_check_laws(subjects, last);
    }
    for (const auto& [subject, failure] : found) {
        report(subject->name() + ": " + symptom_of(failure.mismatch(), failure).spelt(),
               encode(questions, domain), write_case(failure.questions));
    }
}

}  // namespace

void check_built_ins(std::string_view bytes, const Domain& domain) {
    static const bool is_one_case = std::getenv("FUZZ2048_ONE_CASE") != nullptr;
    vary(decode(bytes, domain), domain, is_one_case ? 1 : cases_an_input(domain),
         [&](const Case& questions) { check_case(questions, domain); });
}

}  // namespace fuzz2048
