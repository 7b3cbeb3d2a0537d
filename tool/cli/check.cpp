#include "tool/jobs/check/check.h"
#include "tool/cli/mark_files.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/check/class_list.h"
#include "tool/read/board_files.h"
#include "tool/store/findings.h"

namespace fuzz2048 {
namespace {

/// Trouble of the machine, which has no key, must not become a mark of 0.
bool is_own_fault(const Outcome& outcome) {
    return !interrupted() && !outcome.errors.empty() && !outcome.errors.front().key().empty();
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
        const Judging judging{&program_.problem.value(), program_.strict};
        const std::vector<ClassList::Row> rows = find_rows();
        std::optional<BroughtCases> brought;
        if (!boards_.empty()) {
            brought = read_cases(boards_, *judging.problem, judging.problem->domain);
            brought->cases.insert(brought->cases.end(), brought->sequences.begin(),
                                  brought->sequences.end());
        }
        RunOptions options = run_.start();
        options.watches = !program_.no_watch;
        BoardChoice boards;
        if (brought) boards = {.own = brought->cases, .lines = brought->lines};
        Words damage;
        if (rows.size() > 1) boards.before_class = load_findings(options.own_folder(), damage);
        boards.gives_marks =
            mark_files_.are_wanted() ||
            (rows.size() > 1 && reporter.prints_json() && !options.seconds && !options.runs);
        Words students;
        for (const ClassList::Row& row : rows) students.push_back(row.student);
        mark_files_.prepare(students);
        for (const ClassList::Row& row : rows) {
            Outcome outcome = outcome_or_error(row.solution.name(), row.obstacle, options, [&] {
                return check(row.solution, judging, boards, options);
            });
            outcome.student = row.student;
            if (boards.gives_marks && !outcome.marks && is_own_fault(outcome))
                outcome.marks = {0, boards.to_mark(*judging.problem).size()};
            outcome.passed_over = classes_.passed_over();
            for (const std::string& line : damage) outcome.notes.emplace_back("note.damaged", line);
            if (brought)
                outcome.warnings.insert(outcome.warnings.end(), brought->warnings.begin(),
                                        brought->warnings.end());
            reporter.add(std::move(outcome));
        }
        mark_files_.write(reporter.outcomes());
    }

  private:
    std::vector<ClassList::Row> find_rows() {
        std::vector<ClassList::Row> rows;
        for (const std::string& path : paths_.empty() ? Words{""} : paths_) {
            reporter.show_progress(Remark("progress.reading", path));
            for (ClassList::Row& row :
                 classes_.rows_of(program_.solution(path, time_limit_, sandbox_))) {
                if (row.solution.path != path) sandbox_.require_for_class(path);
                rows.push_back(std::move(row));
            }
        }
        return rows;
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
