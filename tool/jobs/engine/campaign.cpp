#include "board/helpers/error.h"
#include "harness/games/set_boards.h"
#include "harness/generate/codec.h"
#include "harness/generate/generate.h"
#include "tool/jobs/fuzz/libfuzzer.h"
#include "tool/jobs/games/fuzz_games.h"
#include "tool/subjects/engine/adapter_check.h"
#include "tool/subjects/engine/engine_protocol.h"
#include "tool/subjects/engine/engine_subject.h"

namespace fuzz2048 {
namespace {

/// An engine under libFuzzer gets these first: a crash there ends the process, and hides the rest.
constexpr std::size_t kCasesBeforeLibFuzzer = 200;
constexpr std::size_t kCasesBetweenLooks = 100;
constexpr int kMostMovesInBytes = 8;
/// With fewer moves, a fault in the rarer reports, such as "game over", is easily missed.
constexpr std::uint64_t kFewestTellingMoves = 1000;
/// The dice get at most this many cases, and this share of the time.
constexpr std::uint64_t kMostCasesForDice = 4000;
constexpr double kShareForDice = 0.2;

/// A case cannot be cut short, so a slow engine gets short ones.
Domain paced(Domain domain, double seconds_a_move) {
    constexpr double kSecondsACase = 0.1;
    domain.max_questions = static_cast<int>(
        std::clamp<double>(kSecondsACase / seconds_a_move, 2, domain.max_questions));
    return domain;
}

class EngineCampaign {
  public:
    EngineCampaign(TestedEngine& tested, Job& job, Monitor& monitor)
        : tested_(tested), job_(job), monitor_(monitor) {}

    void run() && {
        const double pace = check_adapter(engine_, domain_, options_.budget().search());
        const Budget budget = options_.budget();
        const auto asked = [&] { return options_.is_timed() ? paced(domain_, pace) : domain_; };
        const Remark convention = adopt_conventions(asked(), budget.search());
        Referee referee(job_.profile(), asked(), job_);
        const Remark dice = test_dice(referee, asked(), budget.search());
        Hunt hunt(engine_, asked(), job_.plan(Goal::EveryFailure, budget), job_);
        for (const Finding& earlier : job_.earlier_findings()) {
            if (earlier.subject.name == engine_.name() && domain_.admits(earlier.questions) &&
                !budget.search().passed())
                hunt.try_afresh(earlier.questions);
        }
        if (engine_.reports("won")) play(hunt, nearly_won_and_dead(domain_), budget.search());
        const std::uint64_t runs = options_.runs.value_or(UINT64_MAX);
        play_generated(
            hunt,
            tested_.build.fuzz_target ? std::min<std::uint64_t>(runs, kCasesBeforeLibFuzzer) : runs,
            budget.search());
        FiguresByTarget figures;
        if (tested_.build.fuzz_target && runs > kCasesBeforeLibFuzzer && !hunt.is_over() &&
            !budget.search().passed())
            figures["engine"] = run_libfuzzer(hunt, pace, budget.search());
        hunt.finish();
        conclude(hunt.examiner(), figures);
        Outcome& outcome = job_.outcome();
        if (!dice.empty()) outcome.tried.push_back(dice);
        if (!convention.empty()) outcome.add_convention(convention);
        referee.report_share_of_fours();
    }

  private:
    /// The campaign takes on the engine's conventions, to see whether they explain every failure.
    Remark adopt_conventions(const Domain& domain, const Deadline& time) {
        if (!engine_.reports("game over")) return {};
        const Conventions conventions = conventions_of(engine_, domain, engine_.reports("won"),
                                                       time.within(time.seconds_left() / 4));
        const Rules declared = std::exchange(domain_.rules, conventions.adopted());
        if (declared.illegal_ends && !domain_.rules.illegal_ends)
            job_.outcome().notes.emplace_back("note.ends-when-full");
        return conventions.advice();
    }

    Remark test_dice(Referee& referee, const Domain& domain, const Deadline& time) {
        if (!domain.rules.spawns || domain.rules.any_spawn) return referee.report_dice();
        count_spawns(
            engine_, domain,
            {options_.own_seed(), std::min(options_.runs.value_or(UINT64_MAX), kMostCasesForDice),
             time.within(time.seconds_left() * kShareForDice)},
            referee);
        job_.outcome().figures["spawns"] = referee.figures().spawns;
        return referee.report_dice();
    }

    static void play(Hunt& hunt, const std::vector<Case>& cases, const Deadline& deadline) {
        const auto series = [&](std::size_t index) { return cases[index]; };
        for (std::optional<std::size_t> next = 0; next;)
            next = hunt.search(series, *next, cases.size(), deadline);
    }

