// Fixes RapidCheck's seed, and prints the command that repeats a failure.
#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>

#include "board/text.h"

namespace {

class RepeatCommand : public testing::EmptyTestEventListener {
  public:
    RepeatCommand(std::string program, std::string parameters)
        : program_(std::move(program)), parameters_(std::move(parameters)) {}

    void OnTestEnd(const testing::TestInfo& test) override {
        if (test.result()->Passed()) return;
        std::cout << "Again:  RC_PARAMS='" << parameters_ << "' " << program_
                  << " --gtest_filter=" << test.test_suite_name() << '.' << test.name() << '\n';
    }

  private:
    std::string program_;
    std::string parameters_;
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
    return RUN_ALL_TESTS();
}
