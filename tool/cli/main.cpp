#include <algorithm>
#include <csignal>

#include "tool/cli/console.h"
#include "tool/cli/verb.h"

namespace fuzz2048 {
namespace {

/// An error goes to the reports too, so that no stale one stands for this run.
void report_error(Reporter& reporter, const Verb* verb, const std::exception& error) {
    try {
        if (dynamic_cast<const console::OutputError*>(&error) == nullptr) {
            reporter.add({.subject = verb != nullptr ? verb->name : "",
                          .errors = {remark_of(error)},
                          .error_kind = kind_of(error)});
            reporter.finish();
            return;
        }
    } catch (const std::exception&) {
        // The message below is all that can still be done.
    }
    console::end_progress();
    console::tell("fuzz2048: " + say(remark_of(error)));
}

int run(std::span<const char* const> words) {
    const auto end = std::find(words.begin(), words.end(), std::string_view("--"));
    Reporter reporter(std::find(words.begin(), end, std::string_view("--json")) != end);
    Verbs verbs;
    for (VerbMaker make : {kCheckVerb, kServeVerb, kFuzzVerb, kAuditVerb, kReproVerb, kSweepVerb,
                           kMergeVerb, kSolveVerb, kGenVerb, kFaultsVerb})
        verbs.push_back(make(reporter));
    Verb* verb = nullptr;
    try {
        verb = parse(words, verbs);
        if (verb == nullptr) return 0;
        reporter.check_flags();
        verb->run();
        return reporter.finish();
    } catch (const std::exception& error) {
        report_error(reporter, verb, error);
        return static_cast<int>(Verdict::Error);
    }
}

}  // namespace
}  // namespace fuzz2048

int main(int count, char** words) {
    // A closed pipe or a file size limit is then a failed write, with a message.
    for (int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    return fuzz2048::run({words, words + count});
}
