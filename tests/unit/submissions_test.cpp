#include "tool/read/classes/submissions.h"

#include "tests/support.h"
#include "tests/unit/archives.h"
#include "tool/languages/companions.h"

namespace fuzz2048 {
namespace {

const std::string kHandedIn = "print(input())\n";

class Classroom : public testing::Test {
  protected:
    void lay_out(const std::vector<Packed>& entries) const {
        scratch.empty();
        for (const Packed& entry : entries) {
            if (entry.name.ends_with('/')) {
                make_folder(folder / entry.name);
            } else {
                write_file(folder / entry.name, entry.bytes);
            }
        }
    }

    /// Each row as its name below `path`, with any obstacle, and then what was passed over.
    static Words rows_of(const Path& path) {
        const auto obstacles =
            words_of("none empty no-code unreadable bad encrypted link large many deep");
        Submissions submissions;
        Words rows;
        for (const Submission& row : submissions.find(path)) {
            rows.push_back(row.name.lexically_relative(path));
            EXPECT_TRUE(exists(row.file)) << row.name;
            if (row.obstacle == Obstacle::None) continue;
            rows.back() +=
                fmt::format(" {}({})", obstacles[static_cast<int>(row.obstacle)], row.detail);
        }
        for (const Path& name : submissions.passed_over())
            rows.push_back("-" + name.lexically_relative(path).string());
        return rows;
    }

    /// A folder and its zip must agree.
    Words rows_for(const std::vector<Packed>& entries) const {
        lay_out(entries);
        write_file(zip, packed(entries));
        EXPECT_EQ(rows_of(zip), rows_of(folder));
        return rows_of(folder);
    }

    /// Of the first entry.
    Words companions_in(const std::vector<Packed>& entries) const {
        lay_out(entries);
        const auto paths = companions_of(folder / entries[0].name, *language_of(entries[0].name));
        return {paths.begin(), paths.end()};
    }