    void play_generated(Hunt& hunt, std::uint64_t count, const Deadline& deadline) {
        const auto series = [&](std::size_t index) {
            if (index % 16 == 0)
                options_.frequent_progress(Remark("progress.runs", engine_.name(), index));
            return generate(kEngineFamilies, hunt.examiner().domain(), options_.own_seed(), index);
        };
        // The search runs in pieces, since only this thread may tell the monitor.
        for (std::size_t next = 0; next < count && !deadline.passed() && !hunt.is_over();) {
            const std::size_t end = std::min<std::uint64_t>(next + kCasesBetweenLooks, count);
            next = hunt.search(series, next, end, deadline).value_or(end);
            monitor_.note(hunt.examiner().runs());
        }
    }

    Target fuzz_target(double seconds_a_move) const {
        const std::string shape = write_domain(domain_);
        const std::string adapter = Path(source_.path).filename();
        Target target{
            .name = std::string(kEngineTargetPrefix) + digest_of(adapter + shape).substr(0, 8),
            .domain = domain_,
            .time_share = 100,
            .run_share = 100,
            .max_bytes = std::max<int>(
                kBytesOfNeighbours, kMostMovesInBytes * (domain_.max_size * domain_.max_size + 1)),
            .timeout_seconds = static_cast<int>(engine_.seconds_to_answer()) + 1,
            .binary = *tested_.build.fuzz_target};
        target.environment.push_back("FUZZ2048_DOMAIN=" + shape);
        // libFuzzer's timeout is for a whole input.
        const double moves =
            std::clamp<double>(0.5 / seconds_a_move, kMostMovesInBytes, domain_.max_questions);
        target.environment.push_back(fmt::format("FUZZ2048_MOVES={}", static_cast<int>(moves)));
        if (tested_.meter) target.environment.push_back(tested_.meter->setting());
        target.sandbox = tested_.build.command.sandbox;
        return target;
    }

    TargetFigures run_libfuzzer(Hunt& hunt, double pace, const Deadline& deadline) {
        RunOptions rest = options_;
        // A student's code may not write to --out, so its corpus lasts only for this run.
        if (source_.is_confined()) rest.out = tested_.build.folder->path() / "out";
        if (rest.runs) *rest.runs -= kCasesBeforeLibFuzzer;
        const auto triage = [&](const Target&, const Path& artifact) {
            Observation seen = hunt.examiner().observe_afresh(
                decode_with_variations(read_file(artifact), domain_));
            if (!seen.failed()) {
                const Kind kind = may_not_repeat(artifact) ? Kind::TimeLimit : Kind::Flaky;
                seen.reply = {.breakdown = Breakdown{kind, Remark("cause.only-fuzzer")},
                              .reused_process = true};
                seen.mismatches = {{kind, seen.questions.size() - 1}};
            }
            return hunt.consider(seen) && job_.outcome().errors.empty();
        };
        return run_targets({fuzz_target(pace)}, source_.name(), rest, deadline, triage, monitor_)
            .begin()
            ->second;
    }

    void conclude(const Examiner& examiner, const FiguresByTarget& figures) {
        Outcome& outcome = job_.outcome();
        const std::uint64_t moves =
            examiner.questions_asked() + (figures.empty() ? 0 : figures.begin()->second.moves);
        outcome.runs = examiner.runs();
        outcome.figures["moves"] = moves;
        outcome.tried = {Remark("tried.engine", moves, domain_.max_tile,
                                tested_.add_remarks(domain_.rules, outcome))};
        if (moves < kFewestTellingMoves && outcome.findings.empty())
            outcome.cut_short(Remark("warning.few-moves", moves));
        summarize(figures, outcome);
        if (!tested_.build.plain_compiler.empty())
            outcome.tried.emplace_back("tried.no-coverage", tested_.build.plain_compiler);
    }

    TestedEngine& tested_;
    Job& job_;
    Monitor& monitor_;
    const Source& source_ = job_.source;
    const RunOptions& options_ = job_.options;
    Engine& engine_ = tested_.engine;
    Domain domain_ = source_.domain;
};

}  // namespace

void TestedEngine::search(Job& job) try {
    Monitor monitor(job);
    if (source.domain.rules.games) {
        hunt_in_games(*this, source.domain, job, job, {.monitor = &monitor});
    } else {
        EngineCampaign(*this, job, monitor).run();
    }
    monitor.finish();
} catch (const Error& error) {
    if (!source.is_confined() || !shows_refusal(error.what())) throw;
    throw Error(with_refusal(error.remark(), true));
}

}  // namespace fuzz2048
