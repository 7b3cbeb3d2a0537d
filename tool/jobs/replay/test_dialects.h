/// The text of a regression test in each framework. What stands in braces, as in {cells}, is a
/// blank.
#pragma once

#include <array>
#include <string_view>

namespace fuzz2048 {

/// The statements of a test in one language. Each move leaves its board in `cells`.
struct Dialect {
    std::string_view brackets;
    std::string_view head, tail, indent;
    std::string_view repeat, end_of_block;
    std::string_view move, merge, game, unpack;
    std::string_view take_spawns, if_board, expect, field, legal;
    std::array<std::string_view, 2> truth;
};

inline constexpr Dialect kGoogleTest{
    .brackets = "{}",
    .head =
        "// A regression test for {kind}.\n// Link it with the adapter, the engine and "
        "gtest_main.\n"
        "#include <fuzz2048/engine.h>\n#include <gtest/gtest.h>\n\n#include <vector>\n\n"
        "TEST(Regression, Case{id}) {\n    using Cells = std::vector<uint64_t>;\n    Cells "
        "cells;\n    [[maybe_unused]] {type} turn{};\n",
    .tail = "}\n",
    .indent = "    ",
    .repeat = "for (int tries = 0; tries < {tries}; ++tries) {",
    .end_of_block = "}",
    .move =
        "cells = {cells};\nturn = {{rows}, cells.data(), {WAY}, -1, -1, "
        "-1};\nfuzz2048_move(&turn);",
    .merge = "cells = {cells};\nfuzz2048_merge(cells.data(), static_cast<int>(cells.size()));",
    .game =
        "cells.resize({rows} * {columns});\nturn = {{rows}, {columns}, cells.data(), 0, -1, -1, "
        "-1, -1, -1};\n"
        "fuzz2048_seed({seed});\nfuzz2048_new_game(&turn);\n"
        "for (int direction : {WAYS}) {\n    turn = {{rows}, {columns}, cells.data(), direction, "
        "-1, -1, -1, -1, -1};\n    fuzz2048_play(&turn);\n}",
    .unpack = "",
    .take_spawns =
        "const Cells right = {cells};\nCells slid = cells;\nint spawns = 0;\nfor (size_t at = 0; "
        "at < slid.size(); ++at) {\n"
        "    if (right[at] == 0 && (slid[at] == 2 || slid[at] == 4)) slid[at] = 0, ++spawns;\n}",
    .if_board = "if (cells == Cells{cells}) {",
    .expect = "ASSERT_EQ({actual}, {right});",
    .field = "turn.{name}",
    .legal = "turn.legal",
    .truth = {"0", "1"}};

inline constexpr Dialect kUnittest{
    .brackets = "[]",
    .head =
        "\"\"\"A regression test for {kind}.\"\"\"\nimport importlib\nimport sys\nimport "
        "unittest\n\n"
        "sys.path.insert(0, {folder})\nadapter = importlib.import_module({module})\n\n\n"
        "class Regression(unittest.TestCase):\n    def test_{id}(self):\n",
    .tail = "\n\nif __name__ == \"__main__\":\n    unittest.main()\n",
    .indent = "        ",
    .repeat = "for _ in range({tries}):",
    .end_of_block = "",
    .move = "result = adapter.move({board}, {way})",
    .merge =
        "line = {cells}\nresult = adapter.merge(line)\ncells = list(line if result is None else "
        "result)",
    .game =
        "adapter.seed({seed})\nadapter.new_game({rows}, {columns})\nfor direction in {ways}:\n    "
        "result = adapter.play(direction)",
    .unpack =
        "fields = result if hasattr(result, \"keys\") else {\"board\": result}\ncells = [cell for "
        "row in fields[\"board\"] for cell in row]",
    .take_spawns =
        "right = {cells}\nslid = [0 if want == 0 and cell in (2, 4) else cell\n        for cell, "
        "want in zip(cells, right)]\n"
        "spawns = sum(cell != kept for cell, kept in zip(cells, slid))",
    .if_board = "if cells == {cells}:",
    .expect = "self.assertEqual({actual}, {right})",
    .field = "fields[\"{name}\"]",
    .legal = "sorted(map(str, fields[\"legal\"]))",
    .truth = {"False", "True"}};

/// It imports as it runs, so that it works as CommonJS and as a module.
inline constexpr Dialect kNodeTest{
    .brackets = "[]",
    .head =
        "// A regression test for {kind}.\nimport('node:test').then(({test}) => test('case {id}', "
        "async () => {\n"
        "    const assert = await import('node:assert');\n    const {pathToFileURL} = await "
        "import('node:url');\n"
        "    const exported = await import(pathToFileURL({path}));\n    const adapter = {move: "
        "exported.default, ...exported.default, ...exported};\n"
        "    let result, cells;\n",
    .tail = "}));\n",
    .indent = "    ",
    .repeat = "for (let tries = 0; tries < {tries}; tries++) {",
    .end_of_block = "}",
    .move = "result = await adapter.move({board}, {way});",
    .merge = "cells = {cells};\ncells = Array.from(await adapter.merge(cells) || cells);",
    .game =
        "await adapter.seed({seed});\nawait adapter[adapter.new_game ? 'new_game' : "
        "'newGame']({rows}, {columns});\n"
        "for (const direction of {ways}) result = await adapter.play(direction);",
    .unpack =
        "const fields = Array.isArray(result) ? {board: result} : {game_over: result.gameOver, "
        "...result};\n"
        "cells = fields.board.flatMap((row) => Array.from(row));",
    .take_spawns =
        "const right = {cells};\nconst slid = cells.map((cell, at) => right[at] === 0 && (cell == "
        "2 || cell == 4) ? 0 : cell);\n"
        "const spawns = cells.filter((cell, at) => cell !== slid[at]).length;",
    .if_board = "if (String(cells) === String({cells})) {",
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
