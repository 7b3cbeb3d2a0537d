/// The list of built-in implementations, and the Subjects that run in this process.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "board/helpers/strings.h"
#include "harness/faults/model.h"
#include "harness/problems/problem.h"
#include "harness/run/subject.h"
#include "oracle/answers.h"

namespace fuzz2048 {

struct Implementation {
    std::string_view name;
    void (*move)(Board&, Direction);
    SearchFunction search;
    int max_moves = kMostPlainMoves;
};

std::span<const Implementation> implementations();
bool is_implementation(std::string_view name);
const Implementation& implementation_named(std::string_view name);

using Subjects = std::vector<std::unique_ptr<Subject>>;

std::unique_ptr<Subject> subject_for(const Implementation& implementation);
std::unique_ptr<Subject> subject_for(const Model& model);

/// The plants that break a fuzz target rather than an answer.
constexpr bool is_canary(std::string_view plant) {
    return plant == "crash" || plant == "overflow" || plant == "hang";
}

/// The implementations that are named, or else all, and then the fault that `plant` names, if any.
Subjects built_in_subjects(std::string_view plant, const Words& only = {});

/// What the inputs of the fuzz targets `move` and `solve` decode to.
constexpr Domain kFuzzedMoves{.max_size = kMaxSize, .max_tile = kMaxTile, .max_questions = 16};
constexpr Domain kFuzzedSearches{.max_size = kMaxSize, .moves = 5};

constexpr const Domain& fuzzed_domain_of(const Question& question) {
    return std::holds_alternative<Search>(question.task) ? kFuzzedSearches : kFuzzedMoves;
}

}  // namespace fuzz2048
