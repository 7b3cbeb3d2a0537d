// Nobody in a class vanishes, and everybody is treated alike.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

class Classes : public CommandLine {
  protected:
    std::map<std::string, Json> rows(int status, const std::string& arguments) const {
        const Ran ran = expect_status(status, "fuzz2048 check $CLASS --json " + arguments);
        std::map<std::string, Json> rows;
        for (std::string_view line : lines_of(ran.out)) {
            const Json row = Json::parse(line);
            rows[row["subject"]] = row;
        }
        return rows;
    }

    const std::string right_python = example("right/solution.py");
};

TEST_F(Classes, WithNoBudgetEveryStudentGetsTheSameBoards_slow) {
    write_file(path("class/a.c"), example("wrong/greedy.c"));
    write_file(path("class/b.c"), example("right/rotate.c"));
    write_file(path("class/c.js"), example("right/solution.js"));
    auto all = rows(1, "class --seed 1 --no-watch");
    EXPECT_EQ(all["class/a.c"]["verdict"], "fail");
    EXPECT_EQ(all["class/b.c"]["runs"], all["class/c.js"]["runs"]);
    EXPECT_EQ(all["class/c.js"]["figures"]["complete"], 1);
}

TEST_F(Classes, ASlowProgramWithNoBudgetGetsTheWholeSuite_slow) {
    write_file(path("slow"), "#!/bin/sh\nsleep 0.17; exec fuzz2048 solve\n");
    const Json json =
        expect_status(0, "fuzz2048 check --cmd 'sh slow' --jobs 1 --time-limit 60 --json").json();
    EXPECT_EQ(json["figures"]["complete"], 1);
    EXPECT_EQ(json["cut_short"], false);
}

TEST_F(Classes, WhatHasNoRowIsListedInEveryReport) {
    write_file(path("class/kim/a.py"), right_python);
    write_file(path("class/lee/a.py"), right_python);
    write_file(path("class/target/a.py"), right_python);
    write_file(path("class/answer.txt"), "16\n");
    EXPECT_EQ(rows(0, "class --runs 3")["class/kim/a.py"]["passed_over"],
              Json::array({"class/answer.txt", "class/target"}));
    const std::string text =
        expect_status(0, "fuzz2048 check $CLASS class --runs 3 --html page.html").out;
    for (const std::string& report : {text, read_file(path("page.html"))})
        EXPECT_THAT(report, HasSubstr("not checked: class/answer.txt, class/target"));
    expect_status(
        0, "python3 -m zipfile -c a.zip class; fuzz2048 check $CLASS a.zip/class/target --runs 3");
}

TEST_F(Classes, AStudentCannotHandInALinkOrAnothersWork) {
    write_file(path("model.py"), right_python);
    write_file(path("class/a.py"), right_python);
    write_file(path("class/b.py"), "import a\n");
    write_file(path("class/c.c"), "#include \"marks.csv\"\nint main() {}\n");
    write_file(path("class/marks.csv"), "text_of_the_marks\n");
    create_symlink(path("model.py"), path("class/d.py"));
    auto all = rows(2, "class --runs 3");
    EXPECT_EQ(all["class/a.py"]["verdict"], "pass");
    EXPECT_THAT(text_of(all["class/b.py"]["message"]),
                HasSubstr("needs a.py, which is not its own"));
    EXPECT_THAT(text_of(all["class/c.c"]["message"]), HasSubstr("needs marks.csv"));
    EXPECT_THAT(text_of(all["class/d.py"]["message"]), HasSubstr("is a link"));
    expect_status(0, "fuzz2048 check class/d.py --runs 3");
}

TEST_F(Classes, FoldersNamedOneByOneMayBeEmptyOrHoldTests) {
    make_folder(path("class/empty"));
    write_file(path("class/kim/src/a.py"), right_python);
    write_file(path("class/kim/tests/test_sample.py"),
               "import subprocess\nprint(subprocess.run(['./a'], stdin=open('in')))\n");
    for (const char* names : {"class", "class/*/"}) {
        auto all = rows(2, fmt::format("{} --runs 3", names));
        EXPECT_EQ(all.size(), 2U);
        EXPECT_EQ(all["class/kim/src/a.py"]["verdict"], "pass");
    }
}

TEST_F(Classes, FilesWithoutAnExtensionOrWithOldLineEndsAreRead_slow) {
    write_file(path("class/kim/hw"), example("right/solution.cpp"));
    EXPECT_EQ(rows(0, "class --runs 3")["class/kim/hw"]["verdict"], "pass");
    write_file(path("a.py"), replaced(example("wrong/far_pair_right.py"), "\n", "\r"));
    const Json seen =
        expect_status(1, "fuzz2048 check a.py --runs 70 --seed 1 --json").finding()["seen"][0];
    EXPECT_THAT(dump(seen["source"]), HasSubstr("right = ["));
}

TEST_F(Classes, Python2IsCalledSo) {
    for (const char* source : {"n = int(raw_input())\nprint(n)\n", "n = input()\nprint n\n"})
        EXPECT_THAT(check(2, "a.py", source).err, HasSubstr("Python 2"));
}

}  // namespace
}  // namespace fuzz2048
