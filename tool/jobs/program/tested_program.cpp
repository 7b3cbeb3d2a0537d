#include "tool/jobs/program/tested_program.h"

#include <sys/wait.h>

#include "tool/jobs/replay/replay.h"
#include "tool/subjects/build.h"

namespace fuzz2048 {
namespace {

/// Tries the sample, and then a case with another answer, since a local file may hold the sample.
std::optional<Observation> first_failure(Program& program, const Problem& problem) {
    Case doubled = problem.sample;
    for (Tile& cell : doubled.front().board.cells()) cell *= 2;
    for (const Case& questions : {problem.sample, doubled}) {
        Observation seen = Examiner(program, problem.domain, 1).observe_afresh(questions);
        if (seen.failed()) return seen;
    }
    return std::nullopt;
}

bool is_unchanged(const Reply& one, const Reply& other) {
    return one.is_like(other) && (!one.breakdown || one.breakdown->cause == other.breakdown->cause);
}

/// A shell says so by its exit status when it cannot start a command.
void require_command(Program& program, const Problem& problem) {
    const ProgramRun run = program.run_plainly(problem.write_input(problem.sample));
    if (WIFEXITED(run.status) &&
        (WEXITSTATUS(run.status) == 126 || WEXITSTATUS(run.status) == 127)) {
        const Remark error("error.cannot-run", program.name(), trimmed(first_lines(run.errors, 3)));
        throw Error(with_refusal(error, program.build().command.sandbox.has_value()));
    }
}

/// Why a right program fails here, or else an empty remark. Being too slow does not count.
Remark trouble_of(const Source& right, Purpose purpose) try {
    Program program(right.name(), build_program(right, purpose).value(), *right.problem);
    const Reply reply = program.ask_afresh(heaviest_case(right.problem->domain));
    return reply.breakdown && !reply.ends_in(Kind::TimeLimit) ? reply.breakdown->cause : Remark();
} catch (const MachineError& error) {
    return error.remark();
}

/// Tells the machine's trouble from a submission's. Throws a MachineError unless a program that is
/// known to be right builds and runs in the same way as `doubted`.
void require_working_toolchain(const Source& doubted, const Language& language, Purpose purpose) {
    const Scratch scratch;
    const Source right{.path = language.usual_file_name(),
                       .is_trusted = doubted.is_trusted,
                       .language = std::string(language.name),
                       .is_upload = doubted.is_upload,
                       .unpacked = scratch.path() / language.usual_file_name()};
    write_file(right.file(), language.right_program);
    const Remark trouble = trouble_of(right, purpose);
    if (interrupted()) throw Error(Remark("error.interrupted"));
    if (!trouble.empty())
        throw MachineError(Remark("error.toolchain", doubted.name(), language.name, trouble));
}

[[noreturn]] void throw_for_source_or_machine(const BuildFailure& failure, Source source,
                                              Purpose purpose) {
    // An upload is never cached, and a cached build would prove nothing about the compiler.
    source.is_upload = true;
    require_working_toolchain(source, failure.language, purpose);
    throw SubmissionError(failure.remark());
}

}  // namespace

TestedProgram::TestedProgram(Source source, int jobs) : source_(std::move(source)), jobs_(jobs) {
    try {
        build_or_bring_companions();
    } catch (const BuildFailure& failure) {
        throw_for_source_or_machine(failure, source_, Purpose::Run);
    }
    if (program_->build().copy.empty()) require_command(*program_, *source_.problem);
    repair();
    if (!early_failure_ || !early_failure_->reply.breakdown) return;
    // A command may start any language.
    for (const Language& language : languages()) {
        if (language.refuse_old_version != nullptr)
            language.refuse_old_version(source_.name(),
                                        early_failure_->reply.breakdown->cause.flattened());
    }
}

void TestedProgram::build_or_bring_companions() try {
    start_sanitized_build();
    program_ = program_from(source_);
} catch (const Error&) {
    if (interrupted()) throw;
    source_.brings_companions = true;
    start_sanitized_build();
    program_ = program_from(source_);
    if (!program_) throw;
}

std::unique_ptr<Program> TestedProgram::program_from(const Source& source) const {
    std::optional<Build> built = build_program(source);
    if (!built) return nullptr;
    const Language* language = built->language;
    auto program = std::make_unique<Program>(source.name(), std::move(*built), *source.problem);
    program->set_machine_test([this, language] {
        if (language != nullptr) require_working_toolchain(source_, *language, Purpose::Run);
    });
    return program;
}

void TestedProgram::start_sanitized_build() {
    sanitized_ = std::async(jobs_ > 1 ? std::launch::async : std::launch::deferred, build_program,
                            source_, Purpose::Sanitize);
}

/// Many solutions name a local file in a branch that the judge never takes, or share a folder with
/// a `queue.py`. So the source is no evidence: a repair is made only where the program fails
/// without it and changes with it.
void TestedProgram::repair() {
    if (!may_need_repair(source_)) return;
    std::optional<Observation>& failure = early_failure_;
    failure = first_failure(*program_, *source_.problem);
    // Only compiled code runs on into a limit when a file is missing; the rest raises an exception.
    if (failure && failure->reply.hits_limit() && !program_->is_quick()) return;
    const auto attempt = [&](Redirect redirect, bool brings_companions = false) {
        Source repaired = source_;
        repaired.redirect = redirect;
        repaired.brings_companions |= brings_companions;
        std::unique_ptr<Program> program = program_from(repaired);
        if (!program) return;
        const Reply reply = program->ask_afresh(failure->questions);
        const bool needs_proof = repaired.preloads_library();
        // If the repaired program still crashes, the report should name the sandbox's refusal.
        if (program_->met_refusal() && redirect == Redirect::ReadsAndWrites &&
            reply.ends_in(Kind::RuntimeError))
            return;
        if (is_unchanged(reply, failure->reply) || (needs_proof && !program->used_local_file()))
            return;
        source_ = repaired;
        program_ = std::move(program);
        start_sanitized_build();
        failure = first_failure(*program_, *source_.problem);
    };
    if (failure && failure->reply.breakdown && !source_.brings_companions && !program_->is_quick())
        attempt(Redirect::Nothing, true);
    if (failure) attempt(Redirect::Reads);
    if (failure && (failure->reply.ends_in(Kind::BadOutput) || program_->met_refusal()))
        attempt(Redirect::ReadsAndWrites);
    try {
        if (failure && source_.redirect == Redirect::Nothing) attempt(Redirect::InSource);
    } catch (const BuildFailure&) {
        // A source that no longer builds once it is rewritten is judged as it was saved.
    }
}

std::unique_ptr<Program> TestedProgram::sanitized_copy() const try {
    if (!sanitized_.get()) return nullptr;
    Build roomy = *sanitized_.get();
    roomy.limits = {roomy.limits.seconds * 5, roomy.limits.megabytes * 4};
    append(roomy.command.environment, sanitizer_environment());
    return std::make_unique<Program>(source_.name(), std::move(roomy), *source_.problem);
} catch (const BuildFailure& failure) {
    throw_for_source_or_machine(failure, source_, Purpose::Sanitize);
}

Build TestedProgram::build_to_watch() const try {
    return build_program(source_, Purpose::Watch).value();
} catch (const Unwatchable&) {
    throw;
} catch (const Error&) {
    throw Unwatchable(Remark("unseen.no-build"));
}

void TestedProgram::prepare_to_watch() {
    if (!watched_.valid())
        watched_ = std::async(std::launch::async, [this] { return build_to_watch(); });
}

std::unique_ptr<WatchedProgram> TestedProgram::watched_copy(double seconds) const {
    Build built = watched_.valid() ? watched_.get() : build_to_watch();
    built.limits.seconds = seconds;
    return std::make_unique<WatchedProgram>(source_.name(), std::move(built), *source_.problem);
}

void TestedProgram::report_tolerated(Job& job, Goal goal) const {
    const Build& build = program_->build();
    if (source_.strictness == Strictness::Strict && !build.warnings.empty()) {
        // This subject fails as the judge would fail the source, and never runs it.
        FunctionSubject rejected(source_.name(), [](const Case&) {
            return Reply{.breakdown = Breakdown{Kind::RuntimeError, Remark("cause.rejected")}};
        });
        Plan plan = job.plan(goal);
        plan.subject.was_run = false;
        Hunt(rejected, source_.problem->domain, plan, job).try_afresh(source_.problem->sample);
    }
    Outcome& outcome = job.outcome();
    outcome.warnings.insert(outcome.warnings.begin(), build.warnings.begin(), build.warnings.end());
    outcome.notes.insert(outcome.notes.begin(), build.notes.begin(), build.notes.end());
    const bool only_defines = build.language != nullptr && !build.language->is_native() &&
                              language_of_program(build.text) == nullptr;
    if (only_defines && !outcome.findings.empty() &&
        outcome.findings.front().cause.summary.key() == "cause.silent")
        outcome.notes.emplace_back("note.only-defines", source_.name());
    if (program_->runtime().was_unfit()) outcome.notes.emplace_back("note.plain-runs");
    if (source_.is_confined() && landlock_abi() == 0)
        outcome.notes.emplace_back("note.no-landlock");
    if (program_->met_refusal() && !outcome.findings.empty())
        outcome.notes.emplace_back("note.refused");
}

std::string TestedProgram::debug(const Finding& finding, const RunOptions& options) {
    const bool is_undefined = finding.kind() == Kind::UndefinedBehaviour;
    const Build build =
        build_program(source_, is_undefined ? Purpose::DebugWithSanitizers : Purpose::Debug)
            .value();
    return start_debugger(source_, build, source_.problem->write_input(finding.questions),
                          {"main", 0, build.copy.parent_path()}, options);
}

}  // namespace fuzz2048
