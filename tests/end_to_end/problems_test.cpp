#include "harness/problems/problem.h"
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

class SisterProblems : public CommandLine {
  protected:
    /// A solution to Super 2048 around the Python example engine.
    static std::string super_solution(const std::string& heading,
                                      const std::string& direction = "way") {
        return example("engines/python/game.py") + fmt::format(R"(
for case in range(1, int(input()) + 1):
    n, way = input().split()
    game = Game([list(map(int, input().split())) for _ in range(int(n))])
    game.play({})
    print(f"{}")
    for row in game.rows:
        print(*row)
)",
                                                               direction, heading);
    }
};

TEST_F(SisterProblems, GenAndSolveAgreeAndSolveItselfPassesCheck) {
    for (const Problem& problem : problems()) {
        expect_status(
            0, fmt::format("set -e; P='--problem {0}'; fuzz2048 gen $P --count 3 --seed 4 --out "
                           "{0}; fuzz2048 gen $P --suite --out {0}-suite\n"
                           "for f in {0}/0[123].in {0}-suite/*05.in; do fuzz2048 solve $P --impl "
                           "two-pointer $f | cmp - ${{f%.in}}.out; done\n"
                           "fuzz2048 gen $P --count 3 --seed 4 --jobs 1 | cmp - <(cat {0}/*.in)\n"
                           "fuzz2048 check $P --cmd \"fuzz2048 solve $P\" --runs 15 --time-limit "
                           "60 --memory-limit 4000",
                           problem.name));
    }
}

TEST_F(SisterProblems, ManyCasesShrinkToOneAndTheFaultIsNamed) {
    const std::string source = replaced(super_solution("#{case}"), "tile for tile in row if tile]",
                                        "tile for tile in row[:-1] if tile]");
    const Json finding = check(1, "a.py", source, "--runs 100 --problem swea-6109").finding();
    EXPECT_EQ(finding["kind"], "wrong-board");
    EXPECT_EQ(finding["fault"], "edge-cell-skipped");
    EXPECT_THAT(text_of(finding["input"]), StartsWith("1\n1 "));
    EXPECT_EQ(finding["expected"], "#1\n2\n");
    expect_status(1, finding["again"]);
}

TEST_F(SisterProblems, StateFromAnEarlierCaseKeepsTwo_slow) {
    const std::string source =
        super_solution("Case #{case}:", "first := way if case == 1 else first");
    const Json finding = check(1, "a.py", source, "--runs 200 --problem super-2048").finding();
    EXPECT_THAT(text_of(finding["input"]), StartsWith("2\n"));
    EXPECT_EQ(finding["fault"], Json());
    expect_status(1, text_of(finding["again"]) + " --save-regression kept.txt");
    expect_status(1, "fuzz2048 check a.py --problem super-2048 --boards kept.txt");
}

TEST_F(SisterProblems, KattisNamesTheDirection) {
    const std::string source = example("engines/python/game.py") + R"(
game = Game([list(map(int, input().split())) for _ in range(4)])
way = ["left", "up", "right", "down"][int(input())]
game.play(way)
if way == "up":
    game.play(way)
for row in game.rows:
    print(*row)
)";
    const Json finding = check(1, "a.py", source, "--runs 100 --problem kattis-2048").finding();
    EXPECT_EQ(finding["direction"], "up");
    EXPECT_EQ(finding["invariants"], Json::array({"merge-once"}));
}

TEST_F(SisterProblems, TheHardProblemExposesPruningByTheBestTileOfEachDepth_slow) {
    const std::string source = example(
        "right/solution.cpp", {{"for (int way = 0;",
                                "static int seen[11]; if (largest < seen[moves]) return largest;\n"
                                "seen[moves] = largest;\nfor (int way = 0;"},
                               {"grid, 5", "grid, 10"},
                               {"largest = std::max(largest, best(",
                                "if (next != grid) largest = std::max(largest, best("}});
    EXPECT_EQ(check(1, "a.cpp", source, "--runs 60 --time 20 --problem boj-12094 --time-limit 60")
                  .finding()["kind"],
              "wrong-answer");
}

TEST_F(SisterProblems, AnotherProblemsFormatIsSuggested_slow) {
    EXPECT_THAT(check(1, "a.py", super_solution("Case #{case}:")).warnings(),
                HasSubstr("--problem super-2048"));
    EXPECT_THAT(
        check(1, "b.py", super_solution("#{case}"), "--runs 5 --problem super-2048").warnings(),
        HasSubstr("--problem swea-6109"));
}

}  // namespace
}  // namespace fuzz2048
