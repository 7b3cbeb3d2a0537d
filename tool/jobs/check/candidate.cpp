#include "tool/jobs/check/candidate.h"

#include <sys/wait.h>

#include "board/helpers/error.h"
#include "board/helpers/shell.h"
#include "tool/jobs/check/known_right.h"
#include "tool/subjects/engine/engine_build.h"
#include "tool/watch/recorders/instrument.h"

namespace fuzz2048 {
namespace {

class Rejected final : public Subject {
  public:
    explicit Rejected(std::string name) : name_(std::move(name)) {}
    std::string name() const override { return name_; }
    Reply ask_afresh(const Case&) override {
        return {.breakdown = Breakdown{Kind::RuntimeError, Remark("cause.rejected")}};
    }

  private:
    std::string name_;
};

Observation tried_on(Program& program, const Case& questions) {
    Reply reply = program.ask_afresh(questions);
    std::vector<Mismatch> mismatches = compare(questions, reply);
    return {questions, std::move(reply), std::move(mismatches)};
}

/// Of the sample, and of a case with another answer, in case a local file holds the sample.
std::optional<Observation> first_failure(Program& program, const Problem& problem) {
    Case doubled = problem.sample;
    for (Tile& cell : doubled.front().board.cells()) cell *= 2;
    for (const Case& questions : {problem.sample, doubled}) {
        if (Observation seen = tried_on(program, questions); seen.failed()) return seen;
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
        throw Error(with_refusal(error, program.build().sandbox.has_value()));
    }
}

void refuse_python2(const Solution& solution, const Reply& reply) {
    for (const char* name : {"raw_input", "xrange"}) {
        const std::string error = fmt::format("NameError: name '{}' is not defined", name);
        if (reply.breakdown && contains(reply.breakdown->cause.flattened(), error))
            throw SubmissionError(Remark("error.python2", solution.name(), error));
    }
}

}  // namespace

Profile profile_of(const Solution& solution, const Judging& judging) {
    Words words = solution.command.empty() ? Words{as_operand(solution.path)}
                                           : Words{"--cmd", solution.command};
    if (!solution.language.empty()) words.insert(words.end(), {"--language", solution.language});
    if (solution.seconds)
        words.insert(words.end(), {"--time-limit", fmt::format("{}", *solution.seconds)});
    if (solution.megabytes)
        words.insert(words.end(), {"--memory-limit", std::to_string(*solution.megabytes)});
    if (judging.strictness == Strictness::Strict) words.emplace_back("--strict");
    if (judging.strictness == Strictness::Lenient) words.emplace_back("--lenient");
    if (!solution.is_confined) words.emplace_back("--no-sandbox");
    return {.origin = Origin::Program,
            .problem = std::string(judging.problem->name),
            .arguments = std::move(words)};
}

Candidate::Candidate(const Solution& solution, const Judging& judging, int jobs)
    : solution_(solution), judging_(judging), jobs_(jobs) {
    try {
        build_or_bring_companions();
    } catch (const BuildFailure& failure) {
        blame(failure, {});
    }
    if (program_->build().copy.empty()) require_command(*program_, *judging.problem);
    repair();
    if (early_failure_) refuse_python2(solution_, early_failure_->reply);
}

void Candidate::build_or_bring_companions() {
    try {
        build_both(options_);
    } catch (const Error&) {
        options_.brings_companions = true;
        if (interrupted() || !build_both(options_)) throw;
    }
}

/// A cached build would prove nothing about the compiler as it is now.
void Candidate::blame(const BuildFailure& failure, const BuildOptions& options) const {
    Solution uncached = solution_;
    uncached.is_throwaway = true;
    require_working_toolchain(uncached, failure.language, options);
    throw SubmissionError(failure.remark());
}

std::unique_ptr<Program> Candidate::program_with(const BuildOptions& options) const {
    std::optional<Build> built = build(solution_, *judging_.problem, options);
    if (!built) return nullptr;
    const Language* language = built->language;
    auto program =
        std::make_unique<Program>(solution_.name(), std::move(*built), *judging_.problem);
    program->doubt_machine_with([this, language] {
        if (language != nullptr) require_working_toolchain(solution_, *language);
    });
    return program;
}

void Candidate::start_twin(BuildOptions options) {
    options.sanitizes = true;
    sanitized_ =
        std::async(jobs_ > 1 ? std::launch::async : std::launch::deferred,
                   [this, options] { return build(solution_, *judging_.problem, options); });
}

bool Candidate::build_both(const BuildOptions& options) {
    start_twin(options);
    program_ = program_with(options);
    return program_ != nullptr;
}

/// Many solutions name a local file in a branch that the judge never takes, or share a folder with
/// a `queue.py`. So the source is no evidence: a repair is made only where the program fails
/// without it and changes with it.
void Candidate::repair() {
    const Problem& problem = *judging_.problem;
    if (!may_need_repair(solution_)) return;
    std::optional<Observation>& failure = early_failure_ = first_failure(*program_, problem);
    // Only compiled code runs on into a limit when a file is missing; the rest raises an exception.
    if (failure && failure->reply.hits_limit() && !program_->build().is_quick) return;
    const auto attempt = [&](const BuildOptions& repaired) {
        std::unique_ptr<Program> program = program_with(repaired);
        if (!program) return;
        const Reply reply = program->ask_afresh(failure->questions);
        const bool needs_proof =
            repaired.redirect == Redirect::Reads || repaired.redirect == Redirect::ReadsAndWrites;
        // Where it still crashes, the refusal is the cause to tell.
        if (program_->met_refusal() && repaired.redirect == Redirect::ReadsAndWrites &&
            reply.ends_in(Kind::RuntimeError))
            return;
        if (is_unchanged(reply, failure->reply) || (needs_proof && !program->used_local_file()))
            return;
        options_ = repaired;
        program_ = std::move(program);
        start_twin(options_);
        failure = first_failure(*program_, problem);
    };
    if (failure && failure->reply.breakdown && !options_.brings_companions &&
        !program_->build().is_quick)
        attempt({.brings_companions = true});
    if (failure) attempt({options_.brings_companions, Redirect::Reads});
    if (failure && (failure->reply.ends_in(Kind::BadOutput) || program_->met_refusal()))
        attempt({options_.brings_companions, Redirect::ReadsAndWrites});
    try {
        if (failure && options_.redirect == Redirect::Nothing)
            attempt({options_.brings_companions, Redirect::InSource});
    } catch (const BuildFailure&) {
        // A source that no longer builds once it is rewritten is judged as it was saved.
    }
}

std::unique_ptr<Program> Candidate::sanitized_twin() const try {
    if (!sanitized_.get()) return nullptr;
    Build roomy = *sanitized_.get();
    roomy.limits = {roomy.limits.seconds * 5, roomy.limits.megabytes * 4};
    for (std::string& setting : sanitizer_environment())
        roomy.environment.push_back(std::move(setting));
    return std::make_unique<Program>(solution_.name(), std::move(roomy), *judging_.problem);
} catch (const BuildFailure& failure) {
    blame(failure, {.sanitizes = true});
}

Build Candidate::build_to_debug(bool sanitizes) const {
    BuildOptions options = options_;
    options.debugs = true;
    options.sanitizes = sanitizes;
    return build(solution_, *judging_.problem, options).value_or(program_->build());
}

Build Candidate::recording_build() const {
    BuildOptions options = options_;
    options.instrument = instrument;
    if (program_->build().copy.empty()) throw watch::Unwatchable(Remark("unseen.no-source"));
    try {
        return build(solution_, *judging_.problem, options).value();
    } catch (const watch::Unwatchable&) {
        throw;
    } catch (const Error&) {
        throw watch::Unwatchable(Remark("unseen.no-build"));
    }
}

void Candidate::prepare_to_watch() {
    if (!recording_.valid())
        recording_ = std::async(std::launch::async, [this] { return recording_build(); });
}

std::unique_ptr<WatchedProgram> Candidate::watched_twin(double seconds) const {
    Build built = recording_.valid() ? recording_.get() : recording_build();
    built.limits.seconds = seconds;
    return std::make_unique<WatchedProgram>(solution_.name(), std::move(built), *judging_.problem);
}

bool Candidate::is_rejection(const Finding& finding) {
    return finding.cause.summary == Rejected("").ask_afresh({}).breakdown->cause;
}

std::unique_ptr<Subject> Candidate::as_the_judge_takes_it() const {
    return judging_.strictness == Strictness::Strict && !program_->build().warnings.empty()
               ? std::make_unique<Rejected>(solution_.name())
               : nullptr;
}

void Candidate::add_habits(Outcome& outcome) const {
    const Build& build = program_->build();
    Remarks& warnings = outcome.warnings;
    if (judging_.strictness == Strictness::Lenient && program_->case_with_extra_lines())
        warnings.emplace(warnings.begin(), "warning.extra-lines");
    warnings.insert(warnings.begin(), build.warnings.begin(), build.warnings.end());
    outcome.notes.insert(outcome.notes.begin(), build.notes.begin(), build.notes.end());
    if (program_->runtime().was_unfit()) outcome.notes.emplace_back("note.plain-runs");
    if (build.sandbox && build.sandbox->abi == 0) outcome.notes.emplace_back("note.no-landlock");
    if (program_->met_refusal() && !outcome.findings.empty())
        outcome.notes.emplace_back("note.refused");
}

const Problem* Candidate::better_problem() const {
    for (const Problem& other : problems()) {
        if (other.read_output == judging_.problem->read_output) continue;
        Build hurried = program_->build();
        hurried.limits.seconds = std::min(hurried.limits.seconds, hurried.is_quick ? 0.2 : 0.6);
        Program program(solution_.name(), hurried, other);
        if (!tried_on(program, other.sample).failed() && !interrupted()) return &other;
    }
    return nullptr;
}

}  // namespace fuzz2048
