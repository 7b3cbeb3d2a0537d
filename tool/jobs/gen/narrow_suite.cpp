#include "tool/jobs/gen/distil.h"

#include <algorithm>
#include <cmath>

#include "board/helpers/parallel.h"
#include "harness/generate/suite.h"
#include "impls/two_pointer/two_pointer.h"
#include "tool/jobs/gen/aimed_boards.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kBoardsABatch = 200;
constexpr int kSizesTried = 6;

/// What a board costs a program that plays every move.
int work_on(int size) {
    return size * (size + 4);
}

/// The search that the time limit of ten moves counts on. It skips a move that changes nothing, and
/// a board that would not beat its best even if the largest tile doubled in every move.
class PrunedSearch {
  public:
    bool ends_in_time(const Board& board, int moves) {
        best_ = std::max(best_, board.max_tile());
        if (board.max_tile() << moves <= best_) return true;
        return std::all_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
            Board next = board;
            two_pointer::move(next, direction);
            cells_left_ -= board.shape().cells();
            return cells_left_ > 0 && (next == board || ends_in_time(next, moves - 1));
        });
    }

  private:
    Tile best_ = 0;
    /// Accepted solutions move this many cells in about a third of a second.
    int cells_left_ = 100'000'000;
};

struct RatedBoard {
    std::optional<SolvedBoard> board = std::nullopt;
    double worth = 0;
};

/// A board is worth the cost of the boards that its faults would otherwise need, over its own. The
/// costs are squared, since other boards mostly expose the small faults anyway.
double worth_of(const SolvedBoard& solved, const std::vector<NarrowFault>& faults) {
    double saved = 0;
    for (const NarrowFault& fault : faults)
        saved += solved.exposes(fault) ? std::pow(work_on(fault.least_size()), 2) : 0;
    return saved / std::pow(work_on(solved.board.size()), 2);
}

/// Of the boards that expose the last of `faults`, the one that does most for the others.
RatedBoard choose_board(const std::vector<NarrowFault>& faults, const Domain& domain, int jobs) {
    const std::size_t enough = is_deep(domain) ? 12 : 1000;
    const std::size_t most_tries = is_deep(domain) ? 160 : 12'000;
    const NarrowFault& fault = faults.back();
    const int least = fault.size.value_or(std::max(fault.least_size(), 3));
    const int most = fault.size.value_or(std::min(least + kSizesTried, domain.max_size));
    RatedBoard best;
    for (std::size_t tries = 0, found = 0; tries < most_tries && found < enough;) {
        std::vector<RatedBoard> batch(is_deep(domain) ? kBoardsABatch / 10 : kBoardsABatch);
        parallel_for(batch.size(), jobs, [&](std::size_t at) {
            Random random(faults.size(), tries + at);
            const Board board = board_aimed_at(faults, random.between(least, most), domain, random);
            if (!domain.admits({{board, Search{domain.moves}}})) return;
            const SolvedBoard solved(board, domain.moves);
            if (solved.exposes(fault) && PrunedSearch().ends_in_time(board, domain.moves))
                batch[at] = {solved, worth_of(solved, faults)};
        });
        tries += batch.size();
        for (RatedBoard& choice : batch) {
            found += choice.board ? 1 : 0;
            if (choice.worth > best.worth) best = std::move(choice);
        }
    }
    return best;
}

}  // namespace

/// The faults that need the largest boards go first, since their boards serve for smaller ones too.
std::vector<Case> distil_narrow_suite(const std::vector<Case>& suite, const Domain& domain,
                                      int jobs) {
    std::vector<NarrowFault> faults = narrow_faults(domain.max_size, domain.max_tile, domain.moves);
    std::stable_sort(faults.begin(), faults.end(), [](const auto& one, const auto& other) {
        return one.least_size() < other.least_size();
    });
    const auto drop_exposed = [&](const SolvedBoard& solved) {
        std::erase_if(faults, [&](const NarrowFault& fault) { return solved.exposes(fault); });
    };
    for (const Case& known : suite) drop_exposed({known.front().board, domain.moves});
    std::vector<Case> chosen;
    while (!faults.empty()) {
        const RatedBoard choice = choose_board(faults, domain, jobs);
        faults.pop_back();
        if (!choice.board) continue;
        drop_exposed(*choice.board);
        chosen.push_back({{choice.board->board, Search{domain.moves}}});
    }
    std::reverse(chosen.begin(), chosen.end());
    return chosen;
}

}  // namespace fuzz2048
