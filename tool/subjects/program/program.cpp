#include "tool/subjects/program/program.h"

#include <sys/wait.h>

#include <climits>
#include <csignal>

#include "board/helpers/error.h"
#include "tool/os/machine.h"
#include "tool/subjects/breakdown.h"
#include "tool/subjects/program/local_files/local_files.h"

namespace fuzz2048 {
namespace {

/// From this size on boards get a plain run, since only that shows their true time and memory.
constexpr int kPlainFromSize = 16;

/// What a loader or a runtime says when it never gets as far as the program.
constexpr std::array<std::string_view, 7> kFailuresToStart{
    "error while loading shared libraries",
    "Error occurred during initialization of",
    "Could not create the Java Virtual Machine",
    "Fatal Python error: init",
    "Failed to reserve virtual memory for CodeRange",
    "AddressSanitizer failed to",
    "Shadow memory range interleaves"};

std::string excerpt_of(std::string_view output) {
    const std::string lines = last_lines(trimmed(output), 6);
    return std::string(
        trimmed(lines.substr(lines.size() - std::min<std::size_t>(lines.size(), 300))));
}

}  // namespace

Reply Program::ask(const Case& questions) {
    const bool heavy =
        problem_.domain.searches() && questions.front().board.size() >= kPlainFromSize;
    if (!runtime_.is_in_use() || heavy) return ask_afresh(questions);
    const auto ask_kept = [&] {
        return runtime_.ask(questions, problem_.write_input(questions),
                            [&](const ProgramRun& run) { return reply_from(run, questions); });
    };
    const std::optional<Reply> kept = ask_kept();
    if (kept && !kept->breakdown) return *kept;
    Reply plain = ask_afresh(questions);
    if (plain.breakdown && kept && !kept->hits_limit()) return plain;
    // If it does not break down there again, the kept runtime is not the cause.
    if (kept && !plain.breakdown) {
        if (const auto again = ask_kept(); again && !again->breakdown) return *kept;
    }
    runtime_.give_up(!plain.breakdown && !(kept && kept->hits_limit()));
    return plain;
}

Reply Program::ask_afresh(const Case& questions) {
    const ProgramRun run = run_plainly(problem_.write_input(questions));
    Reply reply = reply_from(run, questions);
    if (reply.breakdown && !interrupted()) rule_out_machine(run, reply.breakdown->kind);
    runtime_.check_against(questions, reply);
    return reply;
}

ProgramRun Program::run_plainly(std::string_view input) {
    std::unique_ptr<Runner> runner = launchers_.take();
    if (!runner) {
        Command command = build_.command;
        command.megabytes = build_.limits.megabytes;
        command.each_run = {build_.limits.seconds, build_.stack_megabytes()};
        runner = std::make_unique<Runner>(command, !build_.needs_callers_folder);
    }
    std::optional<ProgramRun> run = runner->run(input, {});
    // Only outside the sandbox can a program kill its launcher.
    if (!run && build_.command.sandbox && !interrupted())
        throw MachineError(Remark("error.cannot-run", name_, trimmed(runner->last_words())));
    if (!run) return {SIGKILL, warden::Stop::None, "", ""};
    launchers_.give_back(std::move(runner));
    if (run->status != 0) require_start(*run);
    if (build_.command.sandbox &&
        (shows_refusal(run->errors) || shows_refusal(excerpt_of(run->output))))
        met_refusal_ = true;
    if (contains(run->errors, local_files::kNotice)) used_local_file_ = true;
    run->errors = replaced(std::move(run->errors), local_files::kNotice, "");
    const std::scoped_lock lock(mutex_);
    peak_cost_ = {std::max(peak_cost_.microseconds, run->cost.microseconds),
                  std::max(peak_cost_.kilobytes, run->cost.kilobytes)};
    return std::move(*run);
}

/// Trouble of our own, or of the machine, is never the program's failure.
void Program::require_start(const ProgramRun& run) const {
    if (!build_.copy.empty() && !exists(build_.copy))
        throw MachineError(Remark("error.build-gone", name_, build_.copy.parent_path().string()));
    const std::string said = first_lines(run.errors, 3) + first_lines(run.output, 2);
    const auto is_said = [&](std::string_view failure) { return contains(said, failure); };
    const bool is_unstarted = run.stop == warden::Stop::Unstarted;
    if (is_unstarted && build_.is_quick && !build_.copy.empty())
        throw MachineError(Remark("error.cache-forbids", name_, trimmed(said)));
    if (is_unstarted || std::any_of(kFailuresToStart.begin(), kFailuresToStart.end(), is_said)) {
        const Remark error("error.cannot-run", name_, trimmed(said));
        throw MachineError(
            build_.command.sandbox ? Remark("list.lines", error, Remark("note.refused")) : error);
    }
}

/// A limit that the warden saw the program pass is the program's own doing.
void Program::rule_out_machine(const ProgramRun& run, Kind kind) {
    if (run.stop == warden::Stop::Starved) throw MachineError(Remark("error.starved", name_));
    const std::scoped_lock lock(mutex_);
    if (run.stop != warden::Stop::None || !test_machine_) return;
    const int signal = WIFSIGNALED(run.status) ? WTERMSIG(run.status) : 0;
    if (signal == SIGKILL && has_killed_for_memory())
        throw MachineError(Remark("error.killed", name_));
    const MemoryLimits ulimit = memory_limits();
    // A runtime reserves far more addresses than it uses, so any limit on them may be in its way.
    const int needed = kind == Kind::MemoryLimit ? INT_MAX : build_.limits.megabytes;
    if ((run.status != 0 && ulimit.address_megabytes < needed) ||
        (signal == SIGSEGV && ulimit.stack_megabytes < build_.stack_megabytes()))
        throw MachineError(Remark("error.ulimit", name_, breakdown_in(run).cause));
    if (has_tested_machine_) return;
    test_machine_();
    has_tested_machine_ = true;
}

Reply Program::reply_from(const ProgramRun& run, const Case& questions) {
    Breakdown breakdown{Kind::BadOutput};
    if (run.status != 0 || run.stop != warden::Stop::None) {
        breakdown = breakdown_in(run);
    } else if (auto output = problem_.read_output(questions, run.output); !output) {
        breakdown.cause = Remark(trimmed(run.output).empty() ? "cause.silent" : "cause.no-answer");
    } else if (output->has_extra_lines) {
        const std::scoped_lock lock(mutex_);
        if (!case_with_extra_lines_ || weight_of(questions) < weight_of(*case_with_extra_lines_))
            case_with_extra_lines_ = questions;
        return {.answers = std::move(output->answers), .cluttered_output = excerpt_of(run.output)};
    } else {
        return {std::move(output->answers)};
    }
    breakdown.output = excerpt_of(run.output);
    return {.breakdown = std::move(breakdown)};
}

Breakdown Program::breakdown_in(const ProgramRun& run) const {
    const Limits& limits = build_.limits;
    switch (run.stop) {
        case warden::Stop::CpuTime:
            return {Kind::TimeLimit, Remark("cause.cpu-time", limits.seconds)};
        case warden::Stop::Idle:
            return {Kind::TimeLimit, Remark("cause.idle", limits.seconds)};
        case warden::Stop::Memory:
            return {Kind::MemoryLimit, Remark("cause.memory", limits.megabytes)};
        case warden::Stop::Output:
            return {Kind::BadOutput, Remark("cause.flood", warden::kMaxOutputBytes >> 20)};
        case warden::Stop::Tasks:
            return {Kind::ResourceLimit,
                    Remark("cause.tasks", warden::kMaxProcesses, warden::kMaxThreads)};
        case warden::Stop::Scratch:
            return {Kind::ResourceLimit, Remark("cause.scratch", warden::kMaxScratchBytes >> 20,
                                                warden::kMaxScratchFiles)};
        case warden::Stop::None:
        case warden::Stop::Unstarted:
        case warden::Stop::Starved:
            break;
    }
    if (build_.copy.empty()) return breakdown_of(run.status, run.errors);
    // The errors name the copy, and the user knows only the original. A place is one word.
    const std::string file = replaced(Path(name_).filename().string(), " ", "\u00a0");
    const std::string errors = replaced(run.errors, build_.copy.parent_path().string() + '/', "");
    return breakdown_of(run.status, replaced(errors, build_.copy.filename().string(), file), file);
}

}  // namespace fuzz2048
