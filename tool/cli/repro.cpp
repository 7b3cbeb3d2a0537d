#include <algorithm>

#include "harness/run/implementations.h"
#include "tool/cli/console.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/source_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/audit/audit.h"
#include "tool/jobs/classes/class_list.h"
#include "tool/jobs/fuzz/libfuzzer.h"
#include "tool/jobs/replay/replay.h"

namespace fuzz2048 {
namespace {

/// A move outside any judge's problem can only be put to an engine.
bool is_for_engine(const ReplayFile& file) {
    const std::optional<Finding>& finding = file.finding;
    if (depends_on_dice(file) || file.corpus.starts_with(kEngineTargetPrefix)) return true;
    return finding && finding->subject.problem.empty() && !finding->questions.empty() &&
           !finding->question().is_search();
}

/// Keeps only the files that are wanted, unless none is. Returns the others.
std::vector<ReplayFile> keep_if_any(std::vector<ReplayFile>& files,
                                    const std::function<bool(const ReplayFile&)>& is_wanted) {
    const auto first_other = std::stable_partition(files.begin(), files.end(), is_wanted);
    if (first_other == files.begin()) return {};
    std::vector<ReplayFile> others(first_other, files.end());
    files.erase(first_other, files.end());
    return others;
}

/// Says why the finding cannot be put to the source, if it cannot.
std::optional<std::string> objection_to(const Finding& finding, const Source& source) {
    if (source.role == Origin::Program)
        return source.problem->domain.objection_to(finding.questions);
    const bool has_move = !finding.questions.empty() && !finding.question().is_search();
    if (source.role == Origin::Engine && !finding.moment && !has_move) return "it holds no move";
    return std::nullopt;
}

bool suits(const ReplayFile& file, const Source& source) {
    if (file.finding) return !objection_to(*file.finding, source);
    if (file.corpus.empty()) return true;
    return source.role == (is_for_engine(file) ? Origin::Engine : Origin::BuiltIn);
}

/// Leaves out what does not suit the source, and says whose that is.
Remarks skip_unsuited(std::vector<ReplayFile>& files, const Source& source) {
    std::map<std::string, std::size_t> counts;
    for (const ReplayFile& file :
         keep_if_any(files, [&](const ReplayFile& one) { return suits(one, source); }))
        ++counts[file.finding ? file.finding->subject.name : file.corpus];
    if (source.role == Origin::BuiltIn && !suits(files.front(), source))
        throw Error("{} is an input for an engine; name its adapter after the path",
                    files.front().path.string());
    Remarks warnings;
    for (const auto& [owner, count] : counts)
        warnings.emplace_back("warning.unsuited", count, owner);
    return warnings;
}

/// The finding of one implementation is put only to that one, so that no other's fault hides it.
Words implementation_named_in(const std::vector<ReplayFile>& files) {
    const std::optional<Finding>& finding = files.front().finding;
    if (files.size() > 1 || !finding || finding->subject.origin != Origin::BuiltIn ||
        !is_implementation(finding->subject.name))
        return {};
    return {finding->subject.name};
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

class ReproVerb final : public Verb {
  public:
    explicit ReproVerb(Reporter& reporter)
        : Verb("repro", "Replay a finding, a board file, a libFuzzer input or a folder of them",
               reporter) {
        flags.operands("PATH", paths_,
                       "What to replay, then the program or engine to replay it on, if any");
        flags.text(
            "--save-regression", regression_, "FILE",
            "Add the boards and their answers to a board file, such as corpus/regressions.txt");
        flags.toggle("--debug", debugs_, "Stop at the start of the failing case, in gdb or pdb");
        flags.toggle("--as-test", as_test_,
                     "Print a regression test: GoogleTest, JUnit, unittest or node:test");
        flags.names(
            "--target", source_.given.targets,
            "The targets that libFuzzer's inputs are for (default: their folder's, or all)");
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
        std::vector<ReplayFile> files = files_for(named.name());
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
        const Remarks skipped = skip_unsuited(files, source);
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
        append(outcome.warnings, skipped);
        reporter.add(std::move(outcome));
    }

  private:
    /// A subject gets only its own findings if it has some, since subjects may share a folder.
    std::vector<ReplayFile> files_for(const std::string& subject) const {
        std::vector<ReplayFile> files = replay_files_at(paths_.front());
        keep_if_any(files, [&](const ReplayFile& file) {
            return file.finding && file.finding->subject.name == subject;
        });
        if (!subject.empty() || !regression_.empty())
            keep_if_any(files, [](const ReplayFile& file) { return file.corpus.empty(); });
        return files;
    }

    /// What follows the first path is a program, or an engine's adapter and its extras.
    Source source_for(const std::vector<ReplayFile>& files) const {
        Words rest(paths_.begin() + 1, paths_.end());
        const bool has_command = !source_.given.command.empty();
        const bool names_adapter =
            !has_command && !rest.empty() && std::all_of(files.begin(), files.end(), is_for_engine);
        if (source_.names_engine() || names_adapter) {
            Source engine = source_.as(Origin::Engine);
            if (!source_.names_engine()) engine.name_engine(rest.front());
            engine.extras.assign(rest.begin() + (source_.names_engine() ? 0 : 1), rest.end());
            return engine;
        }
        if (rest.empty()) flags.allow_only_with("--engine", {"--submission"});
        if (rest.empty() && !has_command) {
            Source built_ins = source_.as(Origin::BuiltIn);
            if (built_ins.plant.empty()) built_ins.implementations = implementation_named_in(files);
            return built_ins;
        }
        if (rest.size() > (has_command ? 0 : 1))
            throw Error("repro takes one program, and \"{}\" is one more", rest.back());
        Source program = source_.as(Origin::Program);
        if (!has_command) program.path = rest.front();
        const auto first = std::ranges::find_if(files, [](const ReplayFile& file) {
            return file.finding && !file.finding->subject.problem.empty();
        });
        if (flags.given({"--problem"}).empty() && first != files.end())
            program.problem = &chosen_problem(first->finding->subject.problem);
        return program;
    }

    void debug_or_print_test(const Source& source, const RunOptions& options,
                             const std::vector<ReplayFile>& files) const {
        if (as_test_ && source.role == Origin::BuiltIn)
            throw Error(
                "--as-test needs the program or the adapter to test; "
                "for the built-in implementations, use --save-regression");
        const Finding finding = chosen_among(files, source, options);
        if (const auto objection = objection_to(finding, source))
            throw Error("{} is not a case for {}: {}", finding.path, source.name(), *objection);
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
