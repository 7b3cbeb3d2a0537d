#include "tool/jobs/check/check.h"

#include <algorithm>
#include <set>

#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "harness/hunt/marking.h"
#include "tool/jobs/check/side_faults.h"
#include "tool/jobs/check/watching.h"
#include "tool/jobs/collector.h"

namespace fuzz2048 {
namespace {

constexpr std::uint64_t kFreshBoardsAtOnce = 10'000;
constexpr std::size_t kMostEarlierFindings = 40;

int size_of(const Case& questions) {
    return questions.front().board.size();
}

class Check {
  public:
    Check(const Solution& solution, const Judging& judging, const BoardChoice& boards,
          const RunOptions& options)
        : options_(options),
          boards_(boards),
          judging_(judging),
          problem_(*judging.problem),
          candidate_(solution, judging, options.jobs),
          collector_(options_, solution.name()),
          plan_(options.plan_for(profile_of(solution, judging), Goal::FirstWrongResult, budget())),
          hunt_(candidate_.program(), problem_.domain, plan_, collector_),
          examiner_(hunt_.examiner()) {
        // The watched copy is built while the failure is shrunk.
        options_.on_failure = [this, announce = options.on_failure](const Finding& finding) {
            announce(finding);
            if (options_.watches && options_.jobs > 1 && can_be_watched(finding.kind()))
                candidate_.prepare_to_watch();
        };
    }

    Outcome run() && {
        if (boards_.own) return run_on(*boards_.own);
        // With no budget given, the clock limits only what follows the suite.
        const Deadline end = has_budget() || boards_.is_in_class ? plan_.budget.search()
                                                                 : Deadline(boards_.usual_seconds);
        const std::uint64_t runs = options_.runs.value_or(UINT64_MAX);
        const std::vector<Case> suite = opening_for(problem_);
        if (boards_.last_failure)
            collector_.outcome().figures["last_failure_passes"] =
                hunt_.try_afresh(*boards_.last_failure) ? 0 : 1;
        if (const auto& failure = candidate_.early_failure()) hunt_.consider(*failure);
        try_opening(boards_.is_in_class ? suite : with_earlier_findings(suite), runs);
        if (runs > 1) try_heaviest();
        repeat_extremes_plainly();
        try_fresh_boards(has_budget() ? runs : usual_runs(), end);
        return conclude(suite, "warning.suite-cut");
    }

  private:
    bool has_budget() const { return options_.seconds || options_.runs; }

    Budget budget() const { return has_budget() ? options_.budget() : budget_for_shrinking(); }
    Budget budget_for_shrinking() const {
        return boards_.is_in_class ? Budget::repeatable() : Budget::for_shrinking_only();
    }

    std::uint64_t usual_runs() const {
        return boards_.is_in_class ? opening_.size() + problem_.boards_for_class
                                   : boards_.usual_runs;
    }

    Outcome run_on(const std::vector<Case>& boards) {
        opening_ = boards;
        search(0, std::min<std::uint64_t>(options_.runs.value_or(UINT64_MAX), boards.size()),
               plan_.budget.search());
        repeat_extremes_plainly();
        if (hunt_.has_found() && boards_.lines.size() > 1) note_failing_lines(boards);
        return conclude(boards, "warning.boards-cut");
    }

    /// The hunt stops at the first.
    void note_failing_lines(const std::vector<Case>& boards) {
        const std::size_t count =
            std::min<std::uint64_t>(options_.runs.value_or(UINT64_MAX), boards_.lines.size());
        std::vector<std::optional<bool>> fails(count);
        const auto note = [&](const Observation& seen) {
            fails[seen.index] = seen.failed();
            return false;
        };
        examiner_.find([&](std::size_t index) { return boards[index]; }, 0, count, note,
                       budget().search());
        Words lines;
        for (std::size_t index = 0; index < count; ++index) {
            if (fails[index] == true) lines.push_back(std::to_string(boards_.lines[index]));
        }
        lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
        if (count < boards_.lines.size() ||
            std::count(fails.begin(), fails.end(), std::nullopt) > 0)
            lines.emplace_back("...");
        if (!lines.empty())
            collector_.outcome().notes.emplace_back("note.failing-boards", joined(lines, ", "));
    }

    /// The program's own earlier failures come first, and those of other programs after the suite.
    std::vector<Case> with_earlier_findings(const std::vector<Case>& suite) {
        std::vector<Case> own;
        std::vector<Case> cases = suite;
        for (const Finding& finding : collector_.earlier_findings()) {
            const bool is_own = finding.subject.name == examiner_.subject().name();
            const bool has_room =
                (is_own ? own.size() : cases.size() - suite.size()) < kMostEarlierFindings;
            if (finding.subject.problem != problem_.name || !has_room) continue;
            if (is_own || is_wrong_result(finding.kind()))
                (is_own ? own : cases).push_back(finding.questions);
        }
        cases.insert(cases.begin(), own.begin(), own.end());
        return cases;
    }

