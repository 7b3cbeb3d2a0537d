#include "tool/jobs/games/fuzz_games.h"

#include "harness/games/games.h"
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

/// Plays just the game of a finding. Returns false if the game takes another course this time.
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
    std::vector<Finding> failures = referee.certain_failures(stored);
    if (failures.empty() && !is_on_course) {
        outcome.notes.emplace_back("note.other-game", stored.path);
        return false;
    }
    job.replay_from(stored.path);
    for (Finding& finding : failures) {
        // The same wrong answer keeps its stored diagnosis, since one game is too few for one.
        if (finding.symptom() == stored.symptom() && finding.text.actual == stored.text.actual) {
            finding.diagnosis = stored.diagnosis;
            finding.diagnosis.seen.clear();
        }
        job.record_final(std::move(finding));
    }
    ++outcome.runs;
    outcome.figures["moves"] += referee.figures().moves;
    outcome.tried.emplace_back("tried.script", script.seed, referee.figures().moves);
    return true;
}

}  // namespace

/// Findings under the same rules share one hunt. What it finds points at the one most like it.
void hunt_again(const std::vector<ReplayFile>& files, Playable& engine, Job& job,
                const std::function<void(const Domain&, const GameHunt&, Ledger&)>& search) {
    std::map<std::string, std::vector<Finding>> groups;
    for (const ReplayFile& file : files) {
        if (!depends_on_dice(file)) continue;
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
        search(domain_of(sought.front(), job), {sought}, ledger);
        const Outcome& found = ledger.outcome();
        for (const Finding& finding : found.findings) {
            const auto like = std::find_if(sought.begin(), sought.end(), [&](const Finding& one) {
                return one.symptom().in_any_direction() == finding.symptom().in_any_direction();
            });
            job.replay_from((like != sought.end() ? *like : sought.front()).path);
            job.record_final(finding);
        }
        outcome.runs += found.runs;
        outcome.checked = found.checked;
        for (const auto list :
             {&Outcome::tried, &Outcome::warnings, &Outcome::notes, &Outcome::errors})
            append(outcome.*list, found.*list);
    }
}

}  // namespace fuzz2048
