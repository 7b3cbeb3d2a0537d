#include "harness/generate/suite.h"

#include <algorithm>

#include "board/text.h"
#include "harness/generate/cover.h"
#include "harness/generate/generate.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kSuiteText =
#include "embedded/suite.txt"
    ;
constexpr std::string_view kDeepText =
#include "embedded/deep.txt"
    ;
constexpr std::string_view kNarrowText =
#include "embedded/narrow.txt"
    ;
constexpr std::string_view kDeepNarrowText =
#include "embedded/deep_narrow.txt"
    ;
constexpr std::string_view kWitnessText =
#include "embedded/witnesses.txt"
    ;
constexpr std::string_view kSeedText =
#include "embedded/seeds.txt"
    ;

/// The sample comes late, since a program's author has tried it already.
constexpr std::ptrdiff_t kRunsBeforeSample = 30;

std::vector<Case> cases_in(std::string_view text, const Domain& domain) {
    std::vector<Case> cases;
    for (const Question& listed : read_case(text, domain.moves))
        append(cases, cases_on(listed.board, domain));
    return cases;
}

/// This suite is not stored, since it takes milliseconds to make.
std::vector<Case> move_suite(const Domain& domain) {
    Domain single = domain;
    single.max_questions = 1;
    std::vector<Model> models;
    for (const Model& model : move_models()) {
        if (model.fault->stage != Stage::Move) continue;
        for (unsigned way = 0; way < kDirections.size(); ++way)
            models.push_back({model.fault, model.variant, DirectionSet(1U << way)});
    }
    std::vector<Case> suite =
        cover_of({models, narrowed(single, 4, 5), {"runs", "small"}, 2, 2'000}, 1);
    append(suite, extremes(single));
    return suite;
}

std::vector<Case> narrow_cases(const Domain& domain) {
    if (!domain.searches()) return line_cases(domain);
    return cases_in(is_deep(domain) ? kDeepNarrowText : kNarrowText, domain);
}

/// All light cases count alike, so that the most telling of them stay first.
int cost_of(const Case& questions) {
    int cells = 0;
    for (const Question& question : questions) cells += question.board.shape().cells();
    return std::max(cells, kLightSize * kLightSize);
}

}  // namespace

bool is_deep(const Domain& domain) {
    return domain.moves > problems().front().domain.moves;
}

std::vector<Case> suite_for(const Domain& domain) {
    if (!domain.searches()) return move_suite(domain);
    return cases_in(std::string(is_deep(domain) ? kDeepText : "").append(kSuiteText), domain);
}

std::vector<Case> witnesses_for(const Domain& domain) {
    std::vector<Case> cases;
    if (!domain.searches()) return cases;
    for (const Case& witness : cases_in(kWitnessText, domain)) {
        for (int symmetry = 0; symmetry < std::ssize(kSymmetries); ++symmetry) {
            Case image = turned(witness, symmetry);
            if (!contains(cases, image)) {
                cases.push_back(std::move(image));
            }
        }
    }
    sort_by_weight(cases);
    return cases;
}

std::vector<Case> seeds_for(const Domain& domain) {
    return cases_in(kSeedText, domain);
}

std::vector<Case> full_suite_for(const Problem& problem) {
    std::vector<Case> cases = suite_for(problem.domain);
    cases.insert(cases.begin() + std::min(kRunsBeforeSample, std::ssize(cases)), problem.sample);
    for (Case& questions : narrow_cases(problem.domain)) {
        // A case that came twice would earn two marks.
        if (!contains(cases, questions)) cases.push_back(std::move(questions));
    }
    cases.push_back(heaviest_case(problem.domain));
    std::stable_sort(cases.begin(), cases.end(), [](const Case& one, const Case& other) {
        return cost_of(one) < cost_of(other);
    });
    return cases;
}

Case heaviest_case(const Domain& domain) {
    Random random(0);
    Case questions;
    while (std::ssize(questions) < domain.max_questions) {
        Board board = family_named("uniform").board(random, domain, domain.max_size);
        for (Tile& cell : board.cells()) cell = std::max<Tile>(cell, 2);
        questions.push_back(fitted({std::move(board), random.pick(kDirections)}, domain));
    }
    return questions;
}

}  // namespace fuzz2048