    /// Small boards hide time and memory, so whatever the budget, the heaviest case is part of it.
    void try_opening(std::vector<Case> cases, std::uint64_t runs) {
        opening_ = std::move(cases);
        const auto heaviest =
            std::find(opening_.begin(), opening_.end(), heaviest_case(problem_.domain));
        if (runs > 1 && std::cmp_less_equal(runs, heaviest - opening_.begin()))
            std::swap(*heaviest, opening_[runs - 1]);
        search(0, std::min<std::uint64_t>(runs, opening_.size()), plan_.budget.search());
    }

    void try_heaviest() {
        if (hunt_.has_found() || sizes_tried().contains(problem_.domain.max_size)) return;
        hunt_.search([&](std::size_t) { return heaviest_case(problem_.domain); }, 0, 1, {});
    }

    /// A board that comes up again is not run again, and so does not count.
    void try_fresh_boards(std::uint64_t runs, const Deadline& deadline) {
        const Deadline end = deadline.within(deadline.seconds_left() * 0.95);
        for (std::size_t next = opening_.size();
             !hunt_.has_found() && !hunt_.is_over() && !end.passed() && examiner_.runs() < runs;) {
            const std::size_t count =
                std::min<std::uint64_t>(runs - examiner_.runs(), kFreshBoardsAtOnce);
            search(next, next + count, end);
            next += count;
        }
    }

    /// A slow program would spend its whole time on a few large boards, so it gets fewer of them.
    /// After a crash or bad output, only the opening's light boards are searched for a wrong
    /// answer.
    Case case_number(std::size_t index, const Deadline& deadline) const {
        const bool is_fresh = index >= opening_.size();
        const bool may_be_slow = boards_.is_in_class || !examiner_.subject().is_quick();
        const bool light = may_be_slow && problem_.domain.searches() && index % 23 != 0;
        const Case questions =
            !is_fresh ? opening_[index]
                      : generate(problem_.families,
                                 light ? narrowed(problem_.domain, 1, kLightSize) : problem_.domain,
                                 options_.seed, index);
        const bool has_no_time =
            hunt_.has_found() || deadline.seconds_left() < examiner_.slowest_seconds();
        return size_of(questions) > kLightSize && has_no_time ? Case{} : questions;
    }

    void search(std::size_t first, std::size_t end, const Deadline& deadline) {
        const auto series = [&](std::size_t index) {
            options_.progress(Remark("progress.runs", examiner_.subject().name(), index));
            return case_number(index, deadline);
        };
        for (std::optional<std::size_t> next = first; next && !fails_at_once();) {
            next = hunt_.search(series, *next, end, deadline);
            if (hunt_.has_found()) end = std::min(end, opening_.size());
        }
    }

    /// Then the other boards would most likely only fail in the same way.
    bool fails_at_once() {
        if (!hunt_.has_found()) return false;
        return hunt_.is_over() || Examiner(candidate_.program(), problem_.domain, 1)
                                      .observe_afresh(problem_.sample)
                                      .failed();
    }

    /// A kept runtime hides the time and the memory that a run takes.
    void repeat_extremes_plainly() {
        // These boards have been counted already.
        Examiner uncounted(candidate_.program(), problem_.domain, 1);
        for (const Case& questions : candidate_.program().runtime().extremes()) {
            if (!hunt_.has_found()) hunt_.consider(uncounted.observe_afresh(questions));
        }
        hunt_.finish();
    }

    /// A mark must not be better for a machine that cannot run sanitizers.
    void run_under_sanitizers(const std::vector<Case>& cases) try {
        look_for_undefined_behaviour(candidate_, judging_, cases, plan_, collector_);
    } catch (const Error& error) {
        Outcome& outcome = collector_.outcome();
        const bool decides_marks =
            outcome.marks && outcome.findings.empty() && judging_.strictness != Strictness::Lenient;
        if (decides_marks && kind_of(error) == ErrorKind::Machine)
            throw MachineError(Remark("error.unsanitized", outcome.subject, error.remark()));
        outcome.notes.emplace_back("note.no-sanitizers", error.remark());
    }

    void say_if_answers_were_right() {
        std::vector<Finding>& findings = collector_.outcome().findings;
        const auto& history = examiner_.history();
        if (!std::all_of(findings.begin(), findings.end(), is_side_fault) ||
            std::any_of(history.begin(), history.end(), std::mem_fn(&Observation::failed)))
            return;
        for (Finding& finding : findings) {
            finding.cause.note = Remark("note.answers-right");
            collector_.revise(finding);
        }
    }

