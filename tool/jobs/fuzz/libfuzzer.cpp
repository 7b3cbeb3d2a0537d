#include "tool/jobs/fuzz/libfuzzer.h"

#include <algorithm>
#include <cmath>
#include <list>
#include <set>
#include <thread>

#include "board/helpers/error.h"
#include "harness/generate/random.h"
#include "tool/jobs/fuzz/corpus.h"
#include "tool/store/pending.h"
#include "tool/subjects/breakdown.h"

namespace fuzz2048 {
namespace {

/// In a round each target has one turn. Rounds grow, since each turn starts by reading a corpus.
constexpr double kFirstRound = 30;
constexpr double kLongestRound = 600;

std::uint64_t last_number_after(std::string_view log, std::string_view mark) {
    const std::size_t at = log.rfind(mark);
    if (at == std::string_view::npos) return 0;
    const auto words = words_of(log.substr(at + mark.size(), 32));
    return words.empty() ? 0 : number_in(words.front()).value_or(0);
}

Words target_names(const std::vector<Target>& targets) {
    Words names;
    for (const Target& target : targets) names.push_back(target.name);
    return names;
}

/// One libFuzzer process, on one target, for a slice of the time or a share of the runs.
struct Worker {
    Worker(const Target& target, int lane, std::size_t turn, const Deadline& end, Path stop_file)
        : target(target), lane(lane), turn(turn), end(end), stop_file(std::move(stop_file)) {}

    const Target& target;
    int lane;
    std::size_t turn;
    Deadline end;
    Path stop_file;
    MemoryFile log = {};
    std::optional<Process> process = std::nullopt;

    TargetFigures figures = {};

    /// Each figure keeps its highest value, since only the end of the log is read.
    void read_log() {
        const std::string text = log.tail(1 << 16);
        const auto keep = [&](std::uint64_t& figure, std::string_view mark) {
            figure = std::max(figure, last_number_after(text, mark));
        };
        keep(figures.executions, "\n#");
        keep(figures.executions, "stat::number_of_executed_units:");
        keep(figures.moves, "stat::moves:");
        keep(figures.first_edges, "INITED cov:");
        keep(figures.edges, " cov:");
        keep(figures.all_edges, " modules   (");
    }
};

int sum_of(const std::vector<Target>& targets, int Target::*share) {
    int sum = 0;
    for (const Target& target : targets) sum += target.*share;
    return sum;
}

class Supervisor {
  public:
    Supervisor(const std::vector<Target>& targets, const std::string& label,
               const RunOptions& options, const Deadline& deadline, const Triage& triage,
               Monitor& monitor)
        : targets_(targets),
          options_(options),
          deadline_(deadline),
          triage_(triage),
          monitor_(monitor),
          pending_(options.own_folder() / "pending" / label, target_names(targets)) {
        for (const Target& target : targets) corpora_.try_emplace(target.name, target, options);
        seconds_ = deadline.seconds_left();
    }

    FiguresByTarget run() && {
        triage_pending();
        // A share of the runs goes to one process, so that it repeats at any number of jobs.
        const int lanes = options_.runs ? static_cast<int>(targets_.size()) : options_.jobs;
        for (int lane = 0; lane < lanes || !workers_.empty();) {
            for (; lane < lanes && std::ssize(workers_) < options_.jobs; ++lane) {
                start_next(lane, lane);
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(25));
            for (auto worker = workers_.begin(); worker != workers_.end();) {
                worker = check_on(*worker) ? std::next(worker) : workers_.erase(worker);
            }
            if (!options_.runs) triage_pending();
            show_progress();
        }
        triage_pending();
        for (const Target& target : targets_) {
            totals_[target.name].corpus = corpora_.at(target.name).confirm_stored();
        }
        return std::move(totals_);
    }

  private:
    std::uint64_t runs_left(const Target& target) {
        const std::uint64_t all = sum_of(targets_, &Target::run_share);
        const std::uint64_t share =
            std::max<std::uint64_t>(1, *options_.runs / all * target.run_share +
                                           *options_.runs % all * target.run_share / all);
        return share - std::min(share, totals_[target.name].executions);
    }

