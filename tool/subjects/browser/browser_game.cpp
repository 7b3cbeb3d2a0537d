#include "tool/subjects/browser/browser_game.h"

#include "harness/compare/compare.h"
#include "oracle/spec.h"

namespace fuzz2048 {

Words BrowserGame::reported() const {
    Words names;
    if (!score_counter_.empty()) names.emplace_back("score");
    if (has_ending_) names.emplace_back("game over");
    return names;
}

void BrowserGame::load() {
    page.add_lines_run(lines_run);
    page.load(seed_);
}

/// A page may draw its first tiles some time after it has loaded.
Reply BrowserGame::start(Shape) {
    load();
    for (const Deadline deadline(10); !deadline.passed(); page.await_requests()) {
        screen_ = page.settle_after_load();
        board_ = grid_->board_in(screen_).value_or(Board());
        if (board_.tile_count() > 0) return {{Answer{.board = board_}}};
        if (screen_.breakdown && screen_.breakdown->kind == Kind::TimeLimit)
            return {.breakdown = screen_.breakdown};
    }
    if (interrupted()) return {.breakdown = Breakdown{Kind::TimeLimit}};
    throw Unreadable(Remark("browser.no-start"));
}

bool BrowserGame::says_over_after_more_keys() {
    return std::ranges::any_of(
        kDirections, [&](Direction direction) { return page.press(direction).says_over; });
}

std::optional<std::int64_t> BrowserGame::score_in(const Screen& screen) const {
    const auto counter = screen.counters.find(score_counter_);
    return counter == screen.counters.end() ? std::nullopt : std::optional(counter->second);
}

/// A game ends at its winning tile, since the page may then wait for a click. At either end a
/// message may hide the board, or the next game may start. Such a board is not judged.
Answer BrowserGame::answer_to(const Question& question, const Screen& screen) {
    const Board right = spec::moved(question.board, question.direction());
    const Tile largest = right.max_tile();
    Answer answer{.board = grid_->board_in(screen).value_or(Board())};
    if (largest >= rules_.winning_tile() && largest > question.board.max_tile()) {
        has_won_ = true;
        const bool is_shown = answer.board.size() > 0 && spawns_on(right, answer.board) == 1;
        return {.board = is_shown ? answer.board : Board(), .gives_up = true};
    }
    if (screen.says_won && !screen.says_over && largest > question.board.max_tile())
        throw Error(Remark("error.convention", source_.name(),
                           Remark("convention.advice", Remark("browser.wins-at", largest),
                                  fmt::format("--win {}", largest))));
    if (screen.says_over || has_ending_) answer.game_over = screen.says_over;
    if (screen.says_over && answer.board.sum() < question.board.sum())
        return {.game_over = true, .gives_up = true};

    const bool has_shifted = answer.board.sum() < question.board.sum() &&
                             grid_->tiles_outside(screen) > grid_->tiles_outside(screen_) + 1;
    if (answer.board.size() == 0 || has_shifted) throw Unreadable(Remark("browser.off-grid"));
    if (score_in(screen) && score_in(screen_) && !screen.says_over)
        answer.score = *score_in(screen) - *score_in(screen_);
    if (answer.game_over == false && answer.board.is_valid() && spec::is_game_over(answer.board))
        answer.game_over = says_over_after_more_keys();
    return answer;
}

Reply BrowserGame::play(Direction direction) {
    Screen screen = page.press(direction);
    if (screen.breakdown) return {.breakdown = screen.breakdown};
    Answer answer = answer_to({board_, direction}, screen);
    screen_ = std::move(screen);
    board_ = answer.board;
    if (board_.is_valid()) largest_read_ = std::max(largest_read_, board_.max_tile());
    return {{std::move(answer)}};
}

}  // namespace fuzz2048
