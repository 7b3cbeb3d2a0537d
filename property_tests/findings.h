/// Turns the failure of a property into a stored finding, with the report that a campaign gives.
#pragma once

#include "property_tests/tested.h"

namespace fuzz2048 {

/// Looks among `asked` for a wrong answer, the latest first, and shrinks it. Gives its report, or
/// nothing if no answer is wrong when it is asked for again.
std::string report_of_failure(const Tested& tested, const Case& asked);

/// While it lives, a sanitizer's report or a failed assertion leaves a finding of the last
/// question.
class CrashReporter {
  public:
    explicit CrashReporter(const Tested& tested);
    CrashReporter(const CrashReporter&) = delete;
    CrashReporter& operator=(const CrashReporter&) = delete;
    ~CrashReporter();
};

/// What `main` prints after all the tests, so that a report's command comes last.
std::string& closing_reports();

}  // namespace fuzz2048
