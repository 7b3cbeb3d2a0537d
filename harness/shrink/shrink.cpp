#include "harness/shrink/shrink.h"

#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/shrink/loop.h"

namespace fuzz2048 {
namespace {

/// Each step that keeps a time limit costs that limit.
constexpr int kMaxSlowSteps = 10;
constexpr int kMaxFreshSize = 6;

}  // namespace

void Shrinker::shrink_stepwise() {
    guide_ = std::nullopt;
    for (bool changed = true; changed && !out_of_budget();) {
        changed = shrink_by([&] { return with_fewer_questions(); });
        for (Edit edit : {edits::smaller_sizes, edits::many_tiles_cleared, edits::one_tile_cleared,
                          edits::lower_values, edits::pairs_merged}) {
            changed |= shrink_by([&] { return edited(edit); });
        }
    }
    minimal_ = !out_of_budget();
}

void Shrinker::try_cases(std::vector<Case> cases) {
    sort_by_weight(cases);
    take_first(Examiner::each_of(cases), 0, cases.size(), deadline_);
}

void Shrinker::try_unrelated_boards(const std::optional<Model>& guide, std::uint64_t seed) {
    const Domain& domain = examiner_.domain();
    const bool quick = examiner_.subject().is_quick();
    const std::size_t unguided = quick ? 600 : 60;
    const std::size_t effort = guide ? 20'000 : unguided;
    const Deadline soon = deadline_.within(quick ? 0.4 : 1.5);
    const auto attempt = [&](const Examiner::Series& series, std::size_t count) {
        guide_ = guide;
        const bool found = take_first(series, 0, std::min(count, effort), soon).has_value();
        if (found) shrink_stepwise();
        return found;
    };
    const auto attempt_each = [&](const std::vector<Case>& cases) {
        return attempt(Examiner::each_of(cases), cases.size());
    };
    attempt_each(witnesses_for(domain));
    constexpr std::array<std::string_view, 4> kMix{"tight", "near-miss", "small", "tight"};
    for (int size = domain.min_size; size <= kMaxFreshSize; ++size) {
        if (size > smallest_.questions.back().board.size()) break;
        Domain smaller = narrowed(domain, size, size);
        smaller.max_questions = 1;
        attempt([&](std::size_t index) { return generate(kMix, smaller, seed + size, index); },
                size <= 2 ? size * 12 : 1000);
    }
    while (attempt_each(edited(edits::detours))) {
    }
    if (!soon.passed()) attempt_each(tiny_cases(domain));
}

bool Shrinker::out_of_budget() const {
    return deadline_.passed() || (symptom_.kind == Kind::TimeLimit && steps_ >= kMaxSlowSteps);
}

std::optional<std::size_t> Shrinker::take_first(const Examiner::Series& series, std::size_t first,
                                                std::size_t end, const Deadline& deadline) {
    if (out_of_budget()) return std::nullopt;
    const auto weight = weight_of(smallest_.questions);
    const auto worth_asking = [&](std::size_t index) {
        Case questions = series(index);
        if (weight_of(questions) >= weight) return Case{};
        if (!guide_) return questions;
        const Reply predicted{guide_->answer(questions)};
        return compare(questions, predicted).empty() ? Case{} : questions;
    };
    // With a guide any symptom of the kind will do, since one fault can break different invariants.
    const Symptom wanted = guide_ ? Symptom{symptom_.kind} : symptom_;
    const auto shows_it = [&](const Observation& seen) {
        return narrowed_to(wanted, seen).has_value();
    };
    const std::optional<Observation> found =
        examiner_.find(worth_asking, first, end, shows_it, deadline);
    if (!found) return std::nullopt;
    smallest_ = *narrowed_to(wanted, *found);
    if (!narrowed_to(symptom_, smallest_))
        symptom_ = symptom_of(smallest_.mismatch(), smallest_).in_any_direction();
    minimal_ = false;
    ++steps_;
    return smallest_.index;
}

/// Goes on from where the last success was, since the candidates before it have just failed.
bool Shrinker::shrink_by(const std::function<std::vector<Case>()>& candidates) {
    return shrink_greedily(candidates, [&](const std::vector<Case>& cases, std::size_t first) {
        return take_first(Examiner::each_of(cases), first, cases.size(), deadline_);
    });
}

std::vector<Case> Shrinker::with_fewer_questions() const {
    const Case& all = smallest_.questions;
    const auto end = all.begin() + static_cast<std::ptrdiff_t>(smallest_.mismatch().question) + 1;
    std::vector<Case> cases;
    for (std::ptrdiff_t kept = 1; kept < end - all.begin(); kept *= 2) {
        cases.emplace_back(end - kept, end);
    }
    cases.emplace_back(all.begin(), end);
    for (std::ptrdiff_t width = std::ssize(all) / 2; width > 0; width /= 2) {
        for (std::ptrdiff_t first = 0; first + width <= std::ssize(all); first += width) {
            Case& rest = cases.emplace_back(all);
            rest.erase(rest.begin() + first, rest.begin() + first + width);
        }
    }
    return cases;
}

/// Lists the edit on all questions together, and then on one question at a time.
std::vector<Case> Shrinker::edited(Edit edit) const {
    constexpr std::size_t kMostQuestionsEdited = 8;
    const Case& all = smallest_.questions;
    std::vector<edits::Boards> choices;
    for (std::size_t at = 0; at < std::min(all.size(), kMostQuestionsEdited); ++at) {
        choices.push_back(edit(all[at].board));
    }
    std::vector<Case> cases;
    for (std::size_t choice = 0; choices.size() > 1 && choice < choices.front().size(); ++choice) {
        Case& together = cases.emplace_back(all);
        for (std::size_t at = 0; at < choices.size(); ++at) {
            if (choice < choices[at].size()) together[at].board = choices[at][choice];
        }
    }
    for (std::size_t at = 0; at < choices.size(); ++at) {
        for (Board& board : choices[at]) cases.emplace_back(all)[at].board = std::move(board);
    }
    return cases;
}

}  // namespace fuzz2048
