#include "harness/games/dice.h"

#include <cmath>

namespace fuzz2048 {
namespace {

/// The members of `Dice` that hold trials. Each gets an equal part of the risk.
constexpr int kFamiliesOfTests = 7;

/// Keeps the test that passes its threshold by the most.
class StrongestBias {
  public:
    template <typename... Values>
    void test(const Trials& trials, double needed, std::string_view key, const Values&... values) {
        const double excess = trials.evidence() - needed;
        if (excess < excess_) return;
        excess_ = excess;
        remark_ = Remark(key, trials.hits, trials.count, std::llround(trials.expected), values...);
    }

    const Remark& remark() const { return remark_; }

  private:
    double excess_ = 0;
    Remark remark_;
};

std::string percent_of(double part, double whole) {
    return fmt::format("{:.1f}", 100 * part / whole);
}

}  // namespace

Dice::Dice(Shape shape, double share_of_fours, double false_alarms)
    : shape_(shape),
      share_of_fours_(share_of_fours),
      false_alarms_(false_alarms),
      cells_(shape.cells()) {}

void Dice::count(const Turn& turn, int cell, Tile tile) {
    const Cells free = free_cells(turn);
    const int count = static_cast<int>(free.size());
    fours_.add(tile == 4, share_of_fours_);
    if (count <= kMostFree) fours_by_free_.at(count).add(tile == 4, share_of_fours_);
    if (count == 1) return;

    const double chance = 1.0 / count;
    first_.add(cell == free.front(), chance);
    last_.add(cell == free.back(), chance);
    int freed = 0;
    for (int rank = 0; rank < count; ++rank) {
        cells_[free[rank]].add(cell == free[rank], chance);
        if (count <= kMostFree) ranks_by_free_.at(count).at(rank).add(cell == free[rank], chance);
        if (turn.before.cells()[free[rank]] != 0) ++freed;
    }
    if (freed < count) freed_.add(turn.before.cells()[cell] != 0, freed * chance);
}

double Dice::evidence_needed(int tests) const {
    return std::log(kFamiliesOfTests * tests / false_alarms_);
}

Remark Dice::bias_in_values() const {
    StrongestBias strongest;
    strongest.test(fours_, evidence_needed(1), "dice.fours");
    if (has_wrong_share_of_fours()) return strongest.remark();
    for (int free = 1; free <= kMostFree; ++free)
        strongest.test(fours_by_free_.at(free), evidence_needed(kMostFree), "dice.fours-at", free);
    return strongest.remark();
}

Remark Dice::bias_in_places() const {
    StrongestBias strongest;
    strongest.test(first_, evidence_needed(1), "dice.first");
    strongest.test(last_, evidence_needed(1), "dice.last");
    strongest.test(freed_, evidence_needed(1), "dice.freed");
    for (int free = 2; free <= kMostFree; ++free) {
        for (int rank = 0; rank < free; ++rank) {
            strongest.test(ranks_by_free_.at(free).at(rank),
                           evidence_needed(kMostFree * (kMostFree + 1) / 2), "dice.rank", rank + 1,
                           free);
        }
    }
    for (int cell = 0; cell < shape_.cells(); ++cell) {
        strongest.test(cells_[cell], evidence_needed(shape_.cells()), "dice.cell",
                       cell / shape_.columns + 1, cell % shape_.columns + 1);
    }
    return strongest.remark();
}

Remark Dice::sensitivity() const {
    const auto of_fours = fours_.margin_for(evidence_needed(1));
    const auto of_last = last_.margin_for(evidence_needed(1));
    const auto spawns = static_cast<double>(fours_.count);
    if (!of_fours || !of_last || *of_last >= last_.expected)
        return Remark("tried.few-spawns", fours_.count);
    return Remark("tried.dice", fours_.count, percent_of(static_cast<double>(fours_.hits), spawns),
                  percent_of(*of_fours, spawns), percent_of(*of_last, last_.expected));
}

std::pair<Board, Board> Dice::landings() const {
    Board landed(shape_);
    Board fair(shape_);
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        landed.cells()[cell] = cells_[cell].hits;
        fair.cells()[cell] = std::llround(cells_[cell].expected);
    }
    return {landed, fair};
}

}  // namespace fuzz2048
