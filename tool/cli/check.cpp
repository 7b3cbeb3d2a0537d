#include "board/text.h"
#include "tool/cli/mark_files.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/source_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/classes/student_names.h"
#include "tool/read/board_files.h"

namespace fuzz2048 {
namespace {

/// A class has a fixed seed, so that two runs on it give the same table.
constexpr std::uint64_t kSeedOfClass = 1;

/// A digest of all that marks depend on besides the program. One table holds only one scale.
std::string scale_of(const Source& source, const BoardChoice& boards) {
    std::string text =
        fmt::format("{} {}", source.problem->name, static_cast<int>(source.strictness));
    for (const Case& questions : boards.to_mark(*source.problem)) text += write_case(questions);
    return digest_of(text);
}

class CheckVerb final : public Verb {
  public:
    explicit CheckVerb(Reporter& reporter)
        : Verb("check", "Find the smallest board on which a solution fails", reporter) {
        flags.operands("PROGRAM", paths_, "Source files, executables, or folders or zips of them");
        flags.text("--boards", boards_, "FILE", "Try just these boards");
        run_.declare_no_watch(flags);
        run_.declare_time(flags,
                          "Time for each program (default: the whole suite, and then up to 10)");
    }

    void run() override {
        const Source source = source_.as(Origin::Program);
        if (paths_.empty() == source.command.empty())
            throw Error("check takes programs, or else --cmd; see check --help");
        UserCases brought;
        BoardChoice boards;
        if (!boards_.empty()) {
            brought = read_cases(boards_, *source.problem, source.problem->domain);
            append(brought.cases, brought.sequences);
            boards = {brought.cases, brought.lines};
        }
        const std::vector<ClassList::Row> rows = find_rows(source, boards);
        RunOptions options = run_.start();
        const bool has_budget = options.seconds || options.runs;
        boards.is_in_class = rows.size() > 1 || mark_files_.are_wanted();
        boards.gives_marks = mark_files_.are_wanted() || (rows.size() > 1 && !has_budget);
        if (boards.is_in_class && !run_.has_seed()) options.seed = kSeedOfClass;
        options.boards = std::move(boards);
        for (const ClassList::Row& row : rows) {
            Outcome outcome = classes_.search(row, options);
            append(outcome.warnings, brought.warnings);
            mark_files_.add(outcome);
            reporter.add(std::move(outcome));
        }
        mark_files_.write();
    }

  private:
    std::vector<ClassList::Row> find_rows(Source source, const BoardChoice& boards) {
        std::vector<NamedPath> named;
        for (const std::string& path : paths_.empty() ? Words{""} : paths_) {
            reporter.show_progress(Remark("progress.reading", path));
            source.path = path;
            named.push_back({path, classes_.rows_of(source)});
            if (paths_.size() > 1 || named.back().rows.front().source.path != path)
                require_sandbox_for_class(source, path);
        }
        warn_of_weak_sandbox(source, reporter);
        const ClassPlace place = mark_files_.whole_class_of(ClassPlace::around(named));
        name_students(named, place);
        std::vector<ClassList::Row> rows;
        for (const NamedPath& one : named) append(rows, one.rows);
        if (mark_files_.are_wanted()) mark_files_.prepare(rows, place, scale_of(source, boards));
        return rows;
    }

    Words paths_;
    SourceFlags source_{flags, {Origin::Program}};
    RunFlags run_{flags, reporter};
    MarkFiles mark_files_{flags, reporter};
    std::string boards_;
    ClassList classes_;
};

}  // namespace

const VerbMaker kCheckVerb = make_verb<CheckVerb>;

}  // namespace fuzz2048
