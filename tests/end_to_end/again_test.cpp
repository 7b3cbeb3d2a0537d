// The `Again:` of a report fails until everything that the report showed is mended.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

class Again : public CommandLine {
  protected:
    using Edits = std::vector<std::pair<std::string, std::string>>;

    bool watches() const override { return true; }

    /// Mends each of two faults alone, and then both.
    void expect_both_needed(const std::string& file, const std::string& right, const Edits& faults,
                            const std::string& again) const {
        for (const auto& fault : faults) {
            write_file(path(file), example(right, {fault}));
            expect_status(1, again);
        }
        write_file(path(file), example(right));
        expect_status(0, again);
    }
};

TEST_F(Again, OfTwoWrongMoves) {
    const Edits faults{{"a[bottom--][c] = v * 2;", "a[bottom--][c] = v * (v == 2 ? 4 : 2);"},
                       {"a[r][first++] = v * 2;", "a[r][first++] = v * (v == 4 ? 1 : 2);"}};
    const Json finding =
        check(1, "a.c", example("right/four_ways.c", faults), "--runs 30").finding();
    EXPECT_EQ(finding["seen"].size(), 2U);
    expect_both_needed("a.c", "right/four_ways.c", faults, finding["again"]);
}

TEST_F(Again, OfAWrongAnswerAndExtraLines_slow) {
    const Edits faults{{"depth == 5", "depth == 4"},
                       {"search(grid, 0);", R"(if (n == 6) puts("six"); search(grid, 0);)"}};
    const Json findings = check(1, "a.c", example("right/rotate.c", faults), "--runs 30 --no-watch")
                              .json()["findings"];
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_THAT(text_of(findings[1]["detail"]), Not(HasSubstr("were right")));
    for (const Json& finding : findings)
        expect_both_needed("a.c", "right/rotate.c", faults, finding["again"]);
}

TEST_F(Again, OfAnEngineThatIsWrongInTwoDirections) {
    const auto write_engine = [&](const std::string& directions) {
        write_file(path("a.py"), example("engines/python/adapter.py") + fmt::format(R"(
right = move
def move(board, direction):
    if direction in "{}": board = [[tile * (tile != 64) for tile in row] for row in board]
    return right(board, direction)
)",
                                                                                    directions));
    };
    write_file(path("game.py"), example("engines/python/game.py"));
    write_engine("up left");
    const std::string again =
        expect_status(1, "fuzz2048 fuzz --engine a.py --runs 40 --no-watch --json")
            .finding()["again"];
    for (const char* directions : {"up", "left", ""}) {
        write_engine(directions);
        expect_status(*directions != '\0' ? 1 : 0, again + " --no-watch");
    }
}

TEST_F(Again, OfARecordNeedsTheRecord) {
    write_file(path("game.txt"), "2 2\n0 0\nleft\n2 2\n0 0\n");
    const std::string finding =
        expect_status(1, "fuzz2048 audit game.txt --json").finding()["path"];
    expect_refusal("fuzz2048 repro " + finding, "fuzz2048 audit game.txt");
}

}  // namespace
}  // namespace fuzz2048
