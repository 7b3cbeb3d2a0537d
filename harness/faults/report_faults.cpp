// The catalogue's faults in what an engine reports, or spawns, after a move that it made rightly.
#include <algorithm>

#include "harness/faults/fault.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// Scores one merge of the move, or one of each line; the first or the last.
template <bool kEachLine, bool kLast>
void score_one_merge(const Question& question, Answer& answer) {
    const int size = question.board.columns();
    std::vector<std::int64_t> scores(question.board.size());
    for (const spec::Landing& landing : spec::trace(question.board, question.direction())) {
        const int line =
            is_sideways(question.direction()) ? landing.cell / size : landing.cell % size;
        std::int64_t& score = scores[kEachLine ? line : 0];
        if (landing.second_source && (kLast || score == 0)) {
            score = static_cast<std::int64_t>(landing.tile);
        }
    }
    answer.score = 0;
    for (std::int64_t score : scores) *answer.score += score;
}

void score_half(const Question&, Answer& answer) {
    *answer.score /= 2;
}

void always_moved(const Question&, Answer& answer) {
    answer.moved = true;
}

void score_idle_move(const Question&, Answer& answer) {
    if (!*answer.moved) answer.score = 2;
}

void spawn_after_idle_move(const Question&, Answer& answer) {
    const std::span<Tile> cells = answer.board.cells();
    const auto empty = std::find(cells.begin(), cells.end(), 0);
    if (!*answer.moved && empty != cells.end()) *empty = 2;
    answer.game_over = spec::is_game_over(answer.board);
}

void moved_only_by_merging(const Question&, Answer& answer) {
    answer.moved = *answer.score > 0;
}

void over_when_full(const Question&, Answer& answer) {
    answer.game_over = answer.board.is_full();
}

}  // namespace

std::vector<Fault> report_faults() {
    return {
        {"one-merge-scored",
         Stage::Report,
         {{2, 2, 4, 4}},
         {{.misreport = score_one_merge<false, true>},
          {.misreport = score_one_merge<false, false>},
          {.misreport = score_one_merge<true, true>},
          {.misreport = score_one_merge<true, false>}}},
        {"score-halved", Stage::Report, {{2, 2, 0, 0}}, {{.misreport = score_half}}},
        {"idle-move-counts", Stage::Report, {{2, 4, 0, 0}}, {{.misreport = always_moved}}},
        {"idle-move-scores", Stage::Report, {{2, 4, 0, 0}}, {{.misreport = score_idle_move}}},
        {"idle-move-spawns", Stage::Report, {{2, 4, 0, 0}}, {{.misreport = spawn_after_idle_move}}},
        {"slide-not-moved", Stage::Report, {{0, 2, 0, 0}}, {{.misreport = moved_only_by_merging}}},
        {"full-board-over", Stage::Report, {{2, 4}, {2, 8}}, {{.misreport = over_when_full}}},
    };
}

}  // namespace fuzz2048
