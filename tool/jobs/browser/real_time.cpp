// Plays a failing game again as a person would, before its page is accused.
#include "harness/games/games.h"
#include "oracle/spec.h"
#include "tool/jobs/browser/tested_page.h"
#include "tool/jobs/move_lines.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

/// The first pace is quick, and the second suits a page that ignores keys for a while.
constexpr std::array kSecondsOfQuiet{0.15, 1.1};
constexpr double kSecondsAroundLastMove = 1.5;

std::vector<Sighting> listings_of(const Finding& finding, const CountedSources& ran,
                                  CountedSources earlier) {
    std::vector<Sighting> seen;
    for (const auto& [name, source] : ran) {
        const CoveredFile file = covered_file(name, source);
        if (file.covered.empty()) continue;
        seen.push_back(sighting_in(file, finding));
        seen.back().mark_lines({source.counts}, {earlier[name].counts}, finding.moment->move - 1);
    }
    std::ranges::stable_sort(seen, {}, [](const Sighting& one) {
        return std::pair(one.facts.empty(), -std::ssize(one.listing.lines));
    });
    return seen;
}

/// Gives why the finding does not stand, or an empty remark if the game fails in just the same way.
/// It gives nothing if the game takes another course before its last move.
std::optional<Remark> doubt_from_replay(BrowserGame& game, Finding& finding) {
    Page& page = game.page;
    Ledger unused;
    Domain domain = kUsualEngine.with_shape(finding.moment->shape);
    domain.rules = finding.subject.rules;
    Referee referee(finding.subject, domain, unused);
    Script lead_up = *finding.moment->script;
    const bool has_move = !lead_up.moves.empty();
    if (has_move) lead_up.moves.pop_back();
    play_script(game, finding.moment->shape, lead_up, referee);
    if (has_move && (referee.is_game_over() || referee.board() != finding.question().board))
        return std::nullopt;
    page.pace.seconds_of_quiet = kSecondsAroundLastMove;
    page.settle();
    finding.screenshots = {page.screenshot(game.grid())};
    if (has_move) {
        CountedSources earlier;
        CountedSources ran;
        page.add_lines_run(earlier);
        const bool were_earlier_right = referee.figures().wrong_steps == 0;
        const Direction direction = finding.question().direction();
        page.remember_places();
        referee.step(direction, game.play(direction));
        const bool is_read =
            finding.kind() == Kind::WrongBoard || finding.kind() == Kind::WrongSpawn;
        if (is_read && page.has_shifted(*game.grid())) return Remark("doubt.shifts");
        page.add_lines_run(ran);
        finding.screenshots.push_back(page.screenshot(game.grid()));
        finding.diagnosis.seen = listings_of(finding, ran, were_earlier_right ? earlier : ran);
    }
    const Finding* again = referee.shortest_like(finding);
    const bool is_alike = again != nullptr && again->questions == finding.questions &&
                          again->actual_board == finding.actual_board;
    return is_alike ? Remark() : Remark("doubt.not-in-real-time");
}

/// A wrong move may come from a request in that move, and an exception from any since the load.
Remark request_behind(const Finding& finding, const Requests& requests) {
    for (const Requests::Failure& failure : requests.failures()) {
        if (failure.may_affect_scripts() && (failure.is_in_move || is_breakdown(finding.kind())))
            return Remark("doubt.request", failure.url);
    }
    return {};
}

/// A page may show a large tile as a picture or as a word.
bool loses_tile_never_read(const Finding& finding, Tile largest_read) {
    if (finding.kind() != Kind::WrongBoard) return false;
    const Board right = spec::moved(finding.question().board, finding.question().direction());
    return right.max_tile() > largest_read && finding.actual_board.sum() < right.sum();
}

}  // namespace

Remark confirm_in_real_time(BrowserGame& game, Finding& finding, bool lists_lines) {
    if (finding.moment->game == 0) return Remark("doubt.dice");
    if (!finding.moment->script) return Remark("doubt.no-repeat");
    if (loses_tile_never_read(finding, game.largest_read())) return Remark("doubt.unread-tile");
    const bool counted_lines = std::exchange(game.page.counts_lines, lists_lines);
    std::optional<Remark> doubt;
    for (double seconds : kSecondsOfQuiet) {
        game.page.pace = {true, seconds};
        if (!doubt && !interrupted()) doubt = doubt_from_replay(game, finding);
    }
    game.page.pace = {};
    game.page.counts_lines = counted_lines;
    if (interrupted()) throw Error(Remark("error.interrupted"));
    if (Remark request = request_behind(finding, game.page.requests()); !request.empty())
        return request;
    return doubt.value_or(Remark("doubt.not-in-real-time"));
}

}  // namespace fuzz2048
