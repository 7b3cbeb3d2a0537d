#include "base/shell.h"
#include "campaign/collector.h"
#include "campaign/fuzz/fuzz.h"
#include "campaign/fuzz/libfuzzer.h"
#include "harness/generate/codec.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "subjects/engine/adapter_check.h"
#include "subjects/engine/engine_subject.h"

namespace fuzz2048 {
namespace {

constexpr std::array<std::string_view, 4> kEngineFamilies{"small", "runs", "uniform", "edge"};

/// An engine under libFuzzer gets these first: a crash there ends the process, and hides the rest.
constexpr std::size_t kCasesBeforeLibFuzzer = 200;
/// With fewer, a fault in the rarer reports, such as "game over", is easily missed.
constexpr std::uint64_t kFewestTellingMoves = 1000;

/// A case cannot be cut short, so a slow engine gets short ones.
Domain paced(Domain domain, double seconds_a_move) {
    constexpr double kSecondsACase = 0.1;
    domain.max_questions = static_cast<int>(
        std::clamp<double>(kSecondsACase / seconds_a_move, 2, domain.max_questions));
    return domain;
}

class EngineCampaign {
  public:
    EngineCampaign(const EngineSource& source, const Domain& domain, const RunOptions& options)
        : source_(source),
          domain_(domain),
          options_(options),
          build_(build_engine(source, scratch_)),
          engine_(source.name(), build_.serve, source.seconds_a_move),
          collector_(options, source.name()) {}

    Outcome run() && {
        const double pace = check_adapter(engine_, domain_, options_.budget().search());
        const Budget budget = options_.budget();
        Hunt hunt(engine_, options_.is_timed() ? paced(domain_, pace) : domain_,
                  options_.plan_for(profile_of(source_), Goal::EveryFailure, budget), collector_);
        for (const Finding& earlier : collector_.earlier_findings()) {
            if (earlier.subject.name == engine_.name() && domain_.admits(earlier.questions) &&
                !budget.search().passed())
                hunt.try_afresh(earlier.questions);
        }
        const std::uint64_t runs = options_.runs.value_or(UINT64_MAX);
        play_generated(
            hunt, build_.fuzz_target ? std::min<std::uint64_t>(runs, kCasesBeforeLibFuzzer) : runs,
            budget.search());
        std::map<std::string, TargetFigures> figures;
        if (build_.fuzz_target && runs > kCasesBeforeLibFuzzer && !hunt.is_over() &&
            !budget.search().passed())
            figures["engine"] = run_libfuzzer(hunt, budget.search());
        hunt.finish();
        return conclude(hunt.examiner(), figures);
    }

  private:
    void play_generated(Hunt& hunt, std::uint64_t count, const Deadline& deadline) {
        const auto series = [&](std::size_t index) {
            if (index % 16 == 0) options_.progress(Remark("progress.runs", engine_.name(), index));
            return generate(kEngineFamilies, hunt.examiner().domain(), options_.own_seed(), index);
        };
        for (std::optional<std::size_t> next = 0; next;)
            next = hunt.search(series, *next, count, deadline);
    }

    Target fuzz_target() const {
        const std::string shape = fmt::format("{} {} {} {}", domain_.min_size, domain_.max_size,
                                              domain_.max_tile, domain_.rules.spawns ? 1 : 0);
        Target target{
            .name = "engine-" + digest_of(source_.adapter.filename().string() + shape).substr(0, 8),
            .binary = *build_.fuzz_target,
            .domain = domain_,
            .environment = sanitizer_environment(false),
            .seeds = {},
            .time_share = 100,
            .run_share = 100,
            .max_bytes = 8 * (domain_.max_size * domain_.max_size + 1),
            .timeout_seconds = static_cast<int>(engine_.seconds_to_answer()) + 1};
        target.environment.push_back("FUZZ2048_DOMAIN=" + shape);
        for (const Case& seed : seeds_for(domain_)) target.seeds.push_back(encode(seed, domain_));
        return target;
    }

    TargetFigures run_libfuzzer(Hunt& hunt, const Deadline& deadline) {
        RunOptions rest = options_;
        if (rest.runs) *rest.runs -= kCasesBeforeLibFuzzer;
        const auto triage = [&](const Target&, const Path& artifact) {
            Observation seen = hunt.examiner().observe_afresh(decode(read_file(artifact), domain_));
            if (!seen.failed()) {
                const Kind kind = may_not_repeat(artifact) ? Kind::TimeLimit : Kind::Flaky;
                seen.reply = {.breakdown = Breakdown{kind, Remark("cause.only-fuzzer")},
                              .took_shortcut = true};
                seen.mismatches = {{kind, seen.questions.size() - 1}};
            }
            return hunt.consider(seen) && collector_.outcome().errors.empty();
        };
        return run_targets({fuzz_target()}, digest_of(source_.name()).substr(0, 8), rest, deadline,
                           triage)
            .begin()
            ->second;
    }

    Outcome conclude(const Examiner& examiner,
                     const std::map<std::string, TargetFigures>& figures) {
        Outcome& outcome = collector_.outcome();
        const std::uint64_t moves =
            examiner.questions_asked() + (figures.empty() ? 0 : figures.begin()->second.moves);
        outcome.checked = engine_.reported();
        outcome.checked.insert(outcome.checked.begin(), "board");
        if (domain_.rules.spawns) outcome.checked.emplace_back("spawn");
        Remarks checked;
        for (const std::string& aspect : outcome.checked)
            checked.emplace_back("word." + replaced(aspect, " ", "-"));
        outcome.runs = examiner.runs();
        outcome.figures["moves"] = moves;
        outcome.tried = {Remark("tried.engine", moves, domain_.max_tile,
                                Remark("list.commas", std::move(checked)))};
        if (moves < kFewestTellingMoves) outcome.warnings.emplace_back("warning.few-moves", moves);
        summarize(figures, outcome);
        return collector_.finish();
    }

    const EngineSource& source_;
    Domain domain_;
    const RunOptions& options_;
    Scratch scratch_;
    EngineBuild build_;
    Engine engine_;
    Collector collector_;
};

}  // namespace

Profile profile_of(const EngineSource& source) {
    Words words = source.command.empty() ? Words{as_operand(source.adapter)}
                                         : Words{"--engine-cmd", source.command};
    if (source.seconds_a_move != EngineSource{}.seconds_a_move)
        words.insert(words.end(), {"--time-limit", fmt::format("{}", source.seconds_a_move)});
    if (!source.extras.empty()) words.emplace_back("--");
    words.insert(words.end(), source.extras.begin(), source.extras.end());
    return {.origin = Origin::Engine, .arguments = std::move(words)};
}

Outcome fuzz_engine(const EngineSource& source, const Domain& domain, const RunOptions& options) {
    return EngineCampaign(source, domain, options).run();
}

}  // namespace fuzz2048
