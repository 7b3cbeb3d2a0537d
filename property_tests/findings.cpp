#include "property_tests/findings.h"

#include <rapidcheck.h>

#include <csignal>
#include <iostream>

#include "board/text.h"
#include "harness/hunt/implementation_hunts.h"
#include "harness/report/report.h"
#include "tool/store/findings.h"

// The sanitizers look these up by name. An abort can be caught, and their usual exit cannot.
// ASan remembers less than usual, since most of the tests' time would go into that.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __asan_default_options() {
    return "abort_on_error=1:quarantine_size_mb=4:malloc_context_size=4";
}
extern "C" const char* __ubsan_default_options() {
    return "abort_on_error=1";
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace fuzz2048 {
namespace {

const Tested* under_test = nullptr;

std::uint64_t seed() {
    return rc::detail::configuration().testParams.seed;
}

Profile profile_of(const Tested& tested) {
    const bool is_at_root = equivalent(Path("."), Path(FUZZ2048_SOURCE));
    return {.name = std::string(tested.implementation.name),
            .command = is_at_root ? "./run" : FUZZ2048_SOURCE "/run"};
}

std::string stored_report(Outcome outcome, const Tested& tested) {
    for (Finding& finding : outcome.findings) {
        finding.path = path_for(finding, "fuzz2048-out");
        save(finding);
    }
    outcome.runs = tested.questions_asked();
    outcome.seed = seed();
    return text_report(outcome, {});
}

/// The process is about to end anyway, so this may do what a handler of signals should not.
void report_crash(int signal) {
    std::signal(signal, SIG_DFL);
    if (!under_test->is_answering()) return;
    const Case asked = under_test->latest();
    const Finding finding{
        .subject = profile_of(*under_test),
        .questions = {asked.back()},
        .mismatch = {Kind::RuntimeError},
        .text = {write_case({asked.back()})},
        .cause = {Remark::quote("a sanitizer or an assertion stopped the property tests")}};
    std::cout << closing_reports() << '\n'
              << stored_report({.findings = {finding}}, *under_test) << std::flush;
}

/// A wrong move may need the state that the moves before it left.
Case last_moves_in(const Case& asked) {
    Case moves;
    for (const Question& question : asked) {
        if (!question.is_search()) moves.push_back(question);
        if (std::ssize(moves) > kFuzzedMoves.max_questions) moves.erase(moves.begin());
    }
    return moves;
}

}  // namespace

std::string report_of_failure(const Tested& tested, const Case& asked) {
    const Stopwatch watch;
    Ledger ledger;
    const Profile profile = profile_of(tested);
    ImplementationHunts hunts(built_in_subjects("", {profile.name}),
                              {.subject = profile, .seed = seed()}, ledger);
    const bool fails_alone = std::any_of(asked.rbegin(), asked.rend(),
                                         [&](const Question& one) { return hunts.examine({one}); });
    if (const Case moves = last_moves_in(asked); !fails_alone && !moves.empty())
        hunts.examine(moves);
    hunts.finish();
    Outcome& outcome = ledger.outcome();
    if (outcome.findings.empty()) return "";
    outcome.findings.resize(1);
    outcome.seconds = watch.seconds();
    return stored_report(outcome, tested);
}

CrashReporter::CrashReporter(const Tested& tested) {
    under_test = &tested;
    std::signal(SIGABRT, report_crash);
}

CrashReporter::~CrashReporter() {
    std::signal(SIGABRT, SIG_DFL);
}

std::string& closing_reports() {
    static std::string reports;
    return reports;
}

}  // namespace fuzz2048
