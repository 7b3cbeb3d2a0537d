#include "tool/jobs/built_in/built_ins.h"

#include "harness/report/story.h"
#include "tool/jobs/games/fuzz_games.h"
#include "tool/jobs/replay/replay.h"

namespace fuzz2048 {
namespace {

/// Replays libFuzzer's inputs. A process for each would take far too long for a corpus, so the
/// targets first pick out those that fail.
class InputReplay {
  public:
    InputReplay(const std::vector<ReplayFile>& files, BuiltInHunts& hunts, Job& job)
        : hunts_(hunts), job_(job), is_single_(files.size() == 1) {
        if (!job.source.targets.empty()) built_in_targets(job.source);  // It checks their names.
        std::map<std::string, std::vector<Path>> inputs;
        for (const ReplayFile& file : files) {
            if (!file.artifact) continue;
            for (const std::string& name : names_of_targets_for(file)) {
                std::vector<Path>& own = inputs[name];
                if (!is_tried_alone(file)) own.push_back(file.path);
            }
        }
        for (const auto& [name, paths] : inputs) {
            if (std::optional<Target> target = built_in_target(name, job.source)) {
                fails_[name] = run_inputs(*target, paths);
                if (fails_[name].size() < paths.size())
                    job.outcome().notes.emplace_back("note.target-stopped", name);
                targets_.emplace(name, std::move(*target));
            } else {
                warn_of_skipping(name, files);
            }
        }
    }

    /// Whether any of its targets is there, and got as far as this input.
    bool can_run(const ReplayFile& file) const {
        return std::ranges::any_of(names_of_targets_for(file), [&](const std::string& name) {
            return fails_.contains(name) &&
                   (is_tried_alone(file) || fails_.at(name).contains(file.path));
        });
    }

    bool fails(const ReplayFile& file) {
        bool failed = false;
        for (const std::string& name : names_of_targets_for(file)) {
            if (!targets_.contains(name)) continue;
            const bool has_failed = fails_.at(name)[file.path];
            if (!has_failed && !is_tried_alone(file)) continue;
            const bool fails_alone = hunts_.replay(targets_.at(name), *file.artifact);
            if (has_failed && !fails_alone && !interrupted())
                job_.outcome().errors.emplace_back("error.target-once", name, file.path.string());
            failed |= fails_alone;
        }
        return failed;
    }

  private:
    /// Only there are the variations tried too, in which the failure of an old input may lie.
    bool is_tried_alone(const ReplayFile& file) const {
        return is_single_ || is_named_as_failure(file.path);
    }

    /// Nothing in an input says which target wrote it.
    Words names_of_targets_for(const ReplayFile& file) const {
        if (contains(all_names_, file.corpus)) return {file.corpus};
        return job_.source.targets.empty() ? all_names_ : job_.source.targets;
    }

    void warn_of_skipping(const std::string& name, const std::vector<ReplayFile>& files) {
        const auto count = std::ranges::count(files, name, &ReplayFile::corpus);
        if (count == std::ssize(files)) throw Error(Remark("error.own-target", name));
        if (count > 0) job_.outcome().warnings.emplace_back("warning.own-target", count, name);
    }

    BuiltInHunts& hunts_;
    Job& job_;
    bool is_single_;
    Words all_names_ = built_in_target_names();
    std::map<std::string, Target> targets_;
    std::map<std::string, std::map<Path, bool>> fails_;  ///< by target, and then by input
};

/// A stored failure must not pass for lack of the target that shows it.
void require_target_of(const Finding& finding, Job& job) {
    const std::string name = target_broken_by(finding);
    if (!name.empty() && !built_in_target(name, job.source))
        job.outcome().errors = {Remark("error.own-target", name)};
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
    InputReplay inputs(files, built_ins, job);
    std::set<std::string> absent;
    std::vector<ReplayFile> planted;
    for (const ReplayFile& file : files) {
        if (depends_on_dice(file) && file.finding->subject.origin == Origin::BuiltIn) {
            planted.push_back(file);
        } else if (file.finding) {
            require_target_of(*file.finding, job);
            if (!depends_on_dice(file))
                replay.run(file, [&] { return built_ins.recheck(*file.finding); });
            if (file.finding->subject.origin != Origin::BuiltIn)
                absent.insert(file.finding->subject.name);
        } else if (file.artifact) {
            if (inputs.can_run(file)) replay.run(file, [&] { return inputs.fails(file); });
        } else {
            replay.run_each(file, read_moves_and_searches(file.path, kAnyMoves),
                            [&](const Case& questions) { return built_ins.examine(questions); });
        }
    }
    built_ins.finish();
    ModelGame game = planted_game(source_.plant);
    hunt_again(planted, game, job, [&](const Domain&, const GameHunt& hunt, Ledger& ledger) {
        hunt_in_planted_games(job, ledger, hunt);
    });
    for (const std::string& subject : absent)
        job.outcome().warnings.emplace_back("warning.not-run", subject);
    for (Finding& finding : job.outcome().findings) {
        for (const ReplayFile& file : files) restore_diagnosis(finding, file.finding);
    }
}

}  // namespace fuzz2048
