#include "tool/jobs/solve/solve.h"
#include "tool/cli/console.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/verb.h"

namespace fuzz2048 {
namespace {

class SolveVerb final : public Verb {
  public:
    explicit SolveVerb(Reporter& reporter)
        : Verb("solve", "Print the right answer, one line a board", reporter) {
        flags.operands("FILE", paths_, "Boards to solve (default: standard input)");
        declare_problem(flags, problem_);
        flags.whole("--moves", moves_, 0, kMaxMoves, "Moves allowed (default: the problem's)");
        flags.text("--impl", solver_, "NAME", choices_in(implementations(), solver_));
        flags.toggle("--explain", explains_, "Draw a best sequence, move by move");
    }

    void run() override {
        const SolveOptions options = solve_options();
        if (moves_ && !options.problem.domain.searches())
            throw Error("{} makes one given move, so it takes no --moves", options.problem.name);
        if (options.moves > options.solver.max_moves)
            throw Error("{} searches at most {} moves; fast goes to {}", options.solver.name,
                        options.solver.max_moves, kMaxMoves);
        for (const std::string& path : paths_.empty() ? Words{"-"} : paths_)
            solve(read_file(path), path == "-" ? "standard input" : path, options);
    }

  private:
    SolveOptions solve_options() const {
        SolveOptions options{
            .problem = chosen_problem(problem_),
            .solver = implementation_named(solver_),
            .moves = moves_.value_or(chosen_problem(problem_).domain.moves),
            .jobs = jobs_.value,
            .write = console::print,
            .warn = [this](const Remark& warning) { reporter.warn({warning}); },
            .progress =
                [this](std::size_t done, std::size_t total) {
                    reporter.show_progress(Remark("progress.boards", done, total));
                },
        };
        if (explains_)
            options.explain = [style = reporter.style()](const Question& question) {
                return text_explanation(question, style);
            };
        return options;
    }

    Words paths_;
    std::string problem_;
    JobsFlag jobs_{flags};
    std::optional<int> moves_;
    std::string solver_ = "fast";
    bool explains_ = false;
};

}  // namespace

const VerbMaker kSolveVerb = make_verb<SolveVerb>;

}  // namespace fuzz2048
