/// Picks few cases that together expose many fault models.
#pragma once

#include "harness/faults/model.h"
#include "harness/problems/problem.h"

namespace fuzz2048 {

struct Cover {
    std::vector<Model> models;
    Domain domain;
    std::vector<std::string_view> families;
    int times;           ///< how many cases should expose each model
    std::size_t effort;  ///< model runs spent on choosing one case
};

/// Greedy set cover: takes the best of many fresh cases until none exposes a model still wanted.
std::vector<Case> cover_of(Cover cover, int jobs);

/// One tile, the largest answers, the widest lines, and boards that cannot move with their largest
/// tile in each corner.
std::vector<Case> extremes(const Domain& domain);

}  // namespace fuzz2048