    /// A program that fails never has full marks, and one that the sandbox may have spoilt has
    /// none.
    void settle_marks(Outcome& outcome) {
        if (!outcome.marks || outcome.findings.empty()) return;
        outcome.marks->passed = std::min(outcome.marks->passed, outcome.marks->boards - 1);
        const auto is_stopped = [](const Finding& finding) {
            return !is_side_fault(finding) &&
                   (finding.kind() == Kind::RuntimeError || finding.kind() == Kind::BadOutput);
        };
        if (candidate_.program().met_refusal() &&
            std::any_of(outcome.findings.begin(), outcome.findings.end(), is_stopped)) {
            outcome.marks.reset();
            outcome.warnings.emplace_back("warning.no-marks");
        }
    }

    std::set<int> sizes_tried() const {
        std::set<int> sizes;
        for (const Observation& seen : examiner_.history()) {
            for (const Question& question : seen.questions) sizes.insert(question.board.size());
        }
        return sizes;
    }

    Remark what_was_tried() {
        const std::set<int> sizes = sizes_tried();
        const Limits& limits = candidate_.program().build().limits;
        Remark boards("tried.check", examiner_.questions_asked(), problem_.name, *sizes.begin(),
                      *sizes.rbegin(), limits.seconds, limits.megabytes);
        auto& figures = collector_.outcome().figures;
        if (const Cost cost = candidate_.program().peak_cost();
            collector_.outcome().findings.empty()) {
            const std::uint64_t milliseconds = figures["slowest_run_ms"] =
                (cost.microseconds + 999) / 1000;
            const std::uint64_t megabytes = figures["peak_memory_mb"] =
                (cost.kilobytes + 1023) / 1024;
            boards =
                Remark("tried.cost", boards, static_cast<double>(milliseconds) / 1000, megabytes);
        }
        const std::uint64_t sanitized =
            figures.contains("sanitized_runs") ? figures.at("sanitized_runs") : 0;
        return sanitized == 0 ? boards : Remark("tried.sanitized", boards, sanitized);
    }

    /// A program that fails on the very smallest board may have been written for another problem.
    void suggest_problem(Outcome& outcome) {
        if (outcome.findings.empty() ||
            size_of(outcome.findings.front().questions) > problem_.domain.min_size)
            return;
        if (const Problem* other = candidate_.better_problem())
            outcome.warnings.emplace_back("warning.other-problem", other->name);
    }

    /// A budget may have kept the hunt from a board that fails here, and then the verdict follows.
    void give_marks() {
        const Marking marking = mark(examiner_, boards_.to_mark(problem_));
        if (interrupted()) return;
        Outcome& outcome = collector_.outcome();
        outcome.marks = marking.marks;
        if (!marking.warning.empty()) outcome.warnings.push_back(marking.warning);
        if (!marking.first_failure || hunt_.has_found()) return;
        Plan plan = plan_;
        plan.budget = budget_for_shrinking();
        Hunt late(candidate_.program(), problem_.domain, plan, collector_);
        late.consider(*marking.first_failure);
        late.finish();
    }

    /// A pass says so if it did not get through the cases that were `due`.
    Outcome conclude(const std::vector<Case>& due, std::string_view shortfall) {
        if (boards_.gives_marks) give_marks();
        hunt_.finish();
        Outcome& outcome = collector_.outcome();
        suggest_problem(outcome);
        std::vector<Case> tried = due;
        std::erase_if(tried,
                      [&](const Case& one) { return !outcome.marks && !examiner_.has_tried(one); });
        run_under_sanitizers(tried);
        pursue_extra_lines(candidate_, judging_, plan_, collector_);
        say_if_answers_were_right();
        if (const auto rejected = candidate_.as_the_judge_takes_it())
            Hunt(*rejected, problem_.domain, plan_, collector_).try_afresh(problem_.sample);
        const auto done = std::count_if(due.begin(), due.end(),
                                        [&](const Case& one) { return examiner_.has_tried(one); });
        if (outcome.findings.empty()) outcome.figures["complete"] = 1;
        if (outcome.findings.empty() && done < std::ssize(due))
            outcome.cut_short(Remark(shortfall, done, due.size()));
        candidate_.add_habits(outcome);
        settle_marks(outcome);
        outcome.runs = examiner_.runs();
        if (!examiner_.history().empty()) outcome.tried = {what_was_tried()};
        if (interrupted() && outcome.findings.empty())
            outcome.errors.emplace_back("error.interrupted");
        watch_findings(candidate_, problem_.domain, options_, collector_);
        return collector_.finish();
    }

    RunOptions options_;
    const BoardChoice& boards_;
    Judging judging_;
    const Problem& problem_;
    Candidate candidate_;
    Collector collector_;
    Plan plan_;
    Hunt hunt_;
    Examiner& examiner_;
    std::vector<Case> opening_;
};

}  // namespace

std::vector<Case> BoardChoice::to_mark(const Problem& problem) const {
    return own ? *own : opening_for(problem);
}

Outcome check(const Solution& solution, const Judging& judging, const BoardChoice& boards,
              const RunOptions& options) {
    options.progress(Remark("progress.building", solution.name()));
    return Check(solution, judging, boards, options).run();
}

}  // namespace fuzz2048
