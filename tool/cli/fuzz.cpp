#include "tool/jobs/fuzz/fuzz.h"
#include "tool/cli/engine_flags.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/verb.h"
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
        declare_plant(flags, plant_);
        declare_time_limit(flags, time_limit_);
        run_.declare_time(flags, "Length of the campaign (default: 10)");
        run_.declare_shard(flags);
    }

    void run() override {
        EngineSource engine = engine_.source(extras_, time_limit_, classes_);
        engine.confines = !sandbox_.is_off;
        if (!class_.empty()) return on_class(engine);
        if (!engine.given() && !engine.submission.name.empty())
            throw Error("--submission needs an adapter, given by --engine");
        reporter.add(engine.given() ? on_engine(engine) : on_built_ins());
    }

  private:
    Outcome on_engine(const EngineSource& engine) const {
        if (!plant_.empty())
            throw Error("--plant joins the built-in implementations, not an engine");
        const Domain domain = engine_.domain();
        const RunOptions options = run_.start();
        options.progress(Remark("progress.building", engine.name()));
        return as_shard(fmt::format("{} with N from {} to {} and tiles up to {}{}", engine.name(),
                                    domain.min_size, domain.max_size, domain.max_tile,
                                    domain.rules.games ? ", in whole games" : ""),
                        options, [&] { return fuzz_engine(engine, domain, options); });
    }

    void on_class(EngineSource engine) {
        if (engine.adapter.empty())
            throw Error("--submissions needs an adapter, given by --engine");
        if (!flags.given({"--submission", "--shard", "--plant"}).empty())
            throw Error("--submissions does not go with --submission, --shard or --plant");
        if (!is_regular_file(engine.adapter)) throw Error(Remark("error.no-file", engine.name()));
        sandbox_.require_for_class(class_);
        const Domain domain = engine_.domain();
        const RunOptions options = run_.start();
        for (const ClassList::Student& student : classes_.students_at(class_)) {
            std::error_code ignored;
            if (equivalent(student.work.name, engine.adapter, ignored)) continue;
            engine.submission = student.work;
            options.progress(Remark("progress.building", engine.name()));
            Outcome outcome = outcome_or_error(engine.name(), student.obstacle, options, [&] {
                return fuzz_engine(engine, domain, options);
            });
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
        const RunOptions options = run_.start();
        return as_shard(plant_.empty() ? "the built-in implementations" : plant_, options,
                        [&] { return fuzz_built_ins(plant_, options); });
    }

    Words extras_;
    EngineFlags engine_{flags};
    SandboxFlag sandbox_{flags};
    RunFlags run_{flags, reporter};
    std::string class_;
    ClassList classes_;
    std::string plant_;
    std::optional<double> time_limit_;
};

}  // namespace

std::unique_ptr<Verb> fuzz_verb(Reporter& reporter) {
    return std::make_unique<FuzzVerb>(reporter);
}

}  // namespace fuzz2048
