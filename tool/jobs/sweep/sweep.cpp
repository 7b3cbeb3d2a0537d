#include "tool/jobs/sweep/sweep.h"

#include <atomic>
#include <cmath>

#include "board/helpers/error.h"
#include "board/helpers/parallel.h"
#include "tool/jobs/built_in/built_ins.h"
#include "tool/os/scratch.h"
#include "tool/store/progress.h"

namespace fuzz2048 {
namespace {

/// This text must not change, since a sweep's record is found by it.
std::string parameters_of(const SweepSpace& space, const std::string& plant) {
    return fmt::format(
        "{} over {} and empty{}{}",
        space.lines ? fmt::format("lines of up to {}", counted(space.size, "cell"))
                    : fmt::format("{0} x {0} boards", space.size),
        counted(space.tiles, "tile value"),
        space.moves > 0 ? fmt::format(", searched {} deep", counted(space.moves, "move")) : "",
        plant.empty() ? "" : ", with " + plant + " planted");
}

Remark remark_on(const SweepSpace& space, const std::string& plant) {
    Remark remark(space.lines ? "sweep.lines" : "sweep.boards", space.size, space.tiles);
    if (space.moves > 0) remark = Remark("sweep.searched", remark, space.moves);
    return plant.empty() ? remark : Remark("sweep.planted", remark, plant);
}

class Sweep {
  public:
    Sweep(const Source& source, const SweepSpace& space, const RunOptions& options)
        : space_(space),
          options_(options),
          items_(space),
          subjects_(built_in_subjects(source.plant)),
          job_(source, options),
          shard_(options.shard.value_or(Shard{})),
          chunks_((items_.chunks() + shard_.count - shard_.index) / shard_.count),
          // What another build checked says nothing about this one.
          record_{.verb = "sweep",
                  .parameters = parameters_of(space, source.plant),
                  .build = digest_of(read_file("/proc/self/exe"))},
          path_(record_.path_in(options.own_folder())),
          lock_(FileLock::on_file(path_.string() + ".lock", FileLock::Mode::Exclusive)) {
        if (!lock_)
            throw Error("another run is making this sweep in {}; split one with --shard",
                        options.own_folder().string());
    }

    Outcome run() && {
        const std::uint64_t cases = items_.items() * items_.cases_an_item();
        const Remark size(space_.lines ? "sweep.size-in-lines" : "sweep.size-in-boards",
                          items_.items(), cases);
        options_.notice(Remark(options_.shard ? "sweep.starts-shared" : "sweep.starts",
                               remark_on(space_, job_.source.plant), size, shard_.count));
        resume();
        const Deadline deadline =
            options_.seconds ? Deadline(*options_.seconds, Clock::Wall) : Deadline();
        const std::uint64_t resumed = record_.runs;
        const Stopwatch watch;
        for (std::uint64_t batch = 1; !record_.finished && !record_.failed && !deadline.passed();) {
            const std::uint64_t spent = record_.runs - resumed;
            if (spent >= options_.runs.value_or(UINT64_MAX)) break;
            show_progress(cases / shard_.count, spent, watch.seconds());
            const Stopwatch round;
            const std::uint64_t allowed = (options_.runs.value_or(UINT64_MAX) - spent) /
                                          (SweepItems::kChunkItems * items_.cases_an_item());
            check_chunks(std::min({batch, chunks_ - record_.chunks_done,
                                   std::max<std::uint64_t>(allowed, 1)}),
                         deadline);
            if (round.seconds() < 0.25 || std::cmp_less(batch, options_.jobs)) batch *= 2;
        }
        return conclude(cases);
    }

  private:
    /// A finished shard stays finished when a scheduler restarts it; a whole sweep is made anew.
    void resume() {
        const auto earlier = exists(path_) ? std::optional(Progress::load(path_)) : std::nullopt;
        if (earlier && (options_.shard || !earlier->finished)) {
            record_ = *earlier;
            record_.failed = false;
            options_.notice(Remark("sweep.resumes", record_.runs));
        }
        record_.finished = record_.chunks_done >= chunks_;
        record_.save(path_);
    }

