#include <atomic>
#include <set>

#include "harness/compare/compare.h"
#include "harness/generate/codec.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/run/implementations.h"
#include "tests/support.h"

namespace fuzz2048 {
namespace {

TEST(Generate, EveryFamilyGivesValidCasesOfEveryProblem) {
    for (const Problem& problem : problems()) {
        for (const Family& family : families()) {
            for (int seed = 0; seed < 8; ++seed) {
                Random random(seed);
                const Case questions = generate(family, problem.domain, random);
                EXPECT_EQ(problem.domain.objection_to(questions), std::nullopt)
                    << problem.name << ' ' << family.name;
                EXPECT_TRUE(problem.domain.admits(varied(questions, problem.domain, random)));
            }
        }
    }
}

TEST(Generate, TightBoardsAreTightAndNearMissesMissAtEverySize_slow) {
    for (int size : {3, 4, 10, 20}) {
        const Domain domain = narrowed(boj_12100().domain, size, size);
        int tight = 0;
        int missing = 0;
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            tight += fast::reach(generate(family_named("tight"), domain, random).front().board, 5)
                                 .openings <= 8
                         ? 1
                         : 0;
            const Board near = generate(family_named("near-miss"), domain, random).front().board;
            missing += fast::upper_bound(near, 5) > fast::search(near, 5) ? 1 : 0;
        }
        EXPECT_GE(tight, 70) << size;
        EXPECT_GE(missing, 80) << size;
    }
}

/// With two draws in one argument list, GCC and Clang would give other boards.
TEST(Generate, ASeedGivesTheSameBoardsWithEveryCompiler) {
    std::string boards;
    for (const Family& family : families()) {
        for (int index = 0; index < 100; ++index)
            boards += write_case(generate(std::array{family.name}, boj_12100().domain, 1, index));
    }
    EXPECT_EQ(digest_of(boards), "020ccc73e56e61c8");
}

TEST(Codec, EveryByteStringIsAValidCaseThatEncodesBack) {
    constexpr Domain kEngine{
        .min_size = 2, .max_size = 8, .max_tile = 16, .max_questions = 64, .caps_results = true};
    Random random(3);
    for (const Domain& domain : {kFuzzedMoves, kFuzzedSearches, kEngine}) {
        for (int length = 0; length < 600; ++length) {
            std::string bytes(length, '\0');
            for (char& byte : bytes) byte = static_cast<char>(random.next());
            const Case questions = decode(bytes, domain);
            Domain at_its_depth = domain;
            if (domain.searches()) at_its_depth.moves = questions.front().moves();
            ASSERT_EQ(at_its_depth.objection_to(questions), std::nullopt);
            ASSERT_EQ(decode(encode(questions, domain), domain), questions);
            if (domain.searches()) continue;
            const Case all = decode_with_variations(bytes, domain);
            ASSERT_EQ(domain.objection_to(all), std::nullopt);
            ASSERT_GT(2 * std::ssize(all), domain.max_questions);
            ASSERT_TRUE(std::equal(questions.begin(), questions.end(), all.begin()));
        }
    }
}

TEST(Codec, StoredCorporaKeepTheirMeaning) {
    EXPECT_EQ(decode(std::string("\x04\x01\x01\x01\x01\x10"), kFuzzedSearches).at(0).moves(),
              kMaxMoves);
    EXPECT_EQ(decode("\xFC", kFuzzedSearches).at(0).board.size(), kMaxSize);
    EXPECT_EQ(decode(std::string_view("\x06\x01\x00\x2a\x03", 5), kFuzzedMoves),
              (Case{{{{2, 0}, {2, 8}}, Direction::Left}}));
}

TEST(Compare, JudgesSpawns) {
    const Question moving{{{0, 2}, {0, 0}}, Direction::Left};
    const Question idle{{{2, 0}, {0, 0}}, Direction::Left};
    const auto kind = [](const Question& question, const Board& board) {
        const auto mismatch = judge_move(question, {.board = board}, {.spawns = true});
        return mismatch.empty() ? "right" : name_of(mismatch.front().kind);
    };
    EXPECT_EQ(kind(moving, {{2, 0}, {4, 0}}), "right");
    EXPECT_EQ(kind(idle, {{2, 0}, {0, 0}}), "right");
    EXPECT_EQ(kind(moving, {{2, 0}, {0, 0}}), "wrong-spawn");
    EXPECT_EQ(kind(moving, {{2, 2}, {2, 0}}), "wrong-spawn");
    EXPECT_EQ(kind(moving, {{2, 0}, {8, 0}}), "wrong-spawn");
    EXPECT_EQ(kind(idle, {{2, 0}, {0, 2}}), "wrong-spawn");
    EXPECT_EQ(kind(moving, {{0, 2}, {2, 0}}), "wrong-board");
}

}  // namespace
}  // namespace fuzz2048
