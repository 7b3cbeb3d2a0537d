// Fixes RapidCheck's seed, and ends with the command that repeats each failure.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>

#include "property_tests/findings.h"

namespace {

class RepeatCommand : public testing::EmptyTestEventListener {
  public:
    RepeatCommand(std::string program, std::string parameters)
        : program_(std::move(program)), parameters_(std::move(parameters)) {}

    void OnTestStart(const testing::TestInfo&) override { reported_ = fuzz2048::closing_reports(); }

    /// A test that has left a finding has its command there.
    void OnTestEnd(const testing::TestInfo& test) override {
        std::string& reports = fuzz2048::closing_reports();
        if (test.result()->Passed() || reports != reported_) return;
        reports += fmt::format("Again:  RC_PARAMS='{}' {} --gtest_filter={}.{}\n", parameters_,
                               program_, test.test_suite_name(), test.name());
    }

  private:
    std::string program_;
    std::string parameters_;
    std::string reported_;
};

}  // namespace

int main(int count, char** words) {
    const char* given = std::getenv("RC_PARAMS");
    std::string parameters = given != nullptr ? given : "";
    if (fuzz2048::contains(parameters, "reproduce=")) {
        std::cerr << "With reproduce=, the other properties pass without running. Use seed= and "
                     "--gtest_filter.\n";
        return 2;
    }
    if (!fuzz2048::contains(parameters, "seed=")) parameters += " seed=2048";
    if (!fuzz2048::contains(parameters, "max_success=")) parameters += " max_success=500";
    setenv("RC_PARAMS", parameters.c_str(), 1);
    testing::InitGoogleTest(&count, words);
    testing::UnitTest::GetInstance()->listeners().Append(
        new RepeatCommand(words[0], std::string(fuzz2048::trimmed(parameters))));
    const int status = RUN_ALL_TESTS();
    if (status == 0) return 0;
    std::cout << '\n' << fuzz2048::closing_reports() << std::flush;
    // At a usual exit, RapidCheck would add a `reproduce=` setting, which is refused above.
    std::_Exit(status);
}
