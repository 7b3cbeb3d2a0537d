/// Regression tests for JavaScript.
#pragma once

#include "tool/languages/test_dialect.h"

namespace fuzz2048 {

/// It imports as it runs, so that it works as CommonJS and as a module.
inline constexpr TestDialect kNodeTest{
    .of_program = R"sh(// A regression test for {kind}.
import('node:test').then(({test}) => test('case {id}', async () => {
    const assert = await import('node:assert');
    const {execSync} = await import('node:child_process');
    // The input comes from a file, since a solution may open /dev/stdin.
    const command = "d=$(mktemp -d); trap 'rm -r $d' EXIT; printf %s '" + {input} + "' > $d/in; node " + {shell_path} + ' < $d/in';
    const output = execSync(command, {encoding: 'utf8', timeout: {seconds}000});
    const right = {right}.trim().split(/\s+/);
    assert.deepEqual(output.trim().split(/\s+/).slice(-right.length), right);
}));
)sh",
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
    .move = "result = await adapter.{move}({board}, {way});",
    .merge = R"(cells = {cells};
result = await adapter.{merge}(cells);
if (result instanceof Object) cells = Array.from(Object.values(result).find(Array.isArray) || result);)",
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

}  // namespace fuzz2048
