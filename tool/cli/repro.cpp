#include <algorithm>

#include "tool/cli/console.h"
#include "tool/cli/engine_flags.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/audit/audit.h"
#include "tool/jobs/check/class_list.h"
#include "tool/jobs/replay/debug.h"
#include "tool/jobs/replay/hunt_again.h"
#include "tool/jobs/replay/regression_test.h"
#include "tool/jobs/replay/replay.h"

namespace fuzz2048 {
namespace {

/// A move outside any judge's problem can only be put to an engine.
bool is_for_engine(const ReplayFile& file) {
    const std::optional<Finding>& finding = file.finding;
    if (needs_hunt(file)) return true;
    return finding && finding->subject.problem.empty() && !finding->questions.empty() &&
           !finding->question().is_search();
}

/// A shared output folder holds the findings of many subjects. One that has its own gets just
/// those.
std::vector<ReplayFile> own_among(std::vector<ReplayFile> files, const std::string& subject) {
    const auto is_own = [&](const ReplayFile& file) {
        return file.finding && file.finding->subject.name == subject;
    };
    if (std::any_of(files.begin(), files.end(), is_own)) std::erase_if(files, std::not_fn(is_own));
    return files;
}

using Replayer = std::function<Outcome(const std::vector<ReplayFile>&)>;

/// One finding passes only once the others of its report do.
Outcome with_rest_of_report(const std::vector<ReplayFile>& files, const Replayer& replay) {
    Outcome outcome = replay(files);
    if (files.size() > 1 || outcome.verdict() != Verdict::Pass) return outcome;
    const std::vector<ReplayFile> others = reported_with(files.front());
    if (others.empty()) return outcome;
    Outcome rest = replay(others);
    return rest.verdict() == Verdict::Pass ? outcome : rest;
}

class ReproVerb final : public Verb {
  public:
    explicit ReproVerb(Reporter& reporter)
        : Verb("repro", "Replay a finding, a board file, a libFuzzer artifact or a folder of them",
               reporter) {
        flags.operands("PATH", paths_,
                       "What to replay, then the program or engine to replay it on, if any");
        flags.text(
            "--save-regression", regression_, "FILE",
            "Add the boards and their answers to a board file, such as corpus/regressions.txt");
        flags.toggle("--debug", debugs_, "Stop at the start of the failing case, in gdb or pdb");
        flags.toggle("--as-test", as_test_,
                     "Print a regression test: GoogleTest, unittest or node:test");
        declare_plant(flags, plant_);
        declare_time_limit(flags, time_limit_);
        run_.declare_time(flags, "How long to hunt for a failure in games or dice (default: 10)");
    }

    void run() override {
        if (paths_.empty()) throw Error("repro takes the path of what to replay; see repro --help");
        if (language_of(paths_.front()) != nullptr)
            throw Error(
                "repro takes a finding first, and then the program; to look for one, run: fuzz2048 "
                "check {}",
                paths_.front());
        const Words rest(paths_.begin() + 1, paths_.end());
        EngineSource engine = engine_.source(rest, time_limit_, classes_);
        engine.confines = !sandbox_.is_off;
        const std::string subject = engine.given() || !engine.submission.name.empty()
                                        ? engine.name()
                                    : rest.empty() ? program_.command
                                                   : rest.front();
        const std::vector<ReplayFile> files = own_among(replay_files_at(paths_.front()), subject);
        if (!subject.empty() && !plant_.empty())
            throw Error("--plant joins the built-in implementations, not a program");
        if (!regression_.empty())
            reporter.tell(
                Remark("progress.added", save_regressions(files, regression_), regression_));
        Words unused{"--jobs"};
        if (std::none_of(files.begin(), files.end(), needs_hunt))
            unused.insert(unused.begin(), "--seed");
        if (!debugs_) unused.emplace_back("--out");
        reporter.warn(idle(unused));

        if (!engine.given() && !rest.empty() &&
            std::all_of(files.begin(), files.end(), is_for_engine)) {
            engine.adapter = rest.front();
            engine.extras.erase(engine.extras.begin());
        }
        if (debugs_ && as_test_) throw Error("give --debug or --as-test, not both");
        if (engine.is_confined()) sandbox_.warn_if_weak(reporter);
        if (engine.given()) return on_engine(files, engine);
        subject.empty() ? on_built_ins(files) : on_program(files, rest);
    }

  private:
    static Words of_programs() {
        return {"--problem", "--language", "--strict", "--lenient", "--memory-limit", "--cmd"};
    }

    RunOptions start() const {
        RunOptions options = run_.start();
        options.watches = !program_.no_watch && !debugs_ && !as_test_;
        return options;
    }

