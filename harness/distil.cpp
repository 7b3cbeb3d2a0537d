#include "harness/distil.h"

#include <algorithm>

#include "harness/generate.h"
#include "harness/implementations.h"
#include "harness/shrink.h"
#include "oracle/fast.h"

namespace fuzz2048 {
namespace {

struct Cover {
    std::vector<Model> models;
    Domain domain;
    std::vector<std::string_view> families;
    int times;           ///< how many cases should expose each model
    std::size_t effort;  ///< model runs spent on choosing one case
};

std::vector<std::size_t> exposed_by(const Case& questions, const std::vector<Model>& models) {
    const Answer right = right_answers(questions, fast::search).front();
    std::vector<std::size_t> exposed;
    for (std::size_t index = 0; index < models.size(); ++index) {
        const Answer given = models[index].answer(questions).front();
        if (given.largest != right.largest || given.board != right.board) exposed.push_back(index);
    }
    return exposed;
}

/// Greedy set cover: adds the best of many fresh cases until none exposes a model still wanted.
void extend(std::vector<Case>& suite, Cover cover, int jobs) {
    std::vector<int> wanted(cover.models.size(), cover.times);
    for (std::uint64_t round = 0; !cover.models.empty(); ++round) {
        const std::size_t count = cover.effort / std::max<std::size_t>(cover.models.size(), 4) + 1;
        std::vector<std::vector<std::size_t>> exposed(count);
        const auto candidate = [&](std::size_t index) {
            return generate(cover.families, cover.domain, round, index);
        };
        parallel_for(count, jobs, [&](std::size_t index) {
            exposed[index] = exposed_by(candidate(index), cover.models);
        });
        const auto best =
            std::max_element(exposed.begin(), exposed.end(),
                             [](const auto& a, const auto& b) { return a.size() < b.size(); });
        if (best->empty()) return;
        suite.push_back(candidate(best - exposed.begin()));
        for (auto index = best->rbegin(); index != best->rend(); ++index) {
            if (--wanted[*index] > 0) continue;
            wanted.erase(wanted.begin() + static_cast<std::ptrdiff_t>(*index));
            cover.models.erase(cover.models.begin() + static_cast<std::ptrdiff_t>(*index));
        }
    }
}

/// One tile, the largest answers, and boards that cannot move with their best tile in a corner.
std::vector<Case> extremes(const Domain& domain) {
    Board full(domain.max_size);
    std::fill(full.cells().begin(), full.cells().end(), domain.max_tile);
    Board stuck(domain.max_size);
    for (int cell = 0; cell < std::ssize(stuck.cells()); ++cell) {
        stuck.cells()[cell] = Tile{2} << (cell / stuck.size() + cell % stuck.size()) % 2;
    }
    stuck.cells().back() = domain.max_tile;
    std::vector<Case> cases;
    for (const Board& board :
         {Board{{2}}, Board{{1024}}, Board{{2, 2}, {2, 2}}, Board{{0, 0}, {0, 2}},
          Board{{16, 4}, {4, 2}}, Board{{2, 4}, {4, 16}}, full, stuck}) {
        for (Case& questions : cases_on(board, domain)) cases.push_back(std::move(questions));
    }
    return cases;
}

std::vector<Model> one_way_models(std::vector<Model> models, std::string_view id_prefix) {
    std::erase_if(models, [&](const Model& model) {
        return model.directions.count() > 1 || !model.fault->id.starts_with(id_prefix) ||
               model.variant->search.order != kDirections;
    });
    return models;
}

}  // namespace

std::vector<Case> distil_search_suite(int jobs) {
    const Domain domain = boj_12100().domain;
    const std::vector<Model> models = search_models(domain.moves);
    const std::vector<std::string_view> mixed{"tight", "near-miss", "tight",
                                              "small", "tight",     "runs"};
    std::vector<Case> suite = extremes(domain);
    extend(suite, {models, narrowed(domain, 3, 5), mixed, 3, 150'000}, jobs);
    extend(suite, {one_way_models(models, ""), narrowed(domain, 6, 9), mixed, 1, 20'000}, jobs);
    extend(suite,
           {one_way_models(models, "edge"), narrowed(domain, 20, 20), {"tight", "edge"}, 1, 4'000},
           jobs);
    sort_by_weight(suite);
    return suite;
}

std::vector<Case> distil_witnesses(const std::vector<Case>& suite, int jobs) {
    const Domain domain = boj_12100().domain;
    std::vector<Case> witnesses;
    const auto known = [&](const Case& questions) {
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            if (std::count(witnesses.begin(), witnesses.end(), turned(questions, symmetry)) > 0) {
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
        Shrinker shrinker(examiner, *failure, {});
        shrinker.descend();
        shrinker.search_afresh(model, 0);
        if (!known(shrinker.smallest().questions)) {
            witnesses.push_back(shrinker.smallest().questions);
        }
    }
    sort_by_weight(witnesses);
    return witnesses;
}

std::vector<Case> distil_move_suite(const Domain& domain) {
    Domain single = domain;
    single.max_questions = 1;
    std::vector<Model> models;
    for (const Model& model : move_models()) {
        for (unsigned way = 0; way < kDirections.size() && model.fault->stage == Stage::Move;
             ++way) {
            models.push_back({model.fault, model.variant, DirectionSet(1U << way)});
        }
    }
    std::vector<Case> suite = extremes(single);
    extend(suite, {models, narrowed(single, 4, 5), {"runs", "small"}, 2, 2'000}, 1);
    sort_by_weight(suite);
    return suite;
}

}  // namespace fuzz2048
