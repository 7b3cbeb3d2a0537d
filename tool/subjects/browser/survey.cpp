// Plays a page with random keys, to find out how to read it.
#include "harness/compare/compare.h"
#include "harness/generate/random.h"
#include "oracle/spec.h"
#include "tool/subjects/browser/browser_game.h"

namespace fuzz2048 {
namespace {

/// In so many random moves, tiles visit nearly every cell of a usual board.
constexpr std::size_t kKeysOfTrial = 70;
constexpr std::size_t kMostTrials = 3;
/// A random game on a usual board has almost always ended by then.
constexpr std::size_t kKeysToEnd = 400;
/// Fewer moves may follow the rules, or fit a counter, by chance.
constexpr int kFewestTellingMoves = 4;

bool has_hung(const Screen& screen) {
    return screen.breakdown && screen.breakdown->kind == Kind::TimeLimit;
}

}  // namespace

/// It stops at the end of the game, and once the keys have done nothing for a while.
BrowserGame::Trial BrowserGame::try_keys(std::size_t most_keys) {
    constexpr int kMostIdleKeys = 16;
    Random random(++seed_);
    load();
    Trial trial{{page.settle_after_load()}, {}};
    page.remember_places();
    for (int idle = 0; trial.keys.size() < most_keys && idle < kMostIdleKeys && !interrupted();) {
        const Screen& last = trial.screens.back();
        if (last.breakdown && first_error_.empty()) first_error_ = last.breakdown->cause;
        if (last.says_over || has_hung(last)) break;
        // After a key that did nothing, the next one is tried.
        const std::size_t way =
            idle > 0 ? static_cast<std::size_t>(trial.keys.back()) + 1 : random.below(4);
        Screen screen = page.press(trial.keys.emplace_back(kDirections.at(way % 4)));
        idle = screen.numbers == last.numbers ? idle + 1 : 0;
        trial.screens.push_back(std::move(screen));
    }
    if (interrupted()) throw Error(Remark("error.interrupted"));
    return trial;
}

std::vector<BrowserGame::Trial> BrowserGame::trials_until_grid() {
    std::vector<Trial> trials{try_keys(kKeysOfTrial)};
    const auto is_still = [](const Trial& trial) {
        return std::ranges::all_of(trial.screens, [&](const Screen& one) {
            return one.numbers == trial.screens.front().numbers;
        });
    };
    if (is_still(trials.front()) && page.click.empty()) {
        page.click = page.start_button();
        if (!page.click.empty()) trials = {try_keys(kKeysOfTrial)};
    }
    if (is_still(trials.front())) throw Unreadable(Remark("browser.still"));
    std::vector<Screen> screens;
    for (;; trials.push_back(try_keys(kKeysToEnd))) {
        // A page may be laid out in another way until its first move.
        const auto is_in_play = [&](const Screen& one) {
            return !one.says_over && !has_hung(one) &&
                   (!source_.page.board.empty() ||
                    one.numbers != trials.back().screens.front().numbers);
        };
        std::ranges::copy_if(trials.back().screens, std::back_inserter(screens), is_in_play);
        grid_ = Grid::in(screens);
        if ((grid_ && trials.size() > 1) || trials.size() == kMostTrials) break;
    }
    // All tiles in an element that the user has named belong to the board.
    const auto leaves_tiles_out = [&](const Screen& one) { return grid_->tiles_outside(one) > 0; };
    if (!grid_ || (!source_.page.board.empty() && std::ranges::any_of(screens, leaves_tiles_out)))
        throw Unreadable(Remark("browser.no-grid"));
    return trials;
}

/// The score is the counter that rose by just what the rules give, in every right move.
void BrowserGame::find_score_and_ending(const std::vector<Trial>& trials) {
    std::map<std::string, int> fits;
    std::array<int, 2> right_moves{};  // up or down, and sideways
    for (const auto& [screens, keys] : trials) {
        has_ending_ |= screens.back().says_over;
        for (std::size_t at = 0; at < keys.size(); ++at) {
            const auto before = grid_->board_in(screens[at]);
            const auto after = grid_->board_in(screens[at + 1]);
            if (!before || !after || !before->is_valid() || screens[at + 1].says_over) continue;
            const Answer right = spec::play(*before, keys[at]);
            if (!*right.moved || spawns_on(right.board, *after).value_or(3) > 2) continue;
            ++right_moves.at(is_sideways(keys[at]) ? 1 : 0);
            for (const auto& [name, value] : screens[at + 1].counters) {
                const auto earlier = screens[at].counters.find(name);
                if (earlier == screens[at].counters.end()) continue;
                if (value - earlier->second != right.score) fits[name] = INT32_MIN;
                if (right.score > 0) ++fits[name];
            }
        }
    }
    if (std::ranges::min(right_moves) < kFewestTellingMoves && source_.page.board.empty())
        throw Unreadable(Remark("browser.no-rules", grid_->shape().rows, grid_->shape().columns));
    const auto best =
        std::ranges::max_element(fits, {}, [](const auto& entry) { return entry.second; });
    if (best != fits.end() && best->second >= kFewestTellingMoves) score_counter_ = best->first;
}

/// One start with another count may be a fault, as when two new tiles fall on one cell.
void BrowserGame::find_start() {
    constexpr int kStartsCompared = 6;
    std::set<int> counts;
    for (int game = 0; game < kStartsCompared && !counts.contains(rules_.start_tiles); ++game) {
        ++seed_;
        const Reply reply = start({});
        counts.insert(reply.breakdown ? rules_.start_tiles : board_.tile_count());
    }
    if (counts.size() == 1) start_tiles_ = *counts.begin();
}

Remarks BrowserGame::survey() try {
    const std::vector<Trial> trials = trials_until_grid();
    try_keys(kDirections.size());
    if (page.has_shifted(*grid_)) throw Unreadable(Remark("doubt.shifts"));
    find_score_and_ending(trials);
    if (!source_.page.score.empty()) {
        score_counter_ = "--score";
        if (!score_in(trials.front().screens.back()))
            throw Unreadable(Remark("browser.no-number", source_.page.score));
    }
    has_ending_ |= !source_.page.over.empty();
    if (!contains(source_.flags, "--start-tiles")) find_start();
    Remarks notes{
        Remark("browser.grid", grid_->shape().rows, grid_->shape().columns, start_tiles_)};
    if (page.click != source_.page.click) notes.emplace_back("browser.clicked", page.click);
    if (score_counter_.empty()) notes.emplace_back("browser.no-score");
    if (!has_ending_) notes.emplace_back("browser.no-ending");
    return notes;
} catch (const Unreadable& error) {
    if (first_error_.empty()) throw;
    throw Unreadable(Remark("list.lines", error.remark(), Remark("browser.error", first_error_)));
}

}  // namespace fuzz2048
