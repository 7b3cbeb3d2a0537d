/// The list of built-in implementations, and the Subjects that run in this process.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "harness/faults/model.h"
#include "harness/problems/problem.h"
#include "harness/run/subject.h"
#include "oracle/answers.h"

namespace fuzz2048 {

struct Implementation {
    std::string_view name;
    void (*move)(Board&, Direction);
    SearchFunction search;
    int max_moves = 10;  ///< beyond this, a plain search takes hours or all memory
};

std::span<const Implementation> implementations();
const Implementation& implementation_named(std::string_view name);

using Subjects = std::vector<std::unique_ptr<Subject>>;

std::unique_ptr<Subject> subject_for(const Implementation& implementation);
std::unique_ptr<Subject> subject_for(const Model& model);

/// The plants that break a fuzz target rather than an answer.
constexpr bool is_canary(std::string_view plant) {
    return plant == "crash" || plant == "overflow" || plant == "hang";
}

/// Every implementation, then the planted fault, if `plant` names one.
Subjects built_in_subjects(std::string_view plant);

/// What the built-in implementations are fuzzed on.
constexpr Domain kBuiltInMoves{.max_tile = kMaxTile, .max_questions = 4};
constexpr Domain kBuiltInSearches{.moves = 5};

/// How many cases a fuzz target makes of one input. A search dwarfs libFuzzer's own work.
constexpr int cases_an_input(const Domain& domain) {
    return domain.moves > 0 ? 1 : 8;
}

}  // namespace fuzz2048
