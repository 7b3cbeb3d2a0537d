#include "tool/jobs/fuzz/fuzz.h"
#include "tool/cli/engine_flags.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/fuzz/fuzz_games.h"
#include "tool/jobs/merge/merge.h"

namespace fuzz2048 {
namespace {

class FuzzVerb final : public Verb {
  public:
    explicit FuzzVerb(Reporter& reporter)
        : Verb("fuzz", "Run a campaign on the built-in implementations, or on an engine",
               reporter) {
        flags.operands("EXTRA", extras_,
                       "After --: more sources and flags for an engine in C, C++ or Java");
        flags.text("--submissions", class_, "DIR|ZIP", "Run the adapter on each student's files");
        flags.names("--target", aim_.targets, "Only these targets: move, solve, reader or parsers");
        flags.names("--impl", aim_.implementations,
                    "Only these implementations: " + choices_in(implementations()));
        flags.toggle("--coverage", coverage_,
                     "Tell which lines were covered, and which were missed");
        flags.toggle("--no-watch", no_watch_,
                     "Do not list the lines of an engine that ran in a wrong move");
        declare_plant(flags, aim_.plant);
        declare_time_limit(flags, time_limit_);
        run_.declare_time(flags, "Length of the campaign, such as 90s, 15m or 8h (default: 10s)");
        run_.declare_shard(flags);
    }

    void run() override {
        EngineSource engine = engine_.source(extras_, time_limit_, classes_);
        engine.confines = !sandbox_.is_off;
        if (coverage_) engine.purpose = EngineSource::Purpose::Coverage;
        if (const Words aims = flags.given({"--plant", "--target", "--impl"});
            engine.given() && !aims.empty())
            throw Error("{} is for the built-in implementations, not an engine", aims.front());
        if (!class_.empty()) return on_class(engine);
        if (!engine.given() && !engine.submission.name.empty())
            throw Error("--submission needs an adapter, given by --engine");
        reporter.add(engine.given() ? on_engine(engine) : on_built_ins());
    }

  private:
    Outcome on_engine(const EngineSource& engine) const {
        const Domain domain = engine_.domain();
        if (engine.is_confined()) sandbox_.warn_if_weak(reporter);
        const RunOptions options = start(engine.name());
        options.progress(Remark("progress.building", engine.name()));
        return as_shard(fmt::format("{} with N from {} to {} and tiles up to {}{}", engine.name(),
                                    domain.min_size, domain.max_size, domain.max_tile,
                                    domain.rules.games ? ", in whole games" : ""),
                        options, [&] { return fuzz_engine(engine, domain, options); });
    }

    void on_class(EngineSource engine) {
        if (engine.adapter.empty())
            throw Error("--submissions needs an adapter, given by --engine");
        if (!flags.given({"--submission", "--shard"}).empty())
            throw Error("--submissions does not go with --submission or --shard");
        if (!is_regular_file(engine.adapter)) throw Error(Remark("error.no-file", engine.name()));
        sandbox_.require_for_class(class_);
        const Domain domain = engine_.domain();
        const RunOptions options = start(class_);
        for (const ClassList::Student& student : classes_.students_at(class_)) {
            std::error_code ignored;
            if (equivalent(student.work.name, engine.adapter, ignored)) continue;
            engine.submission = student.work;
            options.progress(Remark("progress.building", engine.name()));
            Outcome outcome = outcome_or_error(engine.name(), student.obstacle, options, [&] {
                return fuzz_engine(engine, domain, options);
            });
            if (!student.obstacle.empty()) outcome.error_kind = ErrorKind::Submission;
            outcome.passed_over = classes_.passed_over();
            reporter.add(std::move(outcome));
        }
    }

    Outcome on_built_ins() const {
        if (!extras_.empty())
            throw Error(
                "fuzz takes no \"{0}\"; for an engine use --engine {0}, and for a solution, check "
                "{0}",
                extras_.front());
        Words idle_flags = flags.given(EngineFlags::describing());
        if (time_limit_) idle_flags.emplace_back("--time-limit");
        if (!idle_flags.empty())
            throw Error("flags such as {} describe an engine; add --engine", idle_flags.front());
        const bool is_aimed = coverage_ || !flags.given({"--target", "--impl"}).empty();
        if (is_aimed && is_fault_in_games(aim_.plant))
            throw Error(
                "{} is planted in a model of the game, which runs no target and no implementation",
                aim_.plant);
        if (coverage_ && !built_in_targets(aim_).front().domain)
            throw Error(
                "--coverage measures impls/ and oracle/, which only the targets move and solve "
                "run");
        const RunOptions options = start(built_ins_name(aim_.plant));
        return as_shard(aim_.plant.empty() ? "the built-in implementations" : aim_.plant, options,
                        [&] { return fuzz_built_ins(aim_, coverage_, options); });
    }

    RunOptions start(const std::string& subject) const {
        RunOptions options = run_.start();
        options.watches = !no_watch_;
        if (!reporter.has_page()) return options;
        options.on_snapshot = [this](const Outcome& outcome) { reporter.preview(outcome); };
        reporter.preview({.subject = subject, .seed = options.seed, .is_running = true});
        return options;
    }

    Words extras_;
    EngineFlags engine_{flags};
    SandboxFlag sandbox_{flags};
    RunFlags run_{flags, reporter};
    std::string class_;
    ClassList classes_;
    Aim aim_;
    bool coverage_ = false;
    bool no_watch_ = false;
    std::optional<double> time_limit_;
};

}  // namespace

std::unique_ptr<Verb> fuzz_verb(Reporter& reporter) {
    return std::make_unique<FuzzVerb>(reporter);
}

}  // namespace fuzz2048
