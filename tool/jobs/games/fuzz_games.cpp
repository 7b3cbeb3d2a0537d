#include "tool/jobs/games/fuzz_games.h"

#include "board/helpers/error.h"
#include "harness/games/games.h"
#include "tool/subjects/engine/adapter_check.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

/// With fewer moves, a failure that has shown again could seldom be named.
constexpr std::uint64_t kFewestMovesToName = 5000;
constexpr std::uint64_t kFewestTellingGameMoves = 1000;

}  // namespace

void play_and_report(Playable& engine, const Domain& domain, const Job& job, Ledger& ledger,
                     const GameHunt& hunt, const std::function<Remark()>& checked) {
    const RunOptions& options = job.options;
    const Profile subject = job.profile();
    Referee referee(subject, domain, ledger);
    const Referee::Figures& figures = referee.figures();
    const std::vector<Finding>& sought = hunt.sought;
    const bool counts_moves = hunt.is_enough && !options.seconds && !options.runs;
    const auto goes_on = [&](std::uint64_t games) {
        if (hunt.monitor != nullptr) hunt.monitor->note(games);
        options.progress(Remark("progress.games", subject.name, games));
        if (counts_moves && hunt.is_enough(figures)) return false;
        return sought.empty() || figures.moves < kFewestMovesToName ||
               !std::all_of(sought.begin(), sought.end(),
                            [&](const Finding& finding) { return referee.has_seen(finding); });
    };
    const Budget budget = counts_moves ? Budget() : options.budget();
    const bool lasts = play_games(
        engine, domain,
        {options.own_seed(), options.runs.value_or(UINT64_MAX), budget.search(), goes_on}, referee);
    referee.report_steps([&](Finding finding, const Finding& shortest) {
        options.progress(Remark("progress.shrinking", subject.name));
        return shortened(engine, domain, std::move(finding), shortest,
                         budget.deadline_after_search(2));
    });
    const Remark dice = referee.report_dice();
    referee.report_conventions();

    Outcome& outcome = ledger.outcome();
    outcome.runs += figures.moves > 0 || !outcome.findings.empty() ? figures.games : 0;
    outcome.figures = {{"moves", figures.moves},
                       {"games", figures.games},
                       {"wins", figures.wins},
                       {"spawns", figures.spawns},
                       {"largest_tile", figures.largest}};
    outcome.tried = {
        Remark("tried.games", figures.games, figures.moves, figures.largest, checked()), dice};
    if (!lasts) outcome.notes.emplace_back("note.keeps-breaking");
    const auto lacks_script = [](const Finding& one) {
        return one.moment->game > 0 && !one.moment->script;
    };
    if (subject.origin == Origin::Engine && engine.is_quick() && !interrupted() &&
        std::any_of(outcome.findings.begin(), outcome.findings.end(), lacks_script))
        outcome.notes.emplace_back(engine.takes_seed() ? "note.no-repeat" : "note.no-seed");
    if (outcome.verdict() != Verdict::Pass) return;
    const Tile win = domain.rules.winning_tile();
    if (figures.moves < kFewestTellingGameMoves) {
        outcome.cut_short(Remark("warning.few-moves", figures.moves));
    } else if (figures.wins == 0 && contains(outcome.checked, "won")) {
        outcome.warnings.emplace_back("warning.no-win", win);
    }
}

Domain with_own_shape(const Domain& domain, Shape own, const std::string& name) {
    const bool is_usual = !domain.rectangle && domain.min_size == kUsualEngine.min_size &&
                          domain.max_size == kUsualEngine.max_size;
    if (!is_usual &&
        (domain.shape_at(domain.min_size) != own || domain.shape_at(domain.max_size) != own))
        throw Error(Remark("error.gym-size", name, own.rows, own.columns));
    return domain.with_shape(own);
}

void hunt_in_games(TestedEngine& tested, const Domain& domain, const Job& job, Ledger& ledger,
                   const GameHunt& hunt) {
    const std::optional<Shape> own = tested.build.only_shape;
    const Domain sized = own ? with_own_shape(domain, *own, tested.source.name()) : domain;
    const Deadline time = job.options.budget().search();
    check_game_adapter(tested.engine, sized, time.within(time.seconds_left() / 3));
    play_and_report(tested.engine, sized, job, ledger, hunt,
                    [&] { return tested.add_remarks(sized.rules, ledger.outcome()); });
}

bool is_fault_in_games(const std::string& plant) {
    const auto& faults = catalogue();
    return std::any_of(faults.begin(), faults.end(), [&](const Fault& fault) {
        return fault.id == plant && fault.stage == Stage::Game;
    });
}

ModelGame planted_game(const std::string& plant) {
    return {is_fault_in_games(plant) ? model_named(plant).variant->game : GameStyle{},
            kModelGames.rules, 0};
}

void hunt_in_planted_games(const Job& job, Ledger& ledger, const GameHunt& hunt) {
    ModelGame game = planted_game(job.source.plant);
    play_and_report(game, kModelGames, job, ledger, hunt, [&] {
        return ledger.outcome().set_checked({"score", "moved", "game over", "won", "legal"},
                                            kModelGames.rules);
    });
}

}  // namespace fuzz2048
