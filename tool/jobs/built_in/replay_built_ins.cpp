#include "tool/jobs/built_in/built_ins.h"

#include "harness/report/sentences.h"
#include "tool/jobs/games/fuzz_games.h"
#include "tool/jobs/replay/replay.h"

namespace fuzz2048 {
namespace {

/// Replays libFuzzer's inputs. A process for each would take far too long for a corpus, so the
/// targets first pick out those that fail.
class InputReplay {
  public:
    InputReplay(Replay& replay, BuiltInHunts& hunts, Job& job)
        : replay_(replay), hunts_(hunts), job_(job) {
        if (!job.source.targets.empty()) built_in_targets(job.source);  // It checks their names.
        std::map<std::string, std::vector<Path>> inputs;
        for (const ReplayFile& file : replay.files) {
            if (!file.artifact) continue;
            for (const std::string& name : names_of_targets_for(file)) {
                std::vector<Path>& own = inputs[name];
                if (!is_tried_alone(file)) own.push_back(file.path);
            }
        }
        for (const auto& [name, paths] : inputs) {
            std::optional<Target> target = built_in_target(name, job.source);
            if (!target) continue;
            results_[name] = run_inputs(*target, paths);
            if (results_[name].size() < paths.size())
                job.outcome().notes.emplace_back("note.target-stopped", name);
            targets_.emplace(name, std::move(*target));
        }
    }

    void run(const ReplayFile& file) {
        const Words names = names_of_targets_for(file);
        const auto has_reached = [&](const std::string& name) {
            return targets_.contains(name) &&
                   (is_tried_alone(file) || results_.at(name).contains(file.path));
        };
        const auto fails = [&] {
            bool failed = false;
            for (const std::string& name : names)
                failed |= has_reached(name) && fails_on(name, file);
            return failed;
        };
        if (std::ranges::any_of(names, has_reached) && replay_.run(file, fails)) return;
        // A failure of unknown origin may be that of a target which is not built.
        if (file.corpus.empty() && !is_named_as_failure(file.path)) return;
        for (const std::string& name : names) {
            if (!targets_.contains(name)) ++skipped_[name];
        }
    }

    void name_what_was_skipped() {
        Outcome& outcome = job_.outcome();
        for (const auto& [name, count] : skipped_) {
            if (outcome.runs == 0) throw Error(Remark("error.own-target", name));
            outcome.warnings.emplace_back("warning.own-target", count, name);
        }
    }

  private:
    /// Only there are the variations tried too, in which the failure of an old input may lie.
    bool is_tried_alone(const ReplayFile& file) const {
        return replay_.files.size() == 1 || is_named_as_failure(file.path);
    }

    /// Nothing in an input says which target wrote it.
    Words names_of_targets_for(const ReplayFile& file) const {
        if (contains(all_names_, file.corpus)) return {file.corpus};
        return job_.source.targets.empty() ? all_names_ : job_.source.targets;
    }

    bool fails_on(const std::string& name, const ReplayFile& file) {
        if (is_tried_alone(file)) return hunts_.replay(targets_.at(name), *file.artifact);
        const InputResult result = results_.at(name).at(file.path);
        if (result == InputResult::Passes) return false;
        if (hunts_.replay(targets_.at(name), *file.artifact)) return true;
        if (result == InputResult::HitsLimit) {
            job_.outcome().warnings.emplace_back("warning.target-once", name, file.path.string());
        } else if (!interrupted()) {
            job_.outcome().errors.emplace_back("error.only-in-corpus", name, file.path.string());
        }
        return false;
    }

    Replay& replay_;
    BuiltInHunts& hunts_;
    Job& job_;
    Words all_names_ = built_in_target_names();
    // Each of these is by the name of a target.
    std::map<std::string, Target> targets_;
    std::map<std::string, std::map<Path, InputResult>> results_;
    std::map<std::string, std::size_t> skipped_;
};

/// A stored failure must not pass for lack of the target that shows it.
void require_target_of(const Finding& finding, Job& job) {
    const std::string name = target_broken_by(finding);
    const Remark error("error.own-target", name);
    if (!name.empty() && !built_in_target(name, job.source) &&
        !contains(job.outcome().errors, error))
        job.outcome().errors.push_back(error);
}

/// A finding's boards may pass only because its own subject was not run.
void warn_of_absent_subjects(const std::vector<ReplayFile>& files, const Subjects& run, Job& job) {
    std::map<std::string, Origin> absent;
    for (const ReplayFile& file : files) {
        if (file.finding && target_broken_by(*file.finding).empty())
            absent[file.finding->subject.name] = file.finding->subject.origin;
    }
    for (const auto& subject : run) absent.erase(subject->name());
    absent.erase("planted " + job.source.plant);
    for (const auto& [name, origin] : absent)
        job.outcome().warnings.emplace_back(
            origin == Origin::BuiltIn ? "warning.not-among-them" : "warning.not-run", name);
}

/// The stored diagnosis still holds if the same input got the same wrong answer.
void restore_diagnosis(Finding& finding, const std::optional<Finding>& stored) {
    if (stored && !stored->moment && stored->path == finding.path &&
        stored->subject.name == finding.subject.name &&
        stored->text.actual == finding.text.actual) {
        finding.diagnosis = stored->diagnosis;
        finding.minimal = stored->minimal;
    }
}

}  // namespace

void TestedBuiltIns::replay(Job& job, Replay& replay) {
    const std::vector<ReplayFile>& files = replay.files;
    const auto is_of_record = [](const ReplayFile& file) {
        return file.finding && file.finding->subject.origin == Origin::Record;
    };
    if (std::all_of(files.begin(), files.end(), is_of_record))
        throw Error("{} is a finding of a record, which only audit can judge; run: {}",
                    files.front().path.string(), again_of(*files.front().finding));
    BuiltInHunts built_ins(job, Goal::Replay);
    InputReplay inputs(replay, built_ins, job);
    std::vector<ReplayFile> planted;
    for (const ReplayFile& file : files) {
        if (depends_on_dice(file) && file.finding->subject.origin == Origin::BuiltIn) {
            planted.push_back(file);
        } else if (file.finding) {
            require_target_of(*file.finding, job);
            if (!depends_on_dice(file))
                replay.run(file, [&] { return built_ins.recheck(*file.finding); });
        } else if (file.artifact) {
            inputs.run(file);
        } else {
            replay.run_each(file, read_moves_and_searches(file.path, kAnyMoves),
                            [&](const Case& questions) { return built_ins.examine(questions); });
        }
    }
    built_ins.finish();
    inputs.name_what_was_skipped();
    ModelGame game = planted_game(source_.plant);
    hunt_again(planted, game, job, [&](const Domain&, const GameHunt& hunt, Ledger& ledger) {
        hunt_in_planted_games(job, ledger, hunt);
    });
    warn_of_absent_subjects(files, built_ins.subjects(), job);
    for (Finding& finding : job.outcome().findings) {
        for (const ReplayFile& file : files) restore_diagnosis(finding, file.finding);
    }
}

}  // namespace fuzz2048
