/// Regression tests for Python.
#pragma once

#include "tool/languages/test_dialect.h"

namespace fuzz2048 {

inline constexpr TestDialect kUnittest{
    .of_program = R"("""A regression test for {kind}."""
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
)",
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
    .move = "result = adapter.{move}({board}, {way})",
    .merge = R"(line = {cells}
result = adapter.{merge}(line)
cells = list(result if hasattr(result, "__iter__") else line)
cells = next((part for part in cells if isinstance(part, list)), cells))",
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

}  // namespace fuzz2048
