// Wrong programs, as a learner writes them.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

struct Learner {
    std::string title;
    std::string file;
    std::vector<std::pair<std::string, std::string>> edits;
    std::string fault;  ///< empty where no model fits
    std::string directions = "[]";
};

std::vector<Learner> learners() {
    const std::string all = R"(["up","down","left","right"])";
    return {
        {"merges_twice", "wrong/merge_twice.cpp", {}, "merge-twice", all},
        {"pads_the_other_side", "wrong/far_pair_right.py", {}, "far-pair-first", R"(["right"])"},
        {"polls_two", "wrong/PairSkipped.java", {}, "pair-skipped", all},
        {"remembers_boards", "wrong/visited.js", {}, "visited-ignores-depth"},
        {"copies_shallowly", "wrong/shallow_copy.py", {}, "board-not-restored"},
        {"counts_from_one",
         "right/rotate.c",
         {{"search(grid, 0)", "search(grid, 1)"}},
         "one-move-short"},
        {"solves_the_hard_one",
         "right/rotate.c",
         {{"depth == 5", "depth == 7"}},
         "wrong-move-count"},
        {"pastes_left_for_right",
         "right/four_ways.c",
         {{"if (d == 3) right();", "if (d == 3) left();"}},
         "direction-missing",
         R"(["right"])"},
        {"stops_short_of_the_top",
         "right/four_ways.c",
         {{"r >= 0", "r > 0"}},
         "edge-cell-skipped",
         R"(["down"])"},
        {"merges_before_packing",
         "right/three_passes.c",
         {{"i)];\n        pack(line);", "i)];"}},
         "no-merge-across-gap",
         all},
        {"clears_marks_once",
         "right/stepping.c",
         {{"memset(merged, 0, sizeof merged);", ""},
          {"memcpy(map,", "memset(merged, 0, sizeof merged); memcpy(map,"}},
         "flags-never-cleared",
         all},
        {"prunes_greedily", "wrong/greedy.c", {}, ""},
        {"adds_two_for_a_merge",
         "right/four_ways.c",
         {{"a[top++][c] = v * 2", "a[top++][c] = v + 2"}},
         ""},
        {"has_two_faults", "wrong/merge_twice.cpp", {{"depth < 5", "depth < 4"}}, ""},
    };
}

class WrongSolution : public CommandLine, public testing::WithParamInterface<Learner> {
    bool watches() const override { return true; }
};

TEST_P(WrongSolution, IsExposedWithinAHundredRunsAndNamedRightlyOrNotAtAll) {
    const Learner& learner = GetParam();
    const Json finding =
        check(1, Path(learner.file).filename(), example(learner.file, learner.edits), "--runs 100")
            .finding();
    EXPECT_EQ(finding["kind"], "wrong-answer");
    EXPECT_EQ(finding["fault"], learner.fault.empty() ? Json() : Json(learner.fault));
    EXPECT_EQ(dump(finding["directions"]), learner.directions);
    EXPECT_EQ(finding["minimal"], true);
    EXPECT_EQ(finding["seen"].at(0)["what"] == "not-restored",
              learner.fault == "board-not-restored");
    EXPECT_LE(load_finding(path(finding["path"])).question().board.size(), 4);
    EXPECT_EQ(run("fuzz2048 solve " + text_of(finding["path"])).out,
              text_of(finding["expected"]) + '\n');
}

INSTANTIATE_TEST_SUITE_P(Learners, WrongSolution, testing::ValuesIn(learners()),
                         [](const auto& info) {
                             return info.param.title + (info.index == 0 ? "" : "_slow");
                         });

using Checking = CommandLine;

TEST_F(Checking, TheAgainCommandFailsUntilTheProgramIsMended) {
    const Json finding =
        check(1, "it's mine.c", example("right/rotate.c", {{"depth == 5", "depth == 4"}}),
              "--runs 100")
            .finding();
    expect_status(1, finding["again"]);
    EXPECT_EQ(expect_status(1, "fuzz2048 check it* --runs 1 --json").finding()["input"],
              finding["input"])
        << "a saved finding goes first";
    expect_refusal(text_of(finding["again"]) + " --problem boj-12094", "5 moves, not 10");
    write_file(path("it's mine.c"), example("right/rotate.c"));
    expect_status(0, finding["again"]);
}

TEST_F(Checking, GivesTheSameFindingAtAnyNumberOfJobs) {
    const std::string source = example("wrong/greedy.c");
    const Json one = check(1, "a.c", source, "--runs 200 --jobs 1 --out one").json();
    const Json four = check(1, "a.c", source, "--runs 200 --jobs 4 --out four").json();
    EXPECT_EQ(one["runs"], four["runs"]);
    for (const char* field : {"input", "actual", "clue"}) {
        EXPECT_EQ(one["findings"][0][field], four["findings"][0][field]);
    }
}

TEST_F(Checking, ExplainsInKoreanByFlagOrLocale) {
    for (const char* command :
         {"fuzz2048 check $EXAMPLES/wrong/merge_twice.cpp --runs 100 --lang ko",
          "LC_ALL=ko_KR.UTF-8 fuzz2048 faults merge-twice"}) {
        EXPECT_THAT(run(command).out, HasSubstr("합친 뒤에는 쓰는 위치를"));
    }
}

TEST_F(Checking, TriesJustTheBoardsBroughtAndDoubtsTheirAnswers) {
    write_file(path("boards.txt"), "2\r\n2, 2\r\n0, 0\r\n답: 8\r\n");
    const Ran ran = check(0, "a.cpp", example("wrong/merge_twice.cpp"), "--boards boards.txt");
    EXPECT_EQ(ran.json()["runs"], 1);
    EXPECT_THAT(ran.warnings(),
                HasSubstr("boards.txt:1: the file gives the answer 8, but the rules give 4"));
    expect_refusal("echo 1 2048 > big.txt; fuzz2048 check a.cpp --boards big.txt",
                   "big.txt:1: not an input of boj-12100");
}

}  // namespace
}  // namespace fuzz2048
