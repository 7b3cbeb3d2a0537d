#include "tool/jobs/gen/distil.h"

#include <algorithm>

#include "harness/generate/cover.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/run/implementations.h"
#include "harness/shrink/shrink.h"
#include "oracle/fast.h"

namespace fuzz2048 {
namespace {

/// Keeps one model of each way to go wrong. Other directions and orders would add little.
std::vector<Model> typical_among(std::vector<Model> models) {
    std::erase_if(models, [&](const Model& model) {
        return model.directions.count() > 1 || model.variant->search.order != kDirections;
    });
    return models;
}

/// Takes the next case of the pile that each digit of `pattern` names, round and round.
std::vector<Case> dealt(std::vector<std::vector<Case>> piles, std::string_view pattern) {
    std::vector<Case> cases;
    for (bool any = true; any;) {
        any = false;
        for (char digit : pattern) {
            std::vector<Case>& pile = piles.at(digit - '0');
            if (pile.empty()) continue;
            cases.push_back(std::move(pile.front()));
            pile.erase(pile.begin());
            any = true;
        }
    }
    return cases;
}

}  // namespace

/// Each cover has its most telling boards first. Middling boards lead, since they expose the most
/// for the least time, and the extremes bring out what no other board does.
std::vector<Case> distil_search_suite(int jobs) {
    const Domain domain = boj_12100().domain;
    const std::vector<Model> models = search_models(domain.moves);
    const std::vector<std::string_view> mixed{"tight", "near-miss", "tight",
                                              "small", "tight",     "runs"};
    std::vector<Case> suite =
        dealt({cover_of({typical_among(models), narrowed(domain, 5, kLightSize), mixed, 3, 200'000},
                        jobs),
               extremes(domain)},
              "00001000100101");
    // A diagnosis needs every model exposed on boards that are quick in any language.
    append(suite, cover_of({models, narrowed(domain, 3, 5), mixed, 2, 150'000}, jobs));
    return suite;
}

std::vector<Case> distil_deep_suite(const std::vector<Case>& suite, int jobs) {
    const Problem hard = boj_12094();
    std::vector<Case> light;
    for (const Case& questions : suite) {
        const Board& board = questions.front().board;
        if (board.size() <= kLightSize) light.push_back({{board, Search{hard.domain.moves}}});
    }
    const auto fresh = [&](std::size_t index) {
        constexpr std::array<std::string_view, 3> kMix{"slow-start", "slow-start", "small"};
        return generate(kMix, narrowed(hard.domain, 4, kLightSize), 0, index);
    };
    std::vector<Case> deep;
    for (const Model& model : search_models(hard.domain.moves)) {
        // Only the largest boards overflow, and the suite has those.
        if (model.fault->id == "tile-overflow") continue;
        const auto subject = subject_for(model);
        Examiner examiner(*subject, hard.domain, jobs);
        if (examiner.find(light, &Observation::failed, {}) ||
            examiner.find(deep, &Observation::failed, {}))
            continue;
        deep.push_back(
            examiner.find(fresh, 0, SIZE_MAX, &Observation::failed, {}).value().questions);
    }
    return deep;
}

std::vector<Case> distil_witnesses(const std::vector<Case>& suite, int jobs) {
    const Domain domain = boj_12100().domain;
    std::vector<Case> witnesses;
    const auto known = [&](const Case& questions) {
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            if (contains(witnesses, turned(questions, symmetry))) {
                return true;
            }
        }
        return false;
    };
    for (const Model& model : search_models(domain.moves)) {
        const bool typical =
            model.directions.none() || model.directions.all() || model.directions == 0b1000;
        if (!typical || model.variant != &model.fault->variants.front()) continue;
        const auto subject = subject_for(model);
        Examiner examiner(*subject, domain, jobs);
        const auto failure = examiner.find(suite, &Observation::failed, {});
        if (!failure) continue;
        Shrinker shrinker(examiner, *failure, {Kind::WrongAnswer}, {});
        shrinker.shrink_stepwise();
        shrinker.try_unrelated_boards(model, 0);
        if (!known(shrinker.smallest().questions)) {
            witnesses.push_back(shrinker.smallest().questions);
        }
    }
    sort_by_weight(witnesses);
    return witnesses;
}

}  // namespace fuzz2048