    /// Each lane takes the targets in turn, starting at a different one.
    void start_next(int lane, std::size_t turn) {
        for (std::size_t tries = 0; tries < (options_.runs ? 1 : targets_.size());
             ++tries, ++turn) {
            const Target& target = targets_[turn % targets_.size()];
            if (deadline_.passed() ||
                (deadline_.seconds_left() < 0.2 && launched_ >= options_.jobs)) {
                return;
            }
            if (totals_[target.name].crashes >= kMaxCrashes ||
                (options_.runs && runs_left(target) == 0)) {
                continue;
            }
            return start(target, lane, turn);
        }
    }

    double seconds_of_turn(const Target& target) const {
        if (targets_.size() == 1) return kLongestRound;
        const double round =
            std::clamp(seconds_ - deadline_.seconds_left(), kFirstRound, kLongestRound);
        return std::min(round, seconds_) * target.time_share /
               sum_of(targets_, &Target::time_share);
    }

    void start(const Target& target, int lane, std::size_t turn) {
        const Deadline end = options_.runs ? deadline_ : deadline_.within(seconds_of_turn(target));
        Worker& worker = workers_.emplace_back(target, lane, turn, end,
                                               scratch_.path() / std::to_string(++launched_));
        const std::uint64_t stream =
            options_.runs ? lane * kMaxCrashes + totals_[target.name].crashes : launched_;
        const Path pending = pending_.folder_of(target.name);
        Words words{
            fmt::format("-seed={}", Random(options_.own_seed(), stream).next() % INT32_MAX + 1),
            fmt::format("-max_len={}", target.max_bytes),
            fmt::format("-artifact_prefix={}/", pending.string()),
            fmt::format("-stop_file={}", worker.stop_file.string()),
            "-print_final_stats=1",
            "-print_funcs=0",
            "-report_slow_units=3600",
            "-close_fd_mask=1",
            "-len_control=0",
            "-shrink=1"};
        if (target.dictionary) words.push_back("-dict=" + target.dictionary->string());
        if (options_.runs) {
            const auto runs = std::min<std::uint64_t>(runs_left(target), INT32_MAX);
            append(words, {fmt::format("-runs={}", runs), "-reload=0"});
        }
        for (const Path& folder : corpora_.at(target.name).folders()) words.push_back(folder);
        Command command = target.command(words, pending);
        if (command.sandbox) command.sandbox->readable.push_back(scratch_.path());
        worker.process.emplace(command, std::vector{-1, -1, worker.log.number()});
    }

    /// Returns whether the worker goes on.
    bool check_on(Worker& worker) {
        if (worker.end.passed() && !exists(worker.stop_file)) {
            write_file(worker.stop_file, "stop");
            worker.end = Deadline(0);
        }
        const std::optional<int> status = worker.process->wait(Deadline(0));
        worker.read_log();
        // libFuzzer looks for a hang only every half timeout and a second.
        const double grace = interrupted() ? 0.5 : 1.5 * worker.target.timeout_seconds + 2;
        const bool overdue = worker.end.passed() && worker.end.seconds_left() < -grace;
        if (!status && !overdue) {
            if (worker.log.size() > (std::size_t{64} << 20)) worker.log.replace("");
            return true;
        }
        totals_[worker.target.name].add(worker.figures);
        if (status && *status != 0) note_crash(worker, *status);
        start_next(worker.lane, options_.runs ? worker.turn : worker.turn + 1);
        return false;
    }

    void note_crash(const Worker& worker, int status) {
        const std::string log = worker.log.tail(1 << 16);
        if (!contains(log, "Test unit written to")) {
            throw Error(Remark("error.no-input", worker.target.name, breakdown_of(status, "").cause,
                               last_lines(log, 6)));
        }
        corpora_.at(worker.target.name).confirm_stored();
        ++totals_[worker.target.name].crashes;
    }

