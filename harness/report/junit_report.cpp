#include <fmt/format.h>

#include "board/text.h"
#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "harness/report/sentences.h"

namespace fuzz2048 {
namespace {

std::string test_case(const Outcome& outcome, const Style& plain) {
    const std::string report = escaped(text_report(outcome, plain));
    const std::string message =
        escaped(trimmed(first_lines(say(summary_of(outcome), plain.locale), 1)));
    std::string body = fmt::format("<system-out>{}</system-out>", report);
    if (outcome.verdict() == Verdict::Fail) {
        body = fmt::format(R"(<failure type="{}" message="{}">{}</failure>)",
                           name_of(leading_finding(outcome).kind()), message, report);
    } else if (outcome.verdict() == Verdict::Error) {
        body = fmt::format("<error message=\"{}\">{}\n{}</error>", message,
                           escaped(joined(say(outcome.errors, plain.locale), "\n")), report);
    } else if (outcome.is_cut_short) {
        body.insert(0, fmt::format(R"(<skipped message="{}"/>)",
                                   escaped(joined(say(outcome.warnings, plain.locale), "; "))));
    }
    return fmt::format(
        "    <testcase classname=\"fuzz2048\" name=\"{}\" time=\"{:.3f}\">\n      {}\n    "
        "</testcase>\n",
        escaped(outcome.subject), outcome.seconds, body);
}

}  // namespace

bool is_junit_report(std::string_view text) {
    return text.starts_with("<?xml") &&
           contains(first_lines(text, 2), R"(<testsuites name="fuzz2048")");
}

std::string junit_report(const std::vector<Outcome>& outcomes, const Style& style) {
    std::string cases;
    int failures = 0;
    int errors = 0;
    int skipped = 0;
    double seconds = 0;
    for (const Outcome& outcome : outcomes) {
        cases += test_case(outcome, {.locale = style.locale, .is_verbose = style.is_verbose});
        if (outcome.verdict() == Verdict::Fail) ++failures;
        if (outcome.verdict() == Verdict::Error) ++errors;
        if (outcome.verdict() == Verdict::Pass && outcome.is_cut_short) ++skipped;
        seconds += outcome.seconds;
    }
    if (const Remark names = passed_over_in(outcomes); !names.empty())
        cases +=
            fmt::format("    <system-out>{}</system-out>\n", escaped(say(names, style.locale)));
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}  "
        "</testsuite>\n</testsuites>\n",
        fmt::format(
            R"(name="fuzz2048" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")",
            outcomes.size(), failures, errors, skipped, seconds),
        cases);
}

}  // namespace fuzz2048
