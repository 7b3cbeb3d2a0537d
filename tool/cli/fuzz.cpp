#include "tool/cli/shared_flags.h"
#include "tool/cli/source_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/built_in/built_ins.h"
#include "tool/jobs/classes/class_list.h"
#include "tool/jobs/games/fuzz_games.h"
#include "tool/jobs/merge/merge.h"

namespace fuzz2048 {
namespace {

/// This text must not change, since a shard's record is found by it.
std::string parameters_of(const Source& source) {
    if (source.role == Origin::BuiltIn)
        return source.plant.empty() ? "the built-in implementations" : source.plant;
    const Domain& domain = source.domain;
    return fmt::format("{} with N from {} to {} and tiles up to {}{}", source.name(),
                       domain.min_size, domain.max_size, domain.max_tile,
                       domain.rules.games ? ", in whole games" : "");
}

class FuzzVerb final : public Verb {
  public:
    explicit FuzzVerb(Reporter& reporter)
        : Verb("fuzz", "Run a campaign on the built-in implementations, or on an engine",
               reporter) {
        flags.operands("EXTRA", source_.given.extras,
                       "After --: more sources and flags for an engine in C, C++ or Java");
        flags.text("--submissions", class_, "DIR|ZIP", "Run the adapter on each student's files");
        flags.names("--target", source_.given.targets,
                    "Only these targets: move or solve; in a clone, also reader or parsers");
        flags.names("--impl", source_.given.implementations,
                    "Only these implementations: " + choices_in(implementations()));
        flags.toggle("--coverage", coverage_,
                     "Tell which lines were covered, and which were missed");
        run_.declare_no_watch(flags);
        run_.declare_time(flags, "Length of the campaign, such as 90s, 15m or 8h (default: 10s)");
        run_.declare_shard(flags);
    }

    void run() override {
        flags.allow_one_of({"--browser", "--submissions"});
        flags.allow_only_with("--engine", {"--submission", "--submissions"});
        flags.allow_one_of({"--submissions", "--shard"});
        const Source source = classes_.only_source(source_.names_engine() ? engine() : built_ins());
        if (!class_.empty()) return on_class(source);
        warn_of_weak_sandbox(source, reporter);
        const RunOptions options = start(source.name());
        reporter.add(
            as_shard(parameters_of(source), options, [&] { return run_job(source, options); }));
    }

  private:
    Source engine() const {
        const Words others = flags.given({"--plant", "--target", "--impl"});
        if (!others.empty())
            throw Error("{} is for the built-in implementations, not an engine", others.front());
        return source_.as(Origin::Engine);
    }

    Source built_ins() const {
        Source source = source_.as(Origin::BuiltIn);
        if (!source.extras.empty())
            throw Error(
                "fuzz takes no \"{0}\"; "
                "for an engine use --engine {0}, and for a solution, check {0}",
                source.extras.front());
        const Words of_engine = source_.not_meant_for(Origin::BuiltIn);
        if (!of_engine.empty())
            throw Error("flags such as {} describe an engine; add --engine", of_engine.front());
        if (is_fault_in_games(source.plant) &&
            !flags.given({"--target", "--impl", "--coverage"}).empty())
            throw Error(
                "{} is planted in a model of the game, which runs no target and no implementation",
                source.plant);
        if (coverage_ && !built_in_targets(source).front().domain)
            throw Error(
                "--coverage measures impls/ and oracle/, "
                "which only the targets move and solve run");
        return source;
    }

    void on_class(const Source& engine) {
        if (!is_regular_file(engine.file())) throw Error(Remark("error.no-file", engine.name()));
        require_sandbox_for_class(engine, class_);
        const RunOptions options = start(class_);
        for (const ClassList::Row& student : classes_.students_at(class_, engine)) {
            std::error_code ignored;
            if (!equivalent(student.source.submission, engine.file(), ignored))
                reporter.add(classes_.search(student, options));
        }
    }

    RunOptions start(const std::string& subject) const {
        RunOptions options = run_.start();
        options.measures_coverage = coverage_;
        if (!reporter.has_page()) return options;
        options.on_snapshot = [this](const Outcome& outcome) { reporter.preview(outcome); };
        reporter.preview({.subject = subject, .seed = options.seed, .is_running = true});
        return options;
    }

    SourceFlags source_{flags, {Origin::Engine, Origin::BuiltIn}};
    RunFlags run_{flags, reporter};
    std::string class_;
    ClassList classes_;
    bool coverage_ = false;
};

}  // namespace

const VerbMaker kFuzzVerb = make_verb<FuzzVerb>;

}  // namespace fuzz2048
