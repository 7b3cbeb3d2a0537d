/// Regression tests for C and C++.
#pragma once

#include "tool/languages/test_dialect.h"

namespace fuzz2048 {

/// An engine's test has its own `main`, since under the engine's `main` no test would run.
inline constexpr TestDialect kGoogleTest{
    .of_program = R"sh(// A regression test for {kind}. It builds the solution and runs it.
#include <gtest/gtest.h>

#include <cstdlib>

TEST(Regression, Case{id}) {
    EXPECT_EQ(0, std::system("d=$(mktemp -d); trap 'rm -r $d' EXIT; "
        "printf %s '" {input} "' > $d/in; printf %s '" {right} "' > $d/right; "
        "{tool} -O2 -w -DONLINE_JUDGE {sanitizer_flags}" {shell_path} " -o $d/program -lm && "
        "timeout {seconds} $d/program < $d/in > $d/out && "
        "tail -n $(wc -l < $d/right) $d/out | diff -w - $d/right"));
}
)sh",
    .brackets = "{}",
    .indent = "    ",
    .head = R"(// A regression test for {kind}. Link it with the adapter, the engine and gtest.
// If the engine has a main of its own, add -Dmain=engine_main.
{sanitizer_head}#include <fuzz2048/engine.h>
#include <gtest/gtest.h>

#include <vector>

TEST(Regression, Case{id}) {
    using Cells = std::vector<uint64_t>;
    Cells cells;
    [[maybe_unused]] {type} turn{};
)",
    .tail = R"(}

#undef main
int main(int count, char** words) {
    testing::InitGoogleTest(&count, words);
    return RUN_ALL_TESTS();
}
)",
    .repeat = "for (int tries = 0; tries < {tries}; ++tries) {",
    .if_board = "if (cells == Cells{cells}) {",
    .end_of_block = "}",
    .move = R"(cells = {cells};
turn = {{rows}, cells.data(), {WAY}, -1, -1, -1};
fuzz2048_move(&turn);)",
    .merge = R"(cells = {cells};
fuzz2048_merge(cells.data(), static_cast<int>(cells.size()));)",
    .lead_up = R"(cells.resize({rows} * {columns});
turn = {{rows}, {columns}, cells.data(), 0, -1, -1, -1, -1, -1};
const auto play = [&](int direction) {
    turn = {{rows}, {columns}, cells.data(), direction, -1, -1, -1, -1, -1};
    fuzz2048_play(&turn);
};
fuzz2048_seed({seed});
fuzz2048_new_game(&turn);
for (int direction : std::vector<int>{WAYS}) play(direction);)",
    .skip_unless_board = R"(if (cells != Cells{cells})
    GTEST_SKIP() << "the dice no longer lead to the failing board";)",
    .play = "play({WAY});",
    .unpack = "",
    .take_spawns = R"(const Cells right = {cells};
Cells slid = cells;
int spawns = 0;
for (size_t at = 0; at < slid.size(); ++at) {
    if (right[at] == 0 && (slid[at] == 2 || slid[at] == 4)) slid[at] = 0, ++spawns;
})",
    .expect = "ASSERT_EQ({actual}, {right});",
    .field = "turn.{name}",
    .legal = "turn.legal",
    .truth = {"0", "1"},
    // A macro would split it at its commas.
    .right_cells = "(Cells{cells})",
    .right_legal = "{mask}",
    .as_truth = "!!",
    .sanitizer_head =
        R"(// A sanitizer found it, so build all of that with -fsanitize=address,undefined.
extern "C" const char* __ubsan_default_options() { return "halt_on_error=1"; }

)",
    .sanitizer_flags = "-fsanitize=address,undefined -fno-sanitize-recover=all "};

}  // namespace fuzz2048