    void show_progress(std::uint64_t cases, std::uint64_t spent, double seconds) const {
        const double done = static_cast<double>(record_.runs) /
                            static_cast<double>(std::max<std::uint64_t>(cases, 1));
        const Remark status("progress.sweep", fmt::format("{:.1f}", 100 * done), record_.runs);
        const double left = seconds * static_cast<double>(cases - std::min(cases, record_.runs)) /
                            static_cast<double>(spent + 1);
        options_.progress(spent == 0 ? status
                                     : Remark("progress.left", std::llround(left), status));
    }

    std::uint64_t chunk_after(std::uint64_t chunks) const {
        return (record_.chunks_done + chunks) * shard_.count + shard_.index - 1;
    }

    /// The record counts work only up to the first gap, so that no case is lost or counted twice.
    void check_chunks(std::uint64_t count, const Deadline& deadline) {
        std::vector<std::uint64_t> reached(count);
        std::vector<Case> failures(count);
        std::atomic<std::size_t> first_failure{count};
        parallel_for(count, options_.jobs, [&](std::size_t at) {
            const auto passes = [&](const Case& questions) {
                if (at > first_failure || deadline.passed()) return false;
                if (!cross_check(subjects_, questions).empty()) failures[at] = questions;
                return failures[at].empty();
            };
            reached[at] = items_.walk(chunk_after(at), at == 0 ? record_.items_done : 0, passes);
            if (!failures[at].empty()) lower_to(first_failure, at);
        });
        for (std::size_t at = 0; at < count; ++at) {
            record_.runs += (reached[at] - record_.items_done) * items_.cases_an_item();
            record_.items_done = reached[at];
            if (reached[at] < items_.items_in(chunk_after(0))) break;
            record_.items_done = 0;
            ++record_.chunks_done;
        }
        if (first_failure < count) pursue(failures[first_failure]);
        record_.finished = record_.chunks_done == chunks_;
        record_.save(path_);
    }

    void pursue(const Case& failure) {
        RunOptions rest = options_;
        if (rest.seconds) *rest.seconds /= 3;
        BuiltInHunts built_ins(job_, Goal::EveryFailure, rest.budget());
        record_.failed = built_ins.examine(failure);
        built_ins.finish();
    }

    Outcome conclude(std::uint64_t cases) {
        Outcome& outcome = job_.outcome();
        outcome.runs = record_.runs + (record_.failed ? items_.cases_an_item() : 0);
        outcome.figures = {{"cases", cases},
                           {"complete", record_.finished && shard_.count == 1 ? 1 : 0}};
        outcome.tried = {
            Remark("tried.sweep", outcome.runs, cases, remark_on(space_, job_.source.plant))};
        if (!record_.finished && outcome.findings.empty()) {
            const Remark cut("warning.sweep-cut");
            if (interrupted() || record_.failed) {
                outcome.errors.push_back(cut);
            } else {
                outcome.cut_short(cut);
            }
        }
        if (!job_.source.plant.empty() && outcome.findings.empty())
            outcome.warnings.emplace_back("warning.plant-missed");
        if (chunks_ > 0) return job_.finish();
        outcome.notes.emplace_back("note.empty-shard");
        return outcome;
    }

    const SweepSpace& space_;
    const RunOptions& options_;
    SweepItems items_;
    Subjects subjects_;
    Job job_;
    Shard shard_;
    std::uint64_t chunks_;  // of this shard
    Progress record_;
    Path path_;
    std::optional<FileLock> lock_;
};

}  // namespace

Outcome sweep(const Source& source, const SweepSpace& space, const RunOptions& options) {
    if (is_canary(source.plant)) {
        throw Error("{} breaks a fuzz target, so only fuzz and repro can plant it", source.plant);
    }
    if (space.lines && space.moves > 0) {
        throw Error("--moves searches whole boards, so it does not go with --lines");
    }
    if (!source.plant.empty() && space.moves == 0 &&
        model_named(source.plant).fault->stage == Stage::Search) {
        throw Error("{} is a fault in the search, and a sweep makes single moves; add --moves 5",
                    source.plant);
    }
    return Sweep(source, space, options).run();
}

}  // namespace fuzz2048
