// How soon faults are exposed, and how well they are named. With no arguments it goes through the
// catalogue; with C files, through their mutants, which nothing that builds the suite has seen.
#include <fmt/format.h>

#include <algorithm>

#include "bench/mutants.h"
#include "board/helpers/error.h"
#include "board/helpers/parallel.h"
#include "board/text.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/hunt/hunt.h"
#include "harness/run/implementations.h"
#include "tool/os/machine.h"
#include "tool/subjects/program/program.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kNever = SIZE_MAX;
constexpr std::size_t kLongRun = 3'000;
constexpr std::size_t kFreshBoards = 1'000;

const Problem& problem() {
    return problems().front();
}

/// What a hunt made of a wrong answer.
struct Naming {
    bool named = false;
    bool wrongly = false;
};

/// The seconds that a hunt gets. The short ones show what a name is worth when time runs out.
constexpr std::array kBudgets{10.0, 0.3, 0.1};

struct Score {
    std::size_t runs = kNever;
    std::size_t uniform_runs = kNever;
    std::array<Naming, kBudgets.size()> namings = {};
};

std::size_t runs_to(const std::optional<Observation>& failure) {
    return failure ? failure->index + 1 : kNever;
}

/// On fresh boards of each size that the diagnosis tried.
bool disagrees(Subject& subject, const Diagnosis& diagnosis) {
    const auto fresh = [&](std::size_t index) {
        const int size =
            diagnosis.sizes[index / problem().families.size() % diagnosis.sizes.size()];
        return generate(problem().families, narrowed(problem().domain, size, size), 777, index);
    };
    const auto differs = [&](const Observation& seen) {
        return seen.reply.answers != diagnosis.model->answer(seen.questions);
    };
    return Examiner(subject, problem().domain, core_count())
        .find(fresh, 0, kFreshBoards, differs, {})
        .has_value();
}

bool misnames(const Diagnosis& diagnosis, const Model& truth) {
    const Words& others = diagnosis.alternatives;
    const bool has_fault = diagnosis.fault == truth.fault->id ||
                           std::count(others.begin(), others.end(), truth.fault->id) > 0;
    return !has_fault ||
           (!diagnosis.directions.empty() && diagnosis.directions != names_of(truth.directions));
}

Naming naming_of(Subject& subject, const std::vector<Case>& cases, const Budget& budget,
                 const Model* truth) {
    Ledger ledger;
    Hunt hunt(subject, problem().domain,
              {.goal = Goal::FirstWrongResult, .budget = budget, .seed = 1, .jobs = core_count()},
              ledger);
    hunt.search([&](std::size_t index) { return cases[index]; }, 0, cases.size(), budget.search());
    const std::vector<Finding>& findings = ledger.outcome().findings;
    if (findings.empty() || !findings.front().diagnosis.model) return {};
    const Diagnosis& diagnosis = findings.front().diagnosis;
    const bool wrongly =
        truth != nullptr ? misnames(diagnosis, *truth) : disagrees(subject, diagnosis);
    if (wrongly)
        fmt::print(stderr, "wrongly named {} {}: {}\n", diagnosis.fault,
                   joined(diagnosis.directions, ","), subject.name());
    return {true, wrongly};
}

std::vector<Case> series_of(std::vector<Case> cases, const std::vector<std::string_view>& names,
                            std::size_t count) {
    while (cases.size() < count) {
        cases.push_back(generate(names, problem().domain, 1, cases.size()));
    }
    return cases;
}

