#include "tool/jobs/games/hunt_again.h"

#include "harness/games/scripts.h"
#include "harness/games/set_boards.h"
#include "tool/jobs/games/fuzz_games.h"
#include "tool/subjects/engine/adapter_check.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

/// The conventions that the job declares are added to the stored rules.
Domain domain_of(const Finding& finding, const Job& job) {
    Domain domain = kUsualEngine.with_shape(finding.moment->shape);
    domain.max_tile = finding.moment->max_tile;
    domain.rules = finding.subject.rules.with_conventions_of(job.source.domain.rules);
    return domain;
}

using Hunter = std::function<void(const std::vector<Finding>& sought, Ledger&)>;

/// Plays just the game of a finding. False if that proves nothing, since it has taken another
/// course.
bool replay_script(Playable& engine, const Finding& stored, Job& job) {
    const Script& script = *stored.moment->script;
    Ledger unused;
    Referee referee(job.profile(), domain_of(stored, job), unused);
    engine.restart();
    Script lead_up = script;
    if (!script.moves.empty()) lead_up.moves.pop_back();
    play_script(engine, stored.moment->shape, lead_up, referee);
    const bool is_on_course =
        stored.questions.empty()
            ? engine.takes_seed()
            : !referee.is_game_over() && referee.board() == stored.question().board;
    if (is_on_course && !script.moves.empty())
        referee.step(script.moves.back(), engine.play(script.moves.back()));
    engine.restart();

    Outcome& outcome = job.outcome();
    std::vector<Finding> failures = referee.failures_beside(stored);
    if (failures.empty() && !is_on_course) {
        outcome.notes.emplace_back("note.other-game", stored.path);
        return false;
    }
    job.replay_from(stored.path);
    for (Finding& finding : failures) {
        // One game is too few for a name, and the same wrong answer is what the stored one rests
        // on.
        if (finding.symptom() == stored.symptom() && finding.text.actual == stored.text.actual) {
            finding.diagnosis = stored.diagnosis;
            finding.diagnosis.seen.clear();
        }
        job.keep(std::move(finding));
    }
    ++outcome.runs;
    outcome.figures["moves"] += referee.figures().moves;
    outcome.tried.emplace_back("tried.script", script.seed, referee.figures().moves);
    return true;
}

/// Findings under the same rules share one hunt. What it finds points at the most like of them.
void hunt_for_each(const std::vector<ReplayFile>& files, Playable& engine, Job& job,
                   const Hunter& search) {
    std::map<std::string, std::vector<Finding>> groups;
    for (const ReplayFile& file : files) {
        if (!needs_hunt(file)) continue;
        if (file.finding->moment->script && replay_script(engine, *file.finding, job)) continue;
        const Rules& rules = file.finding->subject.rules;
        groups[fmt::format("{} {} {} {}", write_domain(domain_of(*file.finding, job)), rules.games,
                           rules.start_tiles, rules.fours.value_or(-1))]
            .push_back(*file.finding);
    }
    Outcome& outcome = job.outcome();
    for (const auto& group : groups) {
        const std::vector<Finding>& sought = group.second;
        Ledger ledger;
        ledger.outcome().subject = outcome.subject;
        search(sought, ledger);
        const Outcome& found = ledger.outcome();
        for (const Finding& finding : found.findings) {
            const auto like = std::find_if(sought.begin(), sought.end(), [&](const Finding& one) {
                return one.symptom().in_any_direction() == finding.symptom().in_any_direction();
            });
            job.replay_from((like != sought.end() ? *like : sought.front()).path);
            job.keep(finding);
        }
        outcome.runs += found.runs;
        outcome.checked = found.checked;
        for (const auto list :
             {&Outcome::tried, &Outcome::warnings, &Outcome::notes, &Outcome::errors})
            append(outcome.*list, found.*list);
    }
}

void count_spawns_again(Engine& engine, const Domain& domain, const Job& job, Ledger& ledger,
                        const Finding& sought) {
    const RunOptions& options = job.options;
    constexpr std::uint64_t kFewestCases = 200;
    check_adapter(engine, domain);
    Referee referee(job.profile(), domain, ledger);
    Outcome& outcome = ledger.outcome();
    count_spawns(engine, domain,
                 {options.seed, options.runs.value_or(UINT64_MAX), options.budget().search(),
                  [&](std::uint64_t cases) {
                      outcome.runs = cases;
                      return cases < kFewestCases || !referee.has_seen(sought);
                  }},
                 referee);
    referee.report_steps();
    outcome.tried = {referee.report_dice()};
    referee.report_conventions();
}

}  // namespace

bool needs_hunt(const ReplayFile& file) {
    return file.finding && file.finding->moment && file.finding->subject.origin != Origin::Record;
}

void hunt_again(const std::vector<ReplayFile>& files, TestedEngine& tested, Job& job) {
    hunt_for_each(files, tested.engine, job, [&](const auto& sought, Ledger& ledger) {
        const Domain domain = domain_of(sought.front(), job);
        if (domain.rules.games) return hunt_in_games(tested, domain, job, ledger, {sought});
        count_spawns_again(tested.engine, domain, job, ledger, sought.front());
    });
}

void hunt_again(const std::vector<ReplayFile>& files, Job& job) {
    ModelGame game = planted_game(job.source.plant);
    hunt_for_each(files, game, job, [&](const auto& sought, Ledger& ledger) {
        hunt_in_planted_games(job, ledger, {sought});
    });
}

}  // namespace fuzz2048
