#include <csignal>
#include <map>

#include "cli/console.h"
#include "cli/verbs.h"

namespace fuzz2048 {
namespace {

int run_verb(const Arguments& arguments) {
    const std::map<std::string_view, void (*)(const Arguments&, Reporter&)> verbs{
        {"check", run_check}, {"fuzz", run_fuzz},   {"repro", run_repro}, {"sweep", run_sweep},
        {"merge", run_merge}, {"solve", run_solve}, {"gen", run_gen},     {"faults", run_faults}};
    style_of(arguments);  // refuses a bad --lang before the work rather than after
    Reporter reporter(arguments);
    verbs.at(arguments.verb)(arguments, reporter);
    return reporter.finish();
}

/// An error goes to the reports too, so that no stale one stands for this run.
void report_error(Arguments arguments, const std::string& message) {
    try {
        arguments.lang.clear();
        if (message.starts_with("cannot write to standard output")) {
            return console::tell("fuzz2048: " + message);
        }
        Reporter(arguments).add(
            {.subject = arguments.verb, .seed = arguments.seed.value_or(0), .error = message});
    } catch (const std::exception&) {
        console::tell("fuzz2048: " + message);
    }
}

}  // namespace
}  // namespace fuzz2048

int main(int count, char** words) {
    using namespace fuzz2048;
    // A closed pipe or a file size limit is then a failed write, with a message.
    for (int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    Arguments arguments;
    try {
        parse(count, words, arguments);
        if (arguments.help.empty()) return run_verb(arguments);
        console::print(arguments.help);
        return 0;
    } catch (const std::exception& error) {
        report_error(arguments, error.what());
        return static_cast<int>(Verdict::Error);
    }
}
