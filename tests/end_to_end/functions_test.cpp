// Code as it stands: one function of a script, TypeScript, and the lines and tests of Java engines.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

constexpr std::string_view kPythonRow = R"(def slide(row, size=4):
    out = []
    for tile in filter(None, row):
        if out and out[-1] == tile:
            out[-1] *= 2
        else:
            out.append(tile)
    return out + [0] * (size - len(out)), 0

def short(row): return [tile for tile in slide(row)[0] if tile]
def whole(board): return [slide(row)[0] for row in board]
def three(board, row, column): pass
def flat(board, direction): return sum(board, [])

input("your move? ")
)";

constexpr std::string_view kScriptRow = R"(function slide(row) {
    const tiles = row.filter(Boolean), out = [];
    while (tiles.length) out.push(tiles[0] === tiles[1] ? tiles.shift() + tiles.shift() : tiles.shift());
    return row.map((_, at) => out[at] || 0);
}
)";

constexpr std::string_view kJavaRow = R"(package game;
public class Row {
    static int[] merge(int[] row) {
        int[] out = new int[row.length];
        int filled = 0;
        for (int tile : row)
            if (tile == 0) continue;
            else if (filled > 0 && out[filled - 1] == tile)
                out[filled - 1] = lib.Twice.of(tile);
            else
                out[filled++] = tile;
        return out;
    }
    Row() {
        super();
        System.out.println("never");
    }
}
)";

class Functions : public CommandLine {
  protected:
    Ran fuzz(int status, const std::string& engine, const std::string& flags = "") const {
        return expect_status(status,
                             fmt::format("fuzz2048 fuzz --runs 60 {} --engine {}", flags, engine));
    }
};

TEST_F(Functions, AFunctionOfOneRowIsReportedAsACall) {
    write_file(path("game.py"), std::string(kPythonRow));
    EXPECT_THAT(
        fuzz(1, "game.py:slide").out,
        AllOf(
            HasSubstr("`slide([2, 0, 2, 4])` gives [8, 0, 0, 0]; the right answer is [4, 4, 0, 0]"),
            HasSubstr("only `slide` was tested"), Not(HasSubstr("moving"))));
    expect_status(1, "fuzz2048 repro fuzz2048-out/findings game.py:slide");
    expect_status(0,
                  "sed -i '$d' game.py; fuzz2048 repro fuzz2048-out/findings game.py:slide "
                  "--as-test > test.py");
    EXPECT_THAT(expect_status(1, "python3 test.py").err, HasSubstr("[8, 0, 0, 0] != [4, 4, 0, 0]"));
    EXPECT_THAT(fuzz(1, "game.py:short").out, HasSubstr("gives a row of another length"));
    EXPECT_THAT(expect_status(1, "fuzz2048 check game.py").out,
                HasSubstr("fuzz --engine game.py:NAME"));
}

TEST_F(Functions, AFunctionOfAnotherShapeIsToldWhatItNeeds) {
    write_file(path("game.py"), std::string(kPythonRow));
    for (const char* name : {"game.py:whole", "game.py:three"})
        EXPECT_THAT(fuzz(2, name).err, HasSubstr("def move(board, direction):"));
    EXPECT_THAT(fuzz(2, "game.py:flat").err, HasSubstr("return a list of its rows"));
    write_file(path("a.js"), std::string(kScriptRow) +
                                 "const right = (row) => slide(row.reverse()).reverse();\n"
                                 "const whole = (board) => board.map((row) => [row[0], row[1]]);");
    EXPECT_THAT(fuzz(2, "a.js:right").err, HasSubstr("slides toward the last cell"));
    EXPECT_THAT(fuzz(2, "a.js:whole").err, HasSubstr("export const move"));
    EXPECT_THAT(fuzz(2, "a.js:missing").err, HasSubstr("no function missing"));
    write_file(path("b.js"), "document.title = '';");
    EXPECT_THAT(fuzz(2, "b.js").err, HasSubstr("--browser"));
}