    Scratch scratch;
    Path folder = scratch.path() / "class";
    Path zip = scratch.path() / "class.zip";
};

TEST_F(Classroom, APackageBesideAProgramIsItsOwn) {
    EXPECT_THAT(rows_for({{"main.py", "from lib.core import best\n" + kHandedIn},
                          {"lib/__init__.py", ""},
                          {"lib/core.py", kHandedIn}}),
                ElementsAre("main.py", "-lib"));
}

TEST_F(Classroom, OtherWorkInAStudentsFolderIsListed) {
    EXPECT_THAT(rows_for({{"kim/a.py", kHandedIn},
                          {"kim/Final.kt", "fun main() {}"},
                          {"kim/in.txt", "1"},
                          {"park/old/a.py", kHandedIn},
                          {"park/build/a.py", kHandedIn}}),
                ElementsAre("kim/a.py", "park/old/a.py", "-kim/Final.kt", "-park/build"));
}

TEST_F(Classroom, FollowsIncludes) {
    EXPECT_THAT(companions_in({{"main.cpp",
                                "#include \"a.h\"\n// #include \"no.h\"\n#include \"../out.h\"\n"},
                               {"a.h", "#include \"inc/b.h\"\n#include \"a.h\""},
                               {"a.cpp", "int go() {}"},
                               {"inc/b.h"},
                               {"b.c", "int main() {}"},
                               {"no.h"},
                               {"../out.h"}}),
                ElementsAre("a.cpp", "a.h", "inc/b.h"));
}

TEST_F(Classroom, FollowsPythonImports) {
    EXPECT_THAT(
        companions_in(
            {{"main.py", "import sys, a as no\nfrom p import (b,\n c)\nno = 1 # import no\n"},
             {"a.py", "import main"},
             {"no.py"},
             {"p/__init__.py"},
             {"p/b.py", "from .d import go"},
             {"p/c.py", "from . import e"},
             {"p/d.py"},
             {"p/e.py"},
             {"p/no.py"}}),
        ElementsAre("a.py", "p/__init__.py", "p/b.py", "p/c.py", "p/d.py", "p/e.py"));
}

TEST_F(Classroom, FollowsJavaClassesAndJavaScriptModules) {
    EXPECT_THAT(
        companions_in(
            {{"Main.java",
              "import game.*; class Main { Board b; Own o; Other t; Tile u; } class Own {}"},
             {"Board.java", "class Board { Row r; }"},
             {"Row.java", "class Row {}"},
             {"Own.java", "class Own {}"},
             {"game/Tile.java", "class Tile {}"},
             {"Other.java", "class Other { static void main(String[] a) {} }"}}),
        ElementsAre("Board.java", "Row.java", "game/Tile.java"));
    EXPECT_THAT(
        companions_in(
            {{"main.js", "require('fs'); require('./a'); import b from \"./b.mjs\"; f('./no.js')"},
             {"a.js", "require('./c')"},
             {"b.mjs"},
             {"c/index.js"},
             {"fs.js"},
             {"no.js"}}),
        ElementsAre("a.js", "b.mjs", "c/index.js"));
}

TEST_F(Classroom, BoundsCompanions) {
    std::vector<Packed> chain;
    for (int at = 0; at < 100; ++at)
        chain.push_back({fmt::format("m{}.py", at), fmt::format("import m{}", at + 1)});
    EXPECT_EQ(companions_in(chain).size(), kMaxCompanions);
}

TEST_F(Classroom, GivesEveryStudentsFolderARow) {
    EXPECT_THAT(
        rows_for({{"hw/a/main.py", "import core"},
                  {"hw/a/core.py"},
                  {"hw/a/test_main.py", "import main"},
                  {"hw/a/report.pdf"},
                  {"hw/b/main.cpp.txt", "int main() {}"},
                  {"hw/c/hw.zip", packed({{"src/main.c"}})},
                  {"hw/d/"},
                  {"hw/e/a.pdf"},
                  {"hw/e/b.png"},
                  {"hw/f/hw.zip", "broken"},
                  {"hw/g/README.md", kHandedIn},
                  {"hw/g/post.md", kHandedIn},
                  {"hw/h/venv/a.py"},
                  {"hw/i/hw.zip", packed({{"a.c", "A"}}, "a.zip", "zip:encryption=zipcrypt")},
                  {"grades.csv"}}),
        ElementsAre("hw/a/main.py", "hw/b/main.cpp.txt", "hw/c/hw.zip/src/main.c", "hw/d empty()",
                    "hw/e no-code(a.pdf, b.png)", "hw/f/hw.zip bad(Unrecognized archive format)",
                    "hw/g/post.md", "hw/h no-code(venv)", "hw/i/hw.zip encrypted()",
                    "-grades.csv"));
}

TEST_F(Classroom, PassesOverDebris) {
    EXPECT_THAT(rows_for({{"a/main.py"},
                          {"a/setup.py"},
                          {"a/tools/pyvenv.cfg"},
                          {"a/tools/bin/x.py"},
                          {"a/.idea/x.py"},
                          {"b/main.c"},
                          {"b/cmake-build-debug/x.c"},
                          {"b/build/x.c"},
                          {"b/node_modules/x.js"},
                          {"c/pyvenv.cfg"},
                          {"c/bin/x.py"},
                          {"c/main.py"},
                          {"__MACOSX/a/._main.py"},
                          {"earlier/findings/1.in"},
                          {"class.html", "<title>fuzz2048 report</title>"}}),
                ElementsAre("a/main.py", "b/main.c", "c/main.py", "-__MACOSX", "-b/build",
                            "-class.html", "-earlier"));
    create_directory_symlink(folder, folder / "a/loop");
    EXPECT_EQ(rows_of(folder).size(), 7U);
}

TEST_F(Classroom, ReadsAFlatFolder) {
    EXPECT_THAT(rows_for({{"a.cpp"},
                          {"a.pdf"},
                          {"b.txt", kHandedIn},
                          {"c.hwp"},
                          {"d.ipynb", "{}"},
                          {"e.zip", packed({{"e.png"}})},
                          {"input.txt", "1\n2\n"},
                          {"assignment.pdf"}}),
                ElementsAre("a.cpp", "b.txt", "c.hwp no-code(c.hwp)", "d.ipynb no-code(d.ipynb)",
                            "e.zip no-code(e.png)", "-a.pdf", "-assignment.pdf", "-input.txt"));
}

TEST_F(Classroom, KnowsOneStudentByThePlatformsNames) {
    EXPECT_THAT(rows_for({{"A_1_assignsubmission_file/a.pdf"},
                          {"A_1_assignsubmission_onlinetext/onlinetext.html", kHandedIn},
                          {"B_2_assignsubmission_file/b.pdf"},
                          {"B_2_assignsubmission_onlinetext/onlinetext.html", "Sorry"}}),
                ElementsAre("A_1_assignsubmission_onlinetext/onlinetext.html",
                            "B_2_assignsubmission_file no-code(b.pdf, onlinetext.html)",
                            "-A_1_assignsubmission_file", "-B_2_assignsubmission_onlinetext"));
    EXPECT_THAT(
        rows_for({{"kim_LATE_101_901_main.c"}, {"kim_LATE_101_902_a.pdf"}, {"lee_102_903_a.txt"}}),
        ElementsAre("kim_LATE_101_901_main.c", "lee_102_903_a.txt no-code(lee_102_903_a.txt)",
                    "-kim_LATE_101_902_a.pdf"));
    EXPECT_THAT(rows_for({{"HW_kim_attempt_2024.txt"}, {"HW_kim_attempt_2024_main.c"}}),
                ElementsAre("HW_kim_attempt_2024_main.c", "-HW_kim_attempt_2024.txt"));
}

TEST_F(Classroom, LooksIntoSections) {
    EXPECT_THAT(rows_for({{"one/a/a.c"},
                          {"one/b/b.c"},
                          {"one/c/c.pdf"},
                          {"two.zip", packed({{"d/d.c"}, {"e/e.c"}, {"f/"}})}}),
                ElementsAre("one/a/a.c", "one/b/b.c", "one/c no-code(c.pdf)", "two.zip/d/d.c",
                            "two.zip/e/e.c", "two.zip/f empty()"));
}

TEST_F(Classroom, KeepsBothOfTwoThatImportEachOther) {
    EXPECT_THAT(rows_for({{"a.py", "import b"}, {"b.py", "import a"}}),
                ElementsAre("a.py", "b.py"));
}

TEST_F(Classroom, ADamagedHeaderCostsOnlyItsOwnFile) {
    std::string bytes =
        packed({{"a.py", kHandedIn}, {"b.py", kHandedIn}, {"c.py", kHandedIn}}, "a.tar");
    bytes[bytes.find("b.py")] = 'x';
    write_file(scratch.path() / "class.tar", bytes);
    EXPECT_THAT(rows_of(scratch.path() / "class.tar"),
                ElementsAre(StartsWith(". bad("), "a.py", "c.py"));
}

TEST_F(Classroom, OneStudentsExcessCostsNobodyElse) {
    std::string nested = packed({{"a.c"}});
    for (int level = 0; level < 4; ++level) nested = packed({{"n.zip", nested}});
    const std::string huge(17 << 20, ' ');
    write_file(zip,
               packed({{"a/n.zip", nested}, {"b/film.mp4", huge}, {"b/b.c"}, {"c/c.c", huge}}));
    EXPECT_THAT(rows_of(zip),
                ElementsAre("a/n.zip/n.zip/n.zip/n.zip deep(4)", "b/b.c", "c/c.c large(16 MiB)"));
}

TEST_F(Classroom, FindsANameThatLeadsThroughArchives) {
    write_file(zip,
               packed({{"kim/hw.zip", packed({{"main.py", "import core"}, {"core.py", "A"}})}}));
    Submissions submissions;
    const auto rows = submissions.find(zip / "kim/hw.zip/main.py");
    ASSERT_EQ(rows.size(), 1U);
    EXPECT_EQ(rows[0].name, zip / "kim/hw.zip/main.py");
    EXPECT_EQ(read_file(rows[0].file.parent_path() / "core.py"), "A");
    for (const Path& missing : {zip / "kim/no.py", folder / "no.zip", Path("no.xyz")}) {
        EXPECT_EQ(submissions.find(missing).at(0).file, missing);
    }
}

}  // namespace
}  // namespace fuzz2048