/// Goes through the same boards as `check`, and then through uniform ones.
Score score_of(Subject& subject, const std::string& title, const Model* truth) {
    static const auto series = series_of(full_suite_for(problem()), problem().families,
                                         truth != nullptr ? kFreshBoards : kLongRun);
    static const auto uniform = series_of({}, {"uniform"}, kFreshBoards);
    Examiner examiner(subject, problem().domain, core_count());
    const auto failure = examiner.find(series, &Observation::failed, {});
    Score score{runs_to(failure), runs_to(Examiner(subject, problem().domain, core_count())
                                              .find(uniform, &Observation::failed, {}))};
    if (score.runs > 30 && std::min(score.runs, score.uniform_runs) != kNever) {
        fmt::print(stderr, "late, at run {}: {}\n", score.runs, title);
    }
    if (!failure || failure->mismatches.front().kind != Kind::WrongAnswer) return score;
    for (std::size_t at = 0; at < (truth != nullptr ? 1 : kBudgets.size()); ++at) {
        score.namings.at(at) = naming_of(
            subject, series, truth != nullptr ? Budget() : Budget(kBudgets.at(at)), truth);
    }
    return score;
}

std::vector<Score> score_catalogue() {
    std::vector<Score> scores;
    for (const Model& model : search_models(problem().domain.moves)) {
        const std::string title = fmt::format("{} variant {} {}", model.fault->id,
                                              model.variant - model.fault->variants.data(),
                                              joined(names_of(model.directions), ","));
        scores.push_back(score_of(*subject_for(model), title, &model));
        if (!scores.back().namings.front().named && scores.back().runs != kNever) {
            fmt::print(stderr, "not named: {}\n", title);
        }
    }
    return scores;
}

/// Leaves out those that do not build, or fail the sample.
void score_mutants(const Path& original, std::vector<Score>& scores) {
    fmt::print(stderr, "Mutating {}\n", original.filename().string());
    const Scratch scratch;
    const std::vector<Mutant> mutants = mutants_of(read_file(original));
    std::vector<std::optional<Build>> builds(mutants.size());
    parallel_for(mutants.size(), core_count(), [&](std::size_t index) {
        const Source source{.path = scratch.path() / fmt::format("{}.c", index), .time_limit = 0.3};
        write_file(source.path, mutants[index].source);
        try {
            Program program("", *build_program(source), problem());
            if (!Examiner(program, problem().domain, 1).observe_afresh(problem().sample).failed()) {
                builds[index] = program.build();
            }
        } catch (const Error&) {
            return;
        }
    });
    for (std::size_t index = 0; index < mutants.size(); ++index) {
        if (!builds[index]) continue;
        Program program(original.filename().string() + " " + mutants[index].change, *builds[index],
                        problem());
        scores.push_back(score_of(program, program.name(), nullptr));
    }
}

void print_table(std::vector<Score> scores, std::size_t budgets) {
    const std::size_t alike = std::erase_if(scores, [](const Score& score) {
        return std::min(score.runs, score.uniform_runs) == kNever;
    });
    const auto share = [&](auto counts) {
        const auto count = std::count_if(scores.begin(), scores.end(), counts);
        return fmt::format("{} ({:.1f}%)", count,
                           100.0 * static_cast<double>(count) / static_cast<double>(scores.size()));
    };
    fmt::print(
        "{} give a wrong answer or break down. {} more always gave the right answer.\n\n| exposed "
        "within | `check` | "
        "uniform boards |\n|---|---|---|\n",
        scores.size(), alike);
    for (std::size_t runs : {10, 30, 100, 1000}) {
        fmt::print("| {} | {} | {} |\n", counted(runs, "run"),
                   share([&](const Score& score) { return score.runs <= runs; }),
                   share([&](const Score& score) { return score.uniform_runs <= runs; }));
    }
    fmt::print("\n| seconds | named | named wrongly |\n|---|---|---|\n");
    for (std::size_t at = 0; at < budgets; ++at) {
        fmt::print("| {} | {} | {} |\n", kBudgets.at(at),
                   share([&](const Score& score) { return score.namings.at(at).named; }),
                   share([&](const Score& score) { return score.namings.at(at).wrongly; }));
    }
}

}  // namespace
}  // namespace fuzz2048

int main(int count, char** words) {
    using namespace fuzz2048;
    std::vector<Score> scores = count == 1 ? score_catalogue() : std::vector<Score>{};
    for (const char* file : std::span(words + 1, count - 1)) score_mutants(file, scores);
    print_table(std::move(scores), count == 1 ? 1 : kBudgets.size());
}