TEST_F(Functions, AFunctionIsFoundHoweverItIsExported) {
    const std::string slide(kScriptRow);
    const std::map<std::string, std::string> engines{
        {"a.js:slide", slide},
        {"b.js", slide + "const merge = (row) => slide(row);"},
        {"c.mjs:slide", slide + "export const other = 1;"},
        {"d.js:slide", "export default " + slide},
        {"e.cjs", slide + "exports.__esModule = true; exports.default = {merge: slide};"},
        {"f.js", "import slide from './d'; export const merge = slide;"},
        {"g.js", slide + "const move = (one, other) => 0; exports.merge = slide;"}};
    for (const auto& [name, source] : engines) {
        write_file(path(name.substr(0, name.find(':'))), source);
        EXPECT_THAT(fuzz(0, name).out, HasSubstr("was tested, and nothing else")) << name;
    }
}

TEST_F(Functions, TypeScriptKeepsItsLinesThroughAPathAlias) {
    write_file(path("tsconfig.json"),
               R"({"compilerOptions": {"baseUrl": ".", "paths": {"@/*": ["src/*"]}}})");
    write_file(path("src/adapter.ts"),
               "import {slide} from '@/rows';\nexport const merge = slide;");
    const std::string rows = "type Row =\n    number[];\nexport " +
                             replaced(std::string(kScriptRow), "(row)", "(row: Row): Row") +
                             "export function unused() {\n    return 1;\n}\n";
    write_file(path("src/rows.ts"), replaced(rows, "filter(Boolean)", "slice()"));
    EXPECT_THAT(fuzz(1, "src/adapter.ts", "--coverage").out,
                AllOf(HasSubstr("lines of src/rows.ts ran"), ContainsRegex("4 \\| +const tiles"),
                      ContainsRegex("src/rows.ts .*missed: (8-)?9")));
    expect_status(0, "fuzz2048 repro fuzz2048-out/findings src/adapter.ts --as-test > test.js");
    expect_status(1, "node test.js");
    write_file(path("src/rows.ts"), rows);
    expect_status(0, "node test.js");
    write_file(path("src/rows.ts"),
               replaced(rows, "return row", "if (out[0] === 64) throw Error('no'); return row"));
    EXPECT_THAT(fuzz(1, "src/adapter.ts").out, HasSubstr("no, at rows.ts:6"));
}

TEST_F(Functions, ASolutionInTypeScriptIsWatchedOnItsOwnLines_slow) {
    const std::string faulty =
        example("right/solution.js",
                {{"held = tile === held ? 0 : tile;", "held = merged[merged.length - 1];"}});
    write_file(path("a.ts"), "interface Unused {\n    field: number;\n}\n" +
                                 replaced(faulty, "slide(row)", "slide(row: number[]): number[]"));
    EXPECT_THAT(expect_status(1, "fuzz2048 check a.ts --runs 70").out,
                AllOf(HasSubstr("a tile merges only once"),
                      ContainsRegex("12 \\| +if .tile === held. merged[^\n]* merged: ")));
    write_file(path("b.js"), "import fs from 'fs';\n" + replaced(faulty, "require('fs')", "fs"));
    EXPECT_THAT(expect_status(1, "fuzz2048 check b.js --runs 70").out,
                HasSubstr("lines ran in that move"));
}

TEST_F(Functions, AJavaEngineHasLinesCoverageAndATest_slow) {
    write_file(path("game/Row.java"), std::string(kJavaRow));
    write_file(
        path("Twice.java"),
        "package lib; public class Twice { public static int of(int tile) { return 2 * tile; } }");
    expect_status(0, "mkdir jars; javac -d built Twice.java; jar cf jars/twice.jar -C built .");
    const std::string out = fuzz(1, "game/Row.java -- jars", "--coverage").out;
    EXPECT_THAT(out, AllOf(ContainsRegex("9 \\| +out.filled - 1. = lib"), HasSubstr("missed: 16")));
    EXPECT_EQ(out.find("FAIL"), out.rfind("FAIL"));
    expect_status(0,
                  "fuzz2048 repro fuzz2048-out/findings game/Row.java --as-test -- jars > "
                  "RegressionTest.java");
    const std::string junit =
        "export CLASSPATH=built:/usr/share/java/junit4.jar; javac -d built game/Row.java "
        "RegressionTest.java && java org.junit.runner.JUnitCore RegressionTest";
    EXPECT_THAT(expect_status(1, junit).out, HasSubstr("ComparisonFailure"));
    expect_status(0,
                  "sed -i 's/int filled = 0/&, closed = 0/; s/filled > 0/filled > closed/; "
                  "s/out.filled - 1. = lib/out[(closed = filled) - 1] = lib/' game/Row.java; " +
                      junit);
}

}  // namespace
}  // namespace fuzz2048