    void triage_pending() {
        for (const Target& target : targets_) {
            for (const Path& artifact : files_in(pending_.folder_of(target.name))) {
                // libFuzzer's own files may be half written while its process runs.
                const bool unfinished = !artifact.filename().string().starts_with("mismatch-") &&
                                        is_running(target) && !is_settled(artifact);
                if (interrupted() || unfinished || !exists(artifact) ||
                    left_pending_.contains(artifact)) {
                    continue;
                }
                std::error_code ignored;
                if (triage_(target, artifact) && !interrupted()) {
                    remove(artifact, ignored);
                } else {
                    left_pending_.insert(artifact);
                }
            }
        }
    }

    bool is_running(const Target& target) const {
        return std::any_of(workers_.begin(), workers_.end(),
                           [&](const Worker& worker) { return &worker.target == &target; });
    }

    static bool is_settled(const Path& artifact) {
        std::error_code gone;
        return last_write_time(artifact, gone) <
               std::filesystem::file_time_type::clock::now() - std::chrono::milliseconds(200);
    }

    void show_progress() {
        FiguresByTarget now = totals_;
        for (const Worker& worker : workers_) now[worker.target.name].add(worker.figures);
        Remarks parts;
        std::uint64_t executions = 0;
        Edges edges;
        for (const auto& [name, own] : now) {
            parts.emplace_back("progress.target", name, own.executions, own.edges);
            executions += own.executions;
            if (own.first_edges == 0) continue;
            monitor_.start_curve(name, {own.first_edges, own.all_edges});
            edges[name] = {own.edges, own.all_edges};
        }
        monitor_.note(earlier_runs_ + executions, edges);
        const Remark status("list.commas", std::move(parts));
        options_.progress(options_.is_timed()
                              ? Remark("progress.left",
                                       std::lround(std::max(0.0, deadline_.seconds_left())), status)
                              : status);
    }

    const std::vector<Target>& targets_;
    const RunOptions& options_;
    const Deadline& deadline_;
    const Triage& triage_;
    Monitor& monitor_;
    std::uint64_t earlier_runs_ = monitor_.runs();
    PendingInputs pending_;
    Scratch scratch_;
    std::map<std::string, Corpus> corpora_;
    FiguresByTarget totals_;
    std::set<Path> left_pending_;
    std::list<Worker> workers_;
    double seconds_ = 0;  ///< of the whole run
    int launched_ = 0;
};

}  // namespace

Command Target::command(const Words& arguments, const Path& pending) const {
    Command command{
        {binary, fmt::format("-timeout={}", timeout_seconds)}, environment, {}, sandbox};
    append(command.words, arguments);
    command.environment.push_back("FUZZ2048_PENDING=" + pending.string());
    return command;
}

void TargetFigures::add(const TargetFigures& other) {
    executions += other.executions;
    moves += other.moves;
    if (first_edges == 0) first_edges = other.first_edges;
    edges = std::max(edges, other.edges);
    all_edges = std::max(all_edges, other.all_edges);
}

FiguresByTarget run_targets(const std::vector<Target>& targets, const std::string& subject,
                            const RunOptions& options, const Deadline& deadline,
                            const Triage& triage, Monitor& monitor) {
    const std::string label = digest_of(subject).substr(0, 8);
    return Supervisor(targets, label, options, deadline, triage, monitor).run();
}

void summarize(const FiguresByTarget& figures, Outcome& outcome) {
    for (const auto& [name, own] : figures) {
        outcome.runs += own.executions;
        outcome.figures[name + "_executions"] = own.executions;
        outcome.figures[name + "_edges"] = own.edges;
        outcome.figures[name + "_all_edges"] = own.all_edges;
        outcome.figures[name + "_corpus"] = own.corpus;
        // libFuzzer tells its edges only once it has run the whole corpus.
        outcome.tried.emplace_back(
            own.edges == 0 && own.crashes > 0 ? "tried.target-broke" : "tried.target",
            fmt::format("{:<7}{:>12}", name, with_commas(own.executions)),
            fmt::format("{:>6}", with_commas(own.edges)),
            fmt::format("{:>6}", with_commas(own.corpus)));
        if (own.crashes >= kMaxCrashes) outcome.notes.emplace_back("note.target-stopped", name);
        if (own.executions == 0 && own.crashes == 0)
            outcome.warnings.emplace_back("warning.target-skipped", name);
    }
}

}  // namespace fuzz2048
