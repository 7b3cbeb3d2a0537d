#include <set>

#include "harness/faults/narrow.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/run/implementations.h"
#include "oracle/geometry.h"
#include "tests/support.h"
#include "tests/unit/hunting.h"

namespace fuzz2048 {
namespace {

std::string title_of(const Model& model) {
    return fmt::format("{} variant {} {}", model.fault->id,
                       model.variant - model.fault->variants.data(),
                       joined(names_of(model.directions), ","));
}

bool names(const Diagnosis& diagnosis, std::string_view id) {
    return diagnosis.fault == id ||
           std::count(diagnosis.alternatives.begin(), diagnosis.alternatives.end(), id) > 0;
}

std::optional<Finding> finding_for(Subject& subject, const Domain& domain,
                                   const std::vector<Case>& cases) {
    const Outcome outcome = hunted(subject, domain, [&](std::size_t index) { return cases[index]; },
                                   cases.size(), {.goal = Goal::FirstWrongResult, .jobs = 2});
    return outcome.findings.empty() ? std::nullopt : std::optional(outcome.findings.front());
}

TEST(Catalogue, EachMoveFaultGivesItsKnownLine) {
    const std::vector<std::tuple<const char*, std::vector<Tile>, std::vector<Tile>>> table{
        {"merge-twice", {2, 2, 4, 0}, {8, 0, 0, 0}},
        {"merge-twice", {4, 2, 2, 0}, {4, 4, 0, 0}},
        {"merge-backward", {4, 2, 2, 0}, {8, 0, 0, 0}},
        {"merge-backward", {2, 2, 4, 0}, {4, 4, 0, 0}},
        {"merge-until-stable", {4, 2, 2, 8}, {16, 0, 0, 0}},
        {"far-pair-first", {2, 2, 2, 0}, {2, 4, 0, 0}},
        {"no-merge-across-gap", {2, 0, 2, 0}, {2, 2, 0, 0}},
        {"merge-through-tile", {2, 4, 2, 0}, {4, 4, 0, 0}},
        {"pair-skipped", {2, 4, 4, 0}, {2, 4, 4, 0}},
        {"one-merge-a-line", {2, 2, 2, 2}, {4, 2, 2, 0}},
        {"gap-after-merge", {2, 2, 4, 0}, {4, 0, 4, 0}},
        {"one-step-slide", {0, 0, 0, 2}, {0, 0, 2, 0}},
        {"last-tile-dropped", {2, 4, 0, 0}, {2, 0, 0, 0}},
        {"stale-tail", {0, 0, 2, 4}, {2, 4, 2, 4}},
        {"line-reversed", {2, 4, 0, 0}, {4, 2, 0, 0}},
        {"wrong-wall", {0, 2, 4, 0}, {0, 0, 2, 4}},
        {"edge-cell-skipped", {0, 0, 0, 2}, {0, 0, 0, 2}},
        {"tile-overflow", {32768, 32768, 0, 0}, {0, 0, 0, 0}}};
    for (const auto& [id, before, after] : table) {
        Board board(4);
        set_line(board, Direction::Left, 0, before);
        model_named(id).move(board, Direction::Left);
        EXPECT_EQ(line_of(board, Direction::Left, 0), after) << id;
    }
}

TEST(Catalogue, EachEntryShowsOnItsExampleAndSpeaksBothLanguages) {
    for (const Fault& fault : catalogue()) {
        if (fault.stage != Stage::Game) {
            const Case example = example_of(fault);
            EXPECT_FALSE(
                compare(example, {model_named(fault.id).answer(example)}, {}, fast::search).empty())
                << fault.id;
        }
        for (const std::string part : {"fault.", "hint."}) {
            const Remark remark(part + std::string(fault.id));
            EXPECT_THAT(say(remark), testing::EndsWith("."));
            EXPECT_THAT(say(remark, Locale::Korean),
                        testing::AllOf(testing::EndsWith("."), Not(say(remark))));
        }
    }
}

TEST(Catalogue, RefusesUnknownNames) {
    EXPECT_THAT(error_of([] { model_named("merge-thrice"); }),
                HasSubstr("choose from merge-twice"));
    EXPECT_THAT(error_of([] { model_named("merge-twice:north"); }), HasSubstr("north"));
    EXPECT_THAT(error_of([] { model_named("one-move-short:up"); }),
                HasSubstr("takes no directions"));
}

class Suite : public testing::TestWithParam<std::string_view> {};

/// No problem's tiles overflow 32 bits, and only ten moves take them past 16. A cell's type is the
/// same in all directions. One move alone leaves no marks for another.
bool can_be_wrong(const Model& model, const Domain& domain) {
    if (model.fault->id == "tile-overflow")
        return domain.moves > 5 && model.directions.all() &&
               model.variant != &model.fault->variants.back();
    if (model.keeps_flags()) return domain.searches() || domain.max_questions > 1;
    return model.fault->stage != Stage::Report;
}

TEST_P(Suite, ExposesEveryModelThatCanBeWrongInItsProblem) {
    const Problem& problem = problem_named(GetParam());
    const Domain& domain = problem.domain;
    std::vector<Case> suite = full_suite_for(problem);
    ASSERT_LE(suite.size(), 250U);
    // A board that came twice would earn two marks.
    for (const Case& one : suite) EXPECT_EQ(std::count(suite.begin(), suite.end(), one), 1);
    // At ten moves a model is slow on a large board, unless all its tiles are the largest.
    std::erase_if(suite, [&](const Case& questions) {
        const Board& board = questions.front().board;
        return domain.moves > 5 && board.size() > kLightSize &&
               board.sum() < domain.max_tile * board.cells().size();
    });
    for (const Model& model : domain.searches() ? search_models(domain.moves) : move_models()) {
        if (!can_be_wrong(model, domain)) continue;
        const auto subject = subject_for(model);
        EXPECT_TRUE(Examiner(*subject, domain, 1).find(suite, &Observation::failed, {}))
            << title_of(model);
    }
}

TEST_P(Suite, HasEverySizeAndPutsLightCasesFirst) {
    const Problem& problem = problem_named(GetParam());
    std::set<int> sizes;
    std::vector<int> cells;
    for (const Case& questions : full_suite_for(problem)) {
        cells.push_back(0);
        for (const Question& question : questions) {
            sizes.insert(question.board.size());
            cells.back() += question.board.shape().cells();
        }
        cells.back() = std::max(cells.back(), kLightSize * kLightSize);
    }
    EXPECT_EQ(std::ssize(sizes), problem.domain.max_size - problem.domain.min_size + 1);
    EXPECT_TRUE(std::is_sorted(cells.begin(), cells.end()));
}

INSTANTIATE_TEST_SUITE_P(Problems, Suite,
                         testing::Values("boj-12100", "boj-12094", "kattis-2048", "super-2048",
                                         "swea-6109"),
                         [](const auto& info) {
                             return replaced(std::string(info.param), "-", "_") +
                                    (info.index == 1 ? "_slow" : "");
                         });

TEST(NarrowFaults, TheSuiteNeedsAMergeInEachLineAndAtEachPlace_slow) {
    const Domain& domain = problems().front().domain;
    std::vector<SolvedBoard> suite;
    for (const Case& questions : full_suite_for(problems().front()))
        suite.emplace_back(questions.front().board, domain.moves);
    for (const NarrowFault& fault : narrow_faults(domain.max_size, domain.max_tile, domain.moves)) {
        if (fault.effect != NarrowFault::Effect::SkipsMerge) continue;
        EXPECT_TRUE(std::any_of(suite.begin(), suite.end(),
                                [&](const SolvedBoard& board) { return board.exposes(fault); }))
            << "size " << fault.size.value_or(-1) << ", line " << fault.line.value_or(-1)
            << ", place " << fault.place.value_or(-1);
    }
}

class SearchDiagnosis : public testing::TestWithParam<int> {};

/// Every fault in all four directions and in one of them; bench/ goes through every model.
TEST_P(SearchDiagnosis, NamesEachFaultAndItsDirections) {
    const Domain domain = boj_12100().domain;
    int index = 0;
    for (const Model& model : search_models(5)) {
        const bool is_its_turn = model.directions == DirectionSet().set(model.fault->id.size() % 4);
        const bool typical = model.directions.none() || model.directions.all() || is_its_turn;
        if (!typical || model.variant != &model.fault->variants.front() ||
            index++ % 4 != GetParam()) {
            continue;
        }
        const auto finding = finding_for(*subject_for(model), domain, suite_for(domain));
        // No tile overflows within five moves.
        ASSERT_EQ(finding.has_value(), model.fault->id != "tile-overflow") << title_of(model);
        const bool is_like_a_stub = model.fault->id == "never-merges" && model.directions.all();
        if (!finding || is_like_a_stub) continue;
        EXPECT_TRUE(names(finding->diagnosis, model.fault->id))
            << title_of(model) << " as " << finding->diagnosis.fault;
        // Faults that cannot be told apart may differ in their directions.
        if (!finding->diagnosis.alternatives.empty() && finding->diagnosis.directions.empty())
            continue;
        EXPECT_EQ(finding->diagnosis.directions, names_of(model.directions)) << title_of(model);
    }
}

INSTANTIATE_TEST_SUITE_P(Quarters_slow, SearchDiagnosis, testing::Range(0, 4));

TEST(MoveDiagnosis, NamesEachFaultAndItsDirections_slow) {
    constexpr Domain kDomain{
        .min_size = 4, .max_size = 4, .max_tile = Tile{1} << 32, .max_questions = 64};
    constexpr std::array<std::string_view, 3> kMix{"small", "runs", "uniform"};
    std::vector<Case> cases;
    for (int index = 0; index < 200; ++index) cases.push_back(generate(kMix, kDomain, 1, index));
    for (Model model : move_models()) {
        if (model.variant->line_move != line_moves::keep_flags_on_cells &&
            model.variant->line_move != line_moves::keep_flags_on_tiles) {
            model.directions = 0b0110;
        }
        const Diagnosis diagnosis =
            finding_for(*subject_for(model), kDomain, cases).value().diagnosis;
        EXPECT_TRUE(names(diagnosis, model.fault->id))
            << title_of(model) << " as " << diagnosis.fault;
        EXPECT_EQ(diagnosis.directions, names_of(model.directions)) << title_of(model);
    }
}

TEST(Diagnosis, NamesLookAlikesTogether_slow) {
    const Domain domain = boj_12100().domain;
    const Diagnosis diagnosis =
        finding_for(*subject_for(model_named("line-reversed")), domain, suite_for(domain))
            .value()
            .diagnosis;
    EXPECT_EQ(diagnosis.fault, "far-pair-first");
    EXPECT_THAT(diagnosis.alternatives, ElementsAre("line-reversed", "wrong-wall"));
}

}  // namespace
}  // namespace fuzz2048
