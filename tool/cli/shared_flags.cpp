#include "tool/cli/shared_flags.h"

#include <cerrno>
#include <random>

#include "harness/report/sentences.h"
#include "tool/os/machine.h"
#include "tool/os/sandbox.h"

namespace fuzz2048 {

SeedFlag::SeedFlag(Flags& flags) {
    flags.whole<std::uint64_t>(
        "--seed", given, 0, INT64_MAX,
        "Seed for all that is random (default: $FUZZ2048_SEED, or a new one)");
    const std::string text(setting({"FUZZ2048_SEED"}));
    given = number_in(text);
    if (!text.empty() && (!given || *given > INT64_MAX))
        throw Error("FUZZ2048_SEED must be a whole number below 2^63, not {}", text);
}

std::uint64_t SeedFlag::value() const {
    return given ? *given : std::random_device{}() % 100'000;
}

JobsFlag::JobsFlag(Flags& flags) : value(core_count()) {
    flags.whole("--jobs", value, 1, 256, "Cores to use (default: all)");
}

RunFlags::RunFlags(Flags& flags, Reporter& reporter)
    : reporter_(reporter), seed_(flags), jobs_(flags) {
    flags.whole<std::uint64_t>("--runs", runs_, 1, INT64_MAX,
                               "Stop after this many runs; unlike a time, that repeats exactly");
    flags.text("--out", out_, "DIR", "Where findings and corpora are kept (default: fuzz2048-out)");
    reporter.declare_reports(flags);
}

void RunFlags::declare_time(Flags& flags, std::string help) {
    flags.seconds("--time", time_, std::move(help));
}

void RunFlags::declare_shard(Flags& flags) {
    flags.text("--shard", shard_, "I/N",
               "Do part I of N, counting from 1; combine the parts with merge");
}

void RunFlags::declare_no_watch(Flags& flags) {
    flags.toggle("--no-watch", no_watch_,
                 "Do not run failing code again to show the lines that ran");
}

RunOptions RunFlags::start() const {
    catch_interruptions();
    start_work_meter();
    RunOptions options{.seed = seed_.value(), .seconds = time_, .runs = runs_, .jobs = jobs_.value};
    options.watches = !no_watch_;
    if (!out_.empty()) options.out = out_;
    if (is_present(options.out) && !is_folder(options.out))
        make_folder(options.out);  // This throws now, and not after the work.
    if (!shard_.empty()) options.shard = Shard::parse(shard_);
    const std::string_view wrapper = setting({"FUZZ2048_COMMAND"});
    options.command = wrapper.empty() ? program_invocation_name : wrapper;
    options.notice = [this](const Remark& remark) { reporter_.tell(remark); };
    options.progress = [this](const Remark& status) { reporter_.show_progress(status); };
    options.frequent_progress = options.progress;
    options.on_failure = [this](const Finding& finding) {
        reporter_.tell(finding.moment ? Remark("progress.seen", headline(finding))
                                      : Remark("progress.found", headline(finding),
                                               finding.question().board.size()));
    };
    options.on_verdict = [this](const Outcome& outcome) { reporter_.print_opening(outcome); };
    return options;
}

void declare_problem(Flags& flags, std::string& name) {
    flags.text("--problem", name, "NAME", choices_in(problems(), problems().front().name));
}

const Problem& chosen_problem(const std::string& name) {
    return name.empty() ? problems().front() : problem_named(name);
}

void declare_no_sandbox(Flags& flags, bool& is_trusted) {
    flags.toggle("--no-sandbox", is_trusted,
                 "Build and run solutions with your own rights and environment");
}

void require_sandbox_for_class(const Source& source, const std::string& path) {
    if (!source.is_trusted && landlock_abi() == 0) throw Error(Remark("error.no-landlock", path));
}

void warn_of_weak_sandbox(const Source& source, const Reporter& reporter) {
    if (source.is_confined() && landlock_abi() == 0)
        reporter.tell(Remark("story.note", Remark("note.no-landlock")));
}

Domain with_sizes(Domain domain, std::string_view text, int least, int most) {
    if (text.empty()) return domain;
    const std::size_t dash = text.find('-');
    const Tile first = number_in(text.substr(0, dash)).value_or(0);
    const Tile last = number_in(text.substr(dash + 1)).value_or(0);
    if (std::cmp_less(first, least) || first > last || std::cmp_greater(last, most))
        throw Error("--size takes a number or a rising range from {} to {}, not \"{}\"", least,
                    most, text);
    domain.min_size = static_cast<int>(first);
    domain.max_size = static_cast<int>(last);
    return domain;
}

}  // namespace fuzz2048
