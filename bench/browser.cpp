// How much faster a page is played with its clock wound on than with real keys.
#include "harness/generate/player.h"
#include "tool/subjects/browser/browser_game.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

double moves_a_second(BrowserGame& game, int moves) {
    Random random(1);
    game.seed(1);
    Board board = game.start({}).answers.front().board;
    const Stopwatch watch;
    for (int move = 0; move < moves; ++move) {
        const Direction direction = Player{Player::Strategy::Careful}.choose(board, random);
        board = game.play(direction).answers.at(0).board;
    }
    return moves / watch.seconds();
}

}  // namespace
}  // namespace fuzz2048

int main(int count, char** arguments) {
    using namespace fuzz2048;
    if (count != 2) return 2;
    const Source source{.role = Origin::Engine,
                        .domain = kUsualEngine,
                        .page = {.address = arguments[1], .is_offline = true}};
    BrowserGame game(source);
    game.survey();
    const double wound = moves_a_second(game, 400);
    game.page.pace = {.is_real = true, .seconds_of_quiet = 0.01};
    const double real = moves_a_second(game, 30);
    fmt::print("{:.0f} moves a second, and {:.1f} with real keys: {:.0f} times as fast.\n", wound,
               real, wound / real);
}