    /// For --debug and --as-test: the first stored finding, or else the first case that fails.
    Finding chosen_among(const std::vector<ReplayFile>& files, const Replayer& replay) const {
        std::vector<Finding> findings;
        for (const ReplayFile& file : files) {
            if (file.finding) findings.push_back(*file.finding);
        }
        if (findings.empty()) findings = replay(files).findings;
        if (findings.empty())
            throw Error("nothing in {} fails, so there is no case to take", paths_.front());
        const Finding& first = *std::min_element(findings.begin(), findings.end(), listed_before);
        if (first.moment && !first.moment->script)
            throw Error(
                fmt::runtime(first.moment->game == 0
                                 ? "{} is about the dice of many games, and has no one case to take"
                                 : "{} is from a game that does not repeat; the adapter must "
                                   "define seed(number), and all the engine's dice must follow it"),
                first.path);
        if (findings.size() > 1)
            reporter.tell(Remark("progress.chosen", first.path, findings.size()));
        return first;
    }

    void tell_command(const std::string& command) const {
        if (command.empty()) return;
        reporter.tell(Remark("progress.debug-with"));
        console::print(command + '\n');
    }

    void on_engine(const std::vector<ReplayFile>& files, const EngineSource& engine) {
        const RunOptions options = start();
        const auto replay = [&](const std::vector<ReplayFile>& some) {
            return replay_engine(some, engine, engine_.domain(), options);
        };
        if (!debugs_ && !as_test_)
            return report(with_rest_of_report(files, replay), {of_programs()});
        const Finding finding = chosen_among(files, replay);
        if (!finding.moment && (finding.questions.empty() || finding.question().is_search()))
            throw Error("{} holds no move for an engine", finding.path);
        debugs_ ? tell_command(debug_engine(finding, engine, options))
                : console::print(test_of_engine(finding, engine));
    }

    void on_built_ins(const std::vector<ReplayFile>& files) {
        if (as_test_)
            throw Error(
                "--as-test needs the program or the adapter to test; for the built-in "
                "implementations, use --save-regression");
        if (!debugs_)
            return report(
                replay_or_audit(files),
                {of_programs(), EngineFlags::describing(), {"--time-limit", "--no-watch"}});
        const Finding finding = chosen_among(files, [&](const std::vector<ReplayFile>& some) {
            return replay_built_ins(some, plant_, start());
        });
        if (finding.subject.origin != Origin::BuiltIn)
            throw Error("{} is a finding of {}; name that after it", finding.path,
                        finding.subject.name);
        debug_built_in(finding, plant_.empty() && !finding.subject.arguments.empty()
                                    ? finding.subject.arguments.back()
                                    : plant_);
    }

    /// The built-in implementations would pass on a pasted game, whatever it shows.
    Outcome replay_or_audit(const std::vector<ReplayFile>& files) {
        const ReplayFile& file = files.front();
        const bool is_text = files.size() == 1 && !file.finding && !file.artifact && plant_.empty();
        const Likeness likeness = is_text ? likeness_to_record(file.path) : Likeness::None;
        if (likeness == Likeness::Sure) return audit({file.path}, start());
        Outcome outcome = replay_built_ins(files, plant_, start());
        if (likeness == Likeness::Possible)
            outcome.warnings.emplace_back("warning.may-be-record", file.path.string());
        return outcome;
    }

    void on_program(const std::vector<ReplayFile>& files, const Words& rest) {
        if (rest.size() > (program_.command.empty() ? 1 : 0))
            throw Error("repro takes one program, and \"{}\" is one more", rest.back());
        const std::optional<Finding>& first = files.front().finding;
        const bool brings_problem =
            program_.problem.name.empty() && first && !first->subject.problem.empty();
        const Problem& problem =
            brings_problem ? problem_named(first->subject.problem) : program_.problem.value();
        const Solution solution = classes_.one(
            program_.solution(rest.empty() ? "" : rest.front(), time_limit_, sandbox_));
        if (program_.command.empty()) sandbox_.warn_if_weak(reporter);
        const Judging judging{&problem, program_.strictness()};
        const RunOptions options = start();
        const auto replay = [&](const std::vector<ReplayFile>& some) {
            return replay_program(some, solution, judging, options);
        };
        if (!debugs_ && !as_test_)
            return report(with_rest_of_report(files, replay), {EngineFlags::describing()});
        const Finding finding = chosen_among(files, replay);
        if (const auto objection = problem.domain.objection_to(finding.questions))
            throw Error("{} is not a case for {}: {}", finding.path, solution.name(), *objection);
        debugs_ ? tell_command(debug_program(finding, solution, judging, options))
                : console::print(test_of_program(finding, solution, judging));
    }

    void report(Outcome outcome, const std::vector<Words>& idle_flags) {
        for (const Words& names : idle_flags) {
            for (Remark& warning : idle(names)) outcome.warnings.push_back(std::move(warning));
        }
        reporter.add(std::move(outcome));
    }

    Words paths_;
    ProgramFlags program_{flags};
    EngineFlags engine_{flags};
    SandboxFlag sandbox_{flags};
    RunFlags run_{flags, reporter};
    std::string regression_;
    std::string plant_;
    bool debugs_ = false;
    bool as_test_ = false;
    std::optional<double> time_limit_;
    ClassList classes_;
};

}  // namespace

std::unique_ptr<Verb> repro_verb(Reporter& reporter) {
    return std::make_unique<ReproVerb>(reporter);
}

}  // namespace fuzz2048
