// One test for each implementation. It ends at the first property that fails, so that one slip
// gives one report.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "property_tests/findings.h"

namespace fuzz2048 {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks it up by this name.
void PrintTo(const Implementation& implementation, std::ostream* out) {
    *out << implementation.name;
}

namespace {

class Implementations : public testing::TestWithParam<Implementation> {};

TEST_P(Implementations, KeepsEveryProperty) {
    Tested tested(GetParam());
    const CrashReporter crash_reporter(tested);
    for (const Property& property : properties()) {
        // RapidCheck's last failing run is the one that it has shrunk.
        Case asked_at_failure;
        const auto check = [&] {
            try {
                property.check(tested);
            } catch (const rc::detail::CaseResult& result) {
                if (result.type == rc::detail::CaseResult::Type::Failure)
                    asked_at_failure = tested.latest();
                throw;
            }
        };
        rc::detail::TestParams settings = rc::detail::configuration().testParams;
        if (!property.is_random) settings.maxSuccess = 1;
        const rc::detail::TestResult result = rc::detail::checkTestable(
            check, rc::detail::TestMetadata{property.claim, property.claim}, settings);
        if (result.is<rc::detail::SuccessResult>()) continue;
        const std::string report = report_of_failure(tested, asked_at_failure);
        closing_reports() += report;
        if (report.empty()) rc::detail::printResultMessage(result, std::cout);
        FAIL() << "It is not true that " << GetParam().name << ' ' << property.claim << '.';
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Implementations,
                         testing::ValuesIn(implementations().begin(), implementations().end()),
                         [](const auto& info) {
                             return replaced(std::string(info.param.name), "-", "_");
                         });

}  // namespace
}  // namespace fuzz2048
