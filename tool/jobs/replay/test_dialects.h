/// The text of a regression test in each framework. What stands in braces, as in {cells}, is a
/// blank.
#pragma once

#include <array>
#include <string_view>

namespace fuzz2048 {

/// The statements of an engine's test. After a move and `unpack`, the board is in `cells`.
struct Dialect {
    std::string_view brackets, indent;
    std::string_view head, tail;
    std::string_view repeat, if_board, end_of_block;
    std::string_view move, merge, lead_up, skip_unless_board, play, unpack;
    std::string_view take_spawns, expect, field, legal;
    std::array<std::string_view, 2> truth;
};

/// It has a `main`, since with the engine's in that place no test would run, and none fail.
inline constexpr Dialect kGoogleTest{
    .brackets = "{}",
    .indent = "    ",
    .head = R"(// A regression test for {kind}. Link it with the adapter, the engine and gtest.
// If the engine has a main of its own, add -Dmain=engine_main.
{sanitizers}#include <fuzz2048/engine.h>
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
    .truth = {"0", "1"}};

constexpr std::string_view kSanitizersInGoogleTest =
    R"(// A sanitizer found it, so build all of that with -fsanitize=address,undefined.
extern "C" const char* __ubsan_default_options() { return "halt_on_error=1"; }

)";

inline constexpr Dialect kUnittest{
    .brackets = "[]",
    .indent = "        ",
    .head = R"("""A regression test for {kind}."""
import importlib
import sys
import unittest

sys.path.insert(0, {folder})
adapter = importlib.import_module({module})


class Regression(unittest.TestCase):
    def test_{id}(self):
)",
    .tail = R"(

if __name__ == "__main__":
    unittest.main()
)",
    .repeat = "for _ in range({tries}):",
    .if_board = "if cells == {cells}:",
    .end_of_block = "",
    .move = "result = adapter.move({board}, {way})",
    .merge = R"(line = {cells}
result = adapter.merge(line)
cells = list(line if result is None else result))",
    .lead_up = R"(adapter.seed({seed})
result = adapter.new_game({rows}, {columns})
for direction in {ways}:
    result = adapter.play(direction))",
    .skip_unless_board = R"(if cells != {cells}:
    self.skipTest("the dice no longer lead to the failing board"))",
    .play = "result = adapter.play({way})",
    .unpack = R"(fields = result if hasattr(result, "keys") else {"board": result}
cells = [cell for row in fields["board"] for cell in row])",
    .take_spawns = R"(right = {cells}
slid = [0 if want == 0 and cell in (2, 4) else cell
        for cell, want in zip(cells, right)]
spawns = sum(cell != kept for cell, kept in zip(cells, slid)))",
    .expect = "self.assertEqual({actual}, {right})",
    .field = R"(fields["{name}"])",
    .legal = R"(sorted(map(str, fields["legal"])))",
    .truth = {"False", "True"}};

/// It imports as it runs, so that it works as CommonJS and as a module.
inline constexpr Dialect kNodeTest{
    .brackets = "[]",
    .indent = "    ",
    .head = R"(// A regression test for {kind}.
import('node:test').then(({test}) => test('case {id}', async (context) => {
    const assert = await import('node:assert');
    const {pathToFileURL} = await import('node:url');
    const exported = await import(pathToFileURL({path}));
    const adapter = {move: exported.default, ...exported.default, ...exported};
    let result, fields, cells;
)",
    .tail = "}));\n",
    .repeat = "for (let tries = 0; tries < {tries}; tries++) {",
    .if_board = "if (String(cells) === String({cells})) {",
    .end_of_block = "}",
    .move = "result = await adapter.move({board}, {way});",
    .merge = R"(cells = {cells};
cells = Array.from(await adapter.merge(cells) || cells);)",
    .lead_up = R"(await adapter.seed({seed});
result = await adapter[adapter.new_game ? 'new_game' : 'newGame']({rows}, {columns});
for (const direction of {ways}) result = await adapter.play(direction);)",
    .skip_unless_board = R"(if (String(cells) !== String({cells}))
    return context.skip('the dice no longer lead to the failing board');)",
    .play = "result = await adapter.play({way});",
    .unpack =
        R"(fields = Array.isArray(result) ? {board: result} : {game_over: result.gameOver, ...result};
cells = fields.board.flatMap((row) => Array.from(row));)",
    .take_spawns = R"(const right = {cells};
const slid = cells.map((cell, at) => right[at] === 0 && (cell == 2 || cell == 4) ? 0 : cell);
const spawns = cells.filter((cell, at) => cell !== slid[at]).length;)",
    .expect = "assert.deepEqual({actual}, {right});",
    .field = "fields.{name}",
    .legal = "[...fields.legal].sort()",
    .truth = {"false", "true"}};

constexpr std::string_view kProgramInGoogleTest =
    R"(// A regression test for {kind}. It builds the solution and runs it.
#include <gtest/gtest.h>

#include <cstdlib>

TEST(Regression, Case{id}) {
    EXPECT_EQ(std::system({command}), 0);
}
)";

constexpr std::string_view kProgramInUnittest = R"("""A regression test for {kind}."""
import subprocess
import sys
import unittest


class Regression(unittest.TestCase):
    def test_{id}(self):
        output = subprocess.check_output(
            [sys.executable, {path}], text=True, timeout={seconds},
            input={input})
        right = {right}.split()
        self.assertEqual(output.split()[-len(right):], right)


if __name__ == "__main__":
    unittest.main()
)";

constexpr std::string_view kProgramInNodeTest = R"(// A regression test for {kind}.
import('node:test').then(({test}) => test('case {id}', async () => {
    const assert = await import('node:assert');
    const {execSync} = await import('node:child_process');
    const output = execSync({command}, {encoding: 'utf8', timeout: {seconds}000});
    const right = {right}.trim().split(/\s+/);
    assert.deepEqual(output.trim().split(/\s+/).slice(-right.length), right);
}));
)";

}  // namespace fuzz2048
