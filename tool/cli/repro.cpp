#include <algorithm>

#include "tool/cli/console.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/source_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/audit/audit.h"
#include "tool/jobs/classes/class_list.h"
#include "tool/jobs/replay/replay.h"

namespace fuzz2048 {
namespace {

/// A move outside any judge's problem can only be put to an engine.
bool is_for_engine(const ReplayFile& file) {
    const std::optional<Finding>& finding = file.finding;
    if (depends_on_dice(file)) return true;
    return finding && finding->subject.problem.empty() && !finding->questions.empty() &&
           !finding->question().is_search();
}

/// A subject gets only its own findings if it has some, since subjects may share an output folder.
std::vector<ReplayFile> own_among(std::vector<ReplayFile> files, const std::string& subject) {
    const auto is_own = [&](const ReplayFile& file) {
        return file.finding && file.finding->subject.name == subject;
    };
    if (std::any_of(files.begin(), files.end(), is_own)) std::erase_if(files, std::not_fn(is_own));
    return files;
}

/// One finding passes only once the others of its report do.
Outcome replay_whole_report(const Source& source, const RunOptions& options,
                            const std::vector<ReplayFile>& files) {
    Outcome outcome = replay(source, options, files);
    if (files.size() > 1 || outcome.verdict() != Verdict::Pass) return outcome;
    const std::vector<ReplayFile> others = reported_with(files.front());
    if (others.empty()) return outcome;
    Outcome rest = replay(source, options, others);
    return rest.verdict() == Verdict::Pass ? outcome : rest;
}

/// A record of play is audited, since the built-in implementations would pass whatever it shows.
Outcome replay_or_audit(const Source& source, const RunOptions& options,
                        const std::vector<ReplayFile>& files) {
    const ReplayFile& file = files.front();
    const bool is_text =
        files.size() == 1 && !file.finding && !file.artifact && source.plant.empty();
    const IsRecord record = is_text ? is_record(file.path) : IsRecord::No;
    if (record == IsRecord::Yes) return audit({Origin::Record, file.path}, options);
    Outcome outcome = replay(source, options, files);
    if (record == IsRecord::Maybe)
        outcome.warnings.emplace_back("warning.may-be-record", file.path.string());
    return outcome;
}

void require_case_for(const Source& source, const Finding& finding) {
    if (source.role == Origin::Program) {
        if (const auto objection = source.problem->domain.objection_to(finding.questions))
            throw Error("{} is not a case for {}: {}", finding.path, source.name(), *objection);
    } else if (source.role == Origin::Engine && !finding.moment) {
        if (finding.questions.empty() || finding.question().is_search())
            throw Error("{} holds no move for an engine", finding.path);
    }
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
        run_.declare_no_watch(flags);
        run_.declare_time(flags, "How long to hunt for a failure in games or dice (default: 10)");
    }

    void run() override {
        if (paths_.empty()) throw Error("repro takes the path of what to replay; see repro --help");
        if (language_of(paths_.front()) != nullptr)
            throw Error(
                "repro takes a finding first, and then the program; "
                "to look for one, run: fuzz2048 check {}",
                paths_.front());
        flags.allow_one_of({"--debug", "--as-test"});
        Source named = source_.given;
        if (paths_.size() > 1 && named.name().empty()) named.path = paths_[1];
        const std::vector<ReplayFile> files =
            own_among(replay_files_at(paths_.front()), named.name());
        if (!named.name().empty() && !named.plant.empty())
            throw Error("--plant joins the built-in implementations, not a program");
        if (!regression_.empty())
            reporter.tell(
                Remark("progress.added", save_regressions(files, regression_), regression_));
        Words unused{"--jobs"};
        if (std::none_of(files.begin(), files.end(), depends_on_dice))
            unused.insert(unused.begin(), "--seed");
        if (!debugs_) unused.emplace_back("--out");
        reporter.warn(no_effect_warnings(unused));

        const Source source = classes_.only_source(source_for(files));
        warn_of_weak_sandbox(source, reporter);
        RunOptions options = run_.start();
        if (debugs_ || as_test_) {
            options.watches = false;
            return debug_or_print_test(source, options, files);
        }
        const bool is_built_in = source.role == Origin::BuiltIn;
        Outcome outcome = is_built_in ? replay_or_audit(source, options, files)
                                      : replay_whole_report(source, options, files);
        append(outcome.warnings, no_effect_warnings(source_.not_meant_for(source.role)));
        if (is_built_in) append(outcome.warnings, no_effect_warnings({"--no-watch"}));
        reporter.add(std::move(outcome));
    }

