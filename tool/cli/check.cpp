#include "tool/jobs/check/check.h"
#include "board/text.h"
#include "tool/cli/mark_files.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/check/student_names.h"
#include "tool/read/board_files.h"

namespace fuzz2048 {
namespace {

/// A class has a fixed seed, so that two runs on it give the same table.
constexpr std::uint64_t kSeedOfClass = 1;

/// Marks can stand in one table only if this is the same for them.
std::string scale_of(const Judging& judging, const BoardChoice& boards) {
    std::string text =
        fmt::format("{} {}", judging.problem->name, static_cast<int>(judging.strictness));
    for (const Case& questions : boards.to_mark(*judging.problem)) text += write_case(questions);
    return digest_of(text);
}

class CheckVerb final : public Verb {
  public:
    explicit CheckVerb(Reporter& reporter)
        : Verb("check", "Find the smallest board on which a solution fails", reporter) {
        flags.operands("PROGRAM", paths_, "Source files, executables, or folders or zips of them");
        flags.text("--boards", boards_, "FILE", "Try just these boards");
        declare_time_limit(flags, time_limit_);
        run_.declare_time(flags,
                          "Time for each program (default: the whole suite, and then up to 10)");
    }

    void run() override {
        if (paths_.empty() == program_.command.empty())
            throw Error("check takes programs, or else --cmd; see check --help");
        const Judging judging{&program_.problem.value(), program_.strictness()};
        const BroughtCases brought = read_own_boards(*judging.problem);
        BoardChoice boards{.lines = brought.lines};
        if (!boards_.empty()) boards.own = brought.cases;
        const std::vector<ClassList::Row> rows = find_rows(judging, boards);
        RunOptions options = run_.start();
        options.watches = !program_.no_watch;
        boards.is_in_class = rows.size() > 1 || mark_files_.are_wanted();
        boards.gives_marks =
            mark_files_.are_wanted() ||
            (rows.size() > 1 && reporter.prints_json() && !options.seconds && !options.runs);
        if (boards.is_in_class && !run_.has_seed()) options.seed = kSeedOfClass;
        for (const ClassList::Row& row : rows) {
            Outcome outcome = check_row(row, judging, boards, options);
            outcome.warnings.insert(outcome.warnings.end(), brought.warnings.begin(),
                                    brought.warnings.end());
            mark_files_.add(outcome);
            reporter.add(std::move(outcome));
        }
        mark_files_.write();
    }

  private:
    std::vector<ClassList::Row> find_rows(const Judging& judging, const BoardChoice& boards) {
        std::vector<NamedPath> named;
        for (const std::string& path : paths_.empty() ? Words{""} : paths_) {
            reporter.show_progress(Remark("progress.reading", path));
            named.push_back(
                {path, classes_.rows_of(program_.solution(path, time_limit_, sandbox_))});
            if (paths_.size() > 1 || named.back().rows.front().solution.path != path)
                sandbox_.require_for_class(path);
        }
        if (!paths_.empty()) sandbox_.warn_if_weak(reporter);
        const ClassPlace place = mark_files_.whole_class_of(ClassPlace::around(named));
        name_students(named, place);
        std::vector<ClassList::Row> rows;
        for (const NamedPath& one : named)
            rows.insert(rows.end(), one.rows.begin(), one.rows.end());
        if (mark_files_.are_wanted()) mark_files_.prepare(rows, place, scale_of(judging, boards));
        return rows;
    }

    BroughtCases read_own_boards(const Problem& problem) const {
        if (boards_.empty()) return {};
        BroughtCases brought = read_cases(boards_, problem, problem.domain);
        brought.cases.insert(brought.cases.end(), brought.sequences.begin(),
                             brought.sequences.end());
        return brought;
    }

    Outcome check_row(const ClassList::Row& row, const Judging& judging, const BoardChoice& boards,
                      const RunOptions& options) const {
        Outcome outcome = outcome_or_error(row.solution.name(), row.obstacle, options, [&] {
            return check(row.solution, judging, boards, options);
        });
        if (!row.obstacle.empty()) outcome.error_kind = row.obstacle_kind;
        if (boards.gives_marks && outcome.error_kind == ErrorKind::Submission)
            outcome.marks = {0, boards.to_mark(*judging.problem).size()};
        outcome.student = row.student;
        outcome.passed_over = classes_.passed_over();
        return outcome;
    }

    Words paths_;
    ProgramFlags program_{flags};
    SandboxFlag sandbox_{flags};
    RunFlags run_{flags, reporter};
    MarkFiles mark_files_{flags, reporter};
    std::string boards_;
    std::optional<double> time_limit_;
    ClassList classes_;
};

}  // namespace

std::unique_ptr<Verb> check_verb(Reporter& reporter) {
    return std::make_unique<CheckVerb>(reporter);
}

}  // namespace fuzz2048
