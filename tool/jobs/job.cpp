#include "tool/jobs/job.h"

#include "board/helpers/shell.h"
#include "tool/jobs/built_in/tested_built_ins.h"
#include "tool/jobs/engine/tested_engine.h"
#include "tool/jobs/program/tested_program.h"

namespace fuzz2048 {

Profile Job::profile() const {
    Words words;
    if (!source.path.empty()) words.push_back(source.path == "-" ? "-" : as_operand(source.path));
    append(words, source.flags);
    if (!source.plant.empty()) append(words, {"--plant", source.plant});
    if (!source.submission.empty()) append(words, {"--submission", source.submission});
    if (!source.extras.empty()) words.emplace_back("--");
    append(words, source.extras);
    return {.origin = source.role,
            .name = source.name(),
            .problem = std::string(source.role == Origin::Program ? source.problem->name : ""),
            .command = options.command,
            .arguments = std::move(words)};
}

std::unique_ptr<TestedCode> open(const Source& source, Purpose purpose, int jobs) {
    if (source.role == Origin::Program) return std::make_unique<TestedProgram>(source, jobs);
    if (source.role == Origin::Engine) return std::make_unique<TestedEngine>(source, purpose);
    return std::make_unique<TestedBuiltIns>(source);
}

Outcome run_job(const Source& source, const RunOptions& options,
                const std::function<void(TestedCode&, Job&)>& put_cases) {
    return outcome_or_error(source, options, [&] {
        if (source.role != Origin::BuiltIn)
            options.progress(Remark("progress.building", source.name()));
        const Purpose purpose = options.measures_coverage ? Purpose::Cover : Purpose::Run;
        const std::unique_ptr<TestedCode> code = open(source, purpose, options.jobs);
        Job job(source, options);
        put_cases(*code, job);
        job.verdict();
        if (!interrupted()) code->explain(job);
        return job.finish();
    });
}

Outcome outcome_or_error(const Source& source, const RunOptions& options,
                         const std::function<Outcome()>& run) try {
    if (interrupted()) throw Error(Remark("error.interrupted"));
    return run();
} catch (const std::runtime_error& error) {
    return {.subject = source.name(),
            .seed = options.seed,
            .errors = {remark_of(error)},
            .error_kind = kind_of(error)};
}

}  // namespace fuzz2048