  private:
    /// What follows the first path is a program, or an engine's adapter and its extras.
    Source source_for(const std::vector<ReplayFile>& files) const {
        Words rest(paths_.begin() + 1, paths_.end());
        const bool has_command = !source_.given.command.empty();
        const bool names_adapter =
            !has_command && !rest.empty() && std::all_of(files.begin(), files.end(), is_for_engine);
        if (source_.names_engine() || names_adapter) {
            Source engine = source_.as(Origin::Engine);
            if (!source_.names_engine()) engine.path = rest.front();
            engine.extras.assign(rest.begin() + (source_.names_engine() ? 0 : 1), rest.end());
            return engine;
        }
        if (rest.empty()) flags.allow_only_with("--engine", {"--submission"});
        if (rest.empty() && !has_command) return source_.as(Origin::BuiltIn);
        if (rest.size() > (has_command ? 0 : 1))
            throw Error("repro takes one program, and \"{}\" is one more", rest.back());
        Source program = source_.as(Origin::Program);
        if (!has_command) program.path = rest.front();
        const std::optional<Finding>& first = files.front().finding;
        if (flags.given({"--problem"}).empty() && first)
            program.problem = &chosen_problem(first->subject.problem);
        return program;
    }

    void debug_or_print_test(const Source& source, const RunOptions& options,
                             const std::vector<ReplayFile>& files) const {
        if (as_test_ && source.role == Origin::BuiltIn)
            throw Error(
                "--as-test needs the program or the adapter to test; "
                "for the built-in implementations, use --save-regression");
        const Finding finding = chosen_among(files, source, options);
        require_case_for(source, finding);
        if (as_test_) return console::print(regression_test(source, finding));
        const std::string command = open(source, Purpose::Debug, 1)->debug(finding, options);
        if (command.empty()) return;
        reporter.tell(Remark("progress.debug-with"));
        console::print(command + '\n');
    }

    /// For --debug and --as-test: the first stored finding, or else the first case that fails.
    Finding chosen_among(const std::vector<ReplayFile>& files, const Source& source,
                         const RunOptions& options) const {
        std::vector<Finding> findings;
        for (const ReplayFile& file : files) {
            if (file.finding) findings.push_back(*file.finding);
        }
        if (findings.empty()) {
            const Outcome outcome = replay(source, options, files);
            if (!outcome.errors.empty()) throw Error(outcome.errors.front());
            findings = outcome.findings;
        }
        if (findings.empty())
            throw Error("nothing in {} fails, so there is no case to take", paths_.front());
        const Finding& first = *std::min_element(findings.begin(), findings.end(), listed_before);
        const bool repeats = !first.moment || first.moment->script;
        if (!repeats && first.moment->game == 0)
            throw Error("{} is about the dice of many games, and has no one case to take",
                        first.path);
        if (!repeats)
            throw Error(
                "{} is from a game that does not repeat; "
                "the adapter must define seed(number), and all the engine's dice must follow it",
                first.path);
        if (findings.size() > 1)
            reporter.tell(Remark("progress.chosen", first.path, findings.size()));
        return first;
    }

    Words paths_;
    SourceFlags source_{flags, {Origin::Program, Origin::Engine, Origin::BuiltIn}};
    RunFlags run_{flags, reporter};
    std::string regression_;
    bool debugs_ = false;
    bool as_test_ = false;
    ClassList classes_;
};

}  // namespace

const VerbMaker kReproVerb = make_verb<ReproVerb>;

}  // namespace fuzz2048
