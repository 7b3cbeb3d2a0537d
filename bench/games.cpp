// The figures of docs/measurements.md that need no engine: the player's wins, and false alarms.
#include <fmt/format.h>

#include "board/helpers/deadline.h"
#include "harness/games/dice.h"
#include "harness/games/model_game.h"
#include "harness/generate/player.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

void measure_player() {
    constexpr int kGames = 400;
    int wins = 0;
    int moves = 0;
    Random random(2);
    ModelGame game({}, kModelGames.rules, 2);
    const Stopwatch watch;
    for (int count = 0; count < kGames; ++count) {
        Board board = game.start(4).answers.front().board;
        for (; board.max_tile() < kUsualWin && !spec::is_game_over(board); ++moves) {
            const Direction direction = Player{Player::Strategy::Careful}.choose(board, random);
            board = game.play(direction).answers.front().board;
        }
        wins += board.max_tile() >= kUsualWin ? 1 : 0;
    }
    fmt::print("The careful player made 2048 in {} of {} games, at {:.0f} moves a second.\n\n",
               wins, kGames, moves / watch.seconds());
}

/// The boards that random play meets, before and after each move that changes them.
std::vector<std::pair<Board, Board>> turns_of_play(std::size_t count) {
    std::vector<std::pair<Board, Board>> turns;
    Random random(3);
    ModelGame game({}, kModelGames.rules, 3);
    Board board = game.start(4).answers.front().board;
    while (turns.size() < count) {
        const Direction direction = Player{}.choose(board, random);
        turns.emplace_back(board, spec::moved(board, direction));
        board = game.play(direction).answers.front().board;
        if (spec::is_game_over(board)) board = game.start(4).answers.front().board;
    }
    return turns;
}

/// No simulation can count one alarm in a million, so the same tests are run at looser bounds.
void measure_calibration() {
    constexpr int kCampaigns = 10'000;
    const auto turns = turns_of_play(5000);
    fmt::print("| bound | fair campaigns accused, of {} |\n| --- | --- |\n", kCampaigns);
    for (const double bound : {1.0, 0.1, 0.01, kFalseAlarms}) {
        int accused = 0;
        for (int campaign = 0; campaign < kCampaigns; ++campaign) {
            Random random(4, campaign);
            Dice dice(4, kUsualFours, bound);
            for (const auto& [before, slid] : turns) {
                const Turn turn{before, slid, kUsualWin};
                dice.count(turn, random.pick(free_cells(turn)),
                           random.fraction() < kUsualFours ? 4 : 2);
            }
            const bool passes = dice.bias_in_values().empty() && dice.bias_in_places().empty();
            accused += passes ? 0 : 1;
        }
        fmt::print("| {} | {} |\n", bound, accused);
    }
}

}  // namespace
}  // namespace fuzz2048

int main() {
    fuzz2048::measure_player();
    fuzz2048::measure_calibration();
}
