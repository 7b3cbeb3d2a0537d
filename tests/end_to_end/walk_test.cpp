// Types the walk of docs/architecture.md, in an overlay of the project that keeps its build.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

using Walk = WithLibFuzzer;

constexpr std::string_view kOverlay =
    "mount -t overlay -o lowerdir=$SOURCE,upperdir=$PWD/changes,workdir=$PWD/work,userxattr none "
    "$SOURCE";

/// The shell blocks of the section, in order.
Words steps_of_walk() {
    const std::string page = read_file(in_source("docs/architecture.md"));
    Words steps;
    bool is_in_block = false;
    for (std::string_view line :
         lines_of(std::string_view(page).substr(page.find("## Adding things")))) {
        if (is_in_block && !line.starts_with("```")) steps.back().append(line) += '\n';
        if (line.starts_with("```")) is_in_block = line == "```sh";
        if (line == "```sh") steps.emplace_back();
    }
    return steps;
}

TEST_F(Walk, AddsAnImplementationFindsItsSlipAndMendsIt_slow) {
    const std::string mount = fmt::format("mkdir -p changes work; unshare -rm bash -c {}",
                                          shell_word(std::string(kOverlay)));
    if (!equivalent(in_source("build"), Path(FUZZ2048_BUILD)) || run(mount).status != 0)
        GTEST_SKIP() << "this needs the usual build folder, and the right to mount an overlay";
    const auto type = [&](int status, const std::string& step) {
        write_file(path("step"), fmt::format("set -e\n{}\ncd $SOURCE\n{}", kOverlay, step));
        return expect_status(status, "echo bt | unshare -rm bash step").out;
    };
    const Words steps = steps_of_walk();
    ASSERT_EQ(steps.size(), 6U);
    type(0, "rm -rf fuzz2048-out\n" + steps[0]);
    const std::string properties = type(8, steps[1]);
    EXPECT_THAT(
        properties,
        testing::ContainsRegex(
            "FAIL  mine moves .* 65536.*Again:  ./run repro fuzz2048-out/findings/[0-9a-f]+.in\n"));
    EXPECT_THAT(properties, Not(HasSubstr("reproduce=")));
    EXPECT_EQ(properties.find("FAIL  mine"), properties.rfind("FAIL  mine"));
    EXPECT_THAT(type(1, steps[2]),
                testing::ContainsRegex("impls/mine/mine.cpp ran in that move.*uint16_t"));
    EXPECT_THAT(type(1, steps[3]), HasSubstr("FAIL  mine"));
    EXPECT_THAT(type(0, steps[4]), HasSubstr("#0  fuzz2048::mine::move"));
    EXPECT_THAT(type(0, steps[5]), HasSubstr("100% tests passed"));
}

}  // namespace
}  // namespace fuzz2048
