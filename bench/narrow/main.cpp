// bench_narrow [PROBLEM...]: the share of narrow faults that lose marks. A fault counts only if
// some board proves it wrong. Those that keep full marks are listed with such a board.
#include <fmt/format.h>

#include <algorithm>

#include "bench/narrow/faulty.h"
#include "board/helpers/parallel.h"
#include "board/text.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "tool/jobs/gen/aimed_boards.h"
#include "tool/os/machine.h"

namespace fuzz2048::narrow {
namespace {

std::vector<Solved> solved(const std::vector<Case>& cases) {
    std::vector<std::optional<Solved>> all(cases.size());
    parallel_for(cases.size(), core_count(), [&](std::size_t at) { all[at].emplace(cases[at]); });
    std::vector<Solved> list;
    list.reserve(all.size());
    for (std::optional<Solved>& one : all) list.push_back(std::move(*one));
    return list;
}

/// Where a proof is looked for if the suite has none. No seed of these was used for the suite.
std::vector<Case> other_cases(const Problem& problem) {
    constexpr std::uint64_t kSeed = 1'000'000;
    const Domain& domain = problem.domain;
    std::vector<Case> cases((is_deep(domain) ? 200 : 6000) / domain.max_questions);
    const std::vector<NarrowFault> aims =
        narrow_faults(domain.max_size, domain.max_tile, domain.moves);
    parallel_for(cases.size(), core_count(), [&](std::size_t at) {
        cases[at] = generate(problem.families, domain, kSeed, at);
        if (!domain.searches() || at % 2 == 0) return;
        Random random(kSeed, at);
        const NarrowFault& aim = random.pick(aims);
        const int size = aim.size.value_or(random.between(aim.least_size(), domain.max_size));
        cases[at] = {fitted({board_aimed_at({aim}, size, domain, random)}, domain)};
    });
    return cases;
}

const Solved* proof_among(const std::vector<Solved>& cases, const Faulty& faulty) {
    const auto proof = std::find_if(cases.begin(), cases.end(), [&](const Solved& one) {
        return is_proved_wrong(faulty, one);
    });
    return proof == cases.end() ? nullptr : &*proof;
}

void measure(const std::string& title, const std::vector<Faulty>& faults,
             const std::vector<Solved>& suite, const std::vector<Solved>& others) {
    std::atomic<int> marked_down = 0;
    std::vector<const Solved*> missed(faults.size());
    parallel_for(faults.size(), core_count(), [&](std::size_t at) {
        if (proof_among(suite, faults[at]) != nullptr) {
            ++marked_down;
        } else {
            missed[at] = proof_among(others, faults[at]);
        }
    });
    int proved = marked_down;
    for (std::size_t at = 0; at < faults.size(); ++at) {
        if (missed[at] == nullptr) continue;
        ++proved;
        fmt::print(stderr, "{}: full marks for \"{}\", which is wrong on: {}\n", title,
                   faults[at].name, replaced(write_case(missed[at]->questions), "\n", " / "));
    }
    fmt::print("| {} | {} | {} | {:.1f}% |\n", title, faults.size(), proved,
               100.0 * marked_down / std::max(proved, 1));
    std::fflush(stdout);
}

}  // namespace
}  // namespace fuzz2048::narrow

int main(int count, char** words) {
    using namespace fuzz2048;
    fmt::print("| problem and set | written | proved wrong | lose marks |\n|---|---|---|---|\n");
    for (const Problem& problem : problems()) {
        if (count > 1 && std::count(words + 1, words + count, problem.name) == 0) continue;
        const auto suite = narrow::solved(full_suite_for(problem));
        const auto others = narrow::solved(narrow::other_cases(problem));
        narrow::measure(fmt::format("{}, first", problem.name), narrow::first_set(), suite, others);
        narrow::measure(fmt::format("{}, second", problem.name), narrow::second_set(), suite,
                        others);
    }
}
