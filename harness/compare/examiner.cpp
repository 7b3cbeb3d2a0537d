#include "harness/compare/examiner.h"

#include <atomic>

#include "board/helpers/parallel.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kWindow = 256;
constexpr std::size_t kMaxCellsRemembered = 2'000'000;

std::uint64_t key_of(const Case& questions) {
    std::uint64_t key = 0;
    for (const Question& question : questions) {
        key = key * 31 + hash_of(question.board) +
              (question.is_search() ? 0 : static_cast<unsigned>(question.direction()));
    }
    return key;
}

}  // namespace

std::optional<Observation> Examiner::find(const Series& series, std::size_t first, std::size_t end,
                                          const Wanted& wanted, const Deadline& deadline) {
    for (; first < end && !deadline.passed(); first += kWindow) {
        std::vector<std::optional<Observation>> window(std::min(kWindow, end - first));
        std::atomic<std::size_t> found{window.size()};
        parallel_for(window.size(), jobs_, [&](std::size_t slot) {
            if (slot > found || deadline.passed()) return;
            Case questions = series(first + slot);
            if (slot > found || !domain_.admits(questions)) return;
            const Observation* known = remembered(questions);
            const Stopwatch watch;
            window[slot] = known != nullptr ? *known : observed(questions, subject_.ask(questions));
            slowest_seconds_ = std::max(slowest_seconds_.load(), watch.seconds());
            window[slot]->index = first + slot;
            if (wanted(*window[slot])) lower_to(found, slot);
        });
        if (interrupted()) break;
        // Runs past the one found are dropped: with fewer jobs they would not have happened.
        for (std::size_t slot = 0; slot < window.size() && slot <= found; ++slot) {
            if (window[slot] && remembered(window[slot]->questions) == nullptr) {
                record(*window[slot]);
            }
        }
        if (found < window.size()) return std::move(window[found]);
    }
    return std::nullopt;
}

std::optional<Observation> Examiner::find(const std::vector<Case>& cases, const Wanted& wanted,
                                          const Deadline& deadline) {
    return find(each_of(cases), 0, cases.size(), wanted, deadline);
}

std::vector<Observation> Examiner::observe_each(const std::vector<Case>& cases, std::size_t first,
                                                std::size_t end, const Deadline& deadline) {
    std::vector<Observation> runs(end - first);
    const auto keep = [&](const Observation& seen) {
        runs[seen.index - first] = seen;
        return false;
    };
    find(each_of(cases), first, end, keep, deadline);
    std::erase_if(runs, [](const Observation& run) { return run.questions.empty(); });
    return runs;
}

Observation Examiner::observe_afresh(const Case& questions) {
    ++runs_;
    Observation fresh = observed(questions, subject_.ask_afresh(questions));
    const Observation* known = remembered(questions);
    if (known != nullptr && known->reply.reused_process && !subject_.keeps_state() &&
        !known->reply.is_like(fresh.reply)) {
        history_.clear();
        places_.clear();
        cells_remembered_ = 0;
    }
    return fresh;
}

bool Examiner::has_tried(const Case& questions) const {
    return tried_.contains(key_of(questions));
}

Observation Examiner::observed(Case questions, Reply reply) const {
    std::vector<Mismatch> mismatches = compare(questions, reply, domain_, subject_.oracle());
    return {std::move(questions), std::move(reply), std::move(mismatches)};
}

const Observation* Examiner::remembered(const Case& questions) const {
    const auto place = places_.find(key_of(questions));
    const bool known = place != places_.end() && history_[place->second].questions == questions;
    return known ? &history_[place->second] : nullptr;
}

void Examiner::record(const Observation& observation) {
    ++runs_;
    if (tried_.size() < kMaxCellsRemembered) tried_.insert(key_of(observation.questions));
    questions_asked_ +=
        std::min(observation.questions.size(), observation.reply.answers.size() + 1);
    // Failures get room of their own, since a diagnosis must account for them.
    if (cells_remembered_ > kMaxCellsRemembered * (observation.failed() ? 2 : 1)) return;
    for (const Question& question : observation.questions) {
        cells_remembered_ += question.board.cells().size() + 32;
    }
    places_[key_of(observation.questions)] = history_.size();
    history_.push_back(observation);
}

}  // namespace fuzz2048
