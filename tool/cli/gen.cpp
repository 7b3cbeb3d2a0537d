#include "board/helpers/parallel.h"
#include "harness/generate/generate.h"
#include "harness/generate/suite.h"
#include "tool/cli/console.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/verb.h"
#include "tool/jobs/gen/test_data.h"

namespace fuzz2048 {
namespace {

class GenVerb final : public Verb {
  public:
    explicit GenVerb(Reporter& reporter) : Verb("gen", "Write test inputs", reporter) {
        declare_problem(flags, problem_);
        flags.text("--family", family_, "NAME", choices_in(families()) + " (default: a mix)");
        flags.whole<std::size_t>("--count", count_, 1, 10'000'000, "How many (default: 10)");
        flags.text("--size", size_, "N|N-M", "Board sizes (default: the problem's)");
        flags.toggle("--suite", wants_suite_, "The inputs that together expose every known fault");
        flags.text("--out", out_, "DIR", "Write numbered .in and .out pairs here, not one stream");
        flags.text("--distil", distil_, "DIR",
                   "Work out the suites and the witnesses anew, as for corpus/");
    }

    void run() override {
        if (!distil_.empty()) return distil();
        if (wants_suite_) return write_suite();
        write_fresh();
    }

  private:
    void distil() const {
        reporter.warn(no_effect_warnings(
            {"--problem", "--family", "--count", "--size", "--suite", "--out", "--seed"}));
        reporter.show_progress(Remark("progress.distilling"));
        reporter.tell(Remark("progress.wrote-boards", distil_into(distil_, jobs_.value), distil_));
    }

    void write_suite() const {
        if (!flags.given({"--family", "--count", "--size"}).empty())
            throw Error("the suite is fixed, so it takes no --family, --count or --size");
        reporter.warn(no_effect_warnings({"--seed"}));
        const Problem& problem = chosen_problem(problem_);
        std::vector<Case> suite = full_suite_for(problem);
        const auto is_sample = [&](const Case& one) { return one == problem.sample; };
        std::stable_partition(suite.begin(), suite.end(), is_sample);
        write(suite.size(), [&](std::size_t index) { return suite[index]; });
    }

    void write_fresh() const {
        const Problem& problem = chosen_problem(problem_);
        const Domain domain =
            with_sizes(problem.domain, size_, problem.domain.min_size, problem.domain.max_size);
        const auto names =
            family_.empty() ? problem.families : std::vector{family_named(family_).name};
        const std::uint64_t seed = seed_.value();
        if (!seed_.given) reporter.tell(Remark("progress.seed", seed));
        write(count_, [&](std::size_t index) {
            if (index % kBatch == 0)
                reporter.show_progress(Remark("progress.boards", index, count_));
            return generate(names, domain, seed, index);
        });
    }

    void write(std::size_t count, const Examiner::Series& series) const {
        const Problem& problem = chosen_problem(problem_);
        if (!out_.empty()) {
            write_pairs(out_, problem, count, series, jobs_.value);
            return reporter.tell(Remark("progress.wrote-pairs", count, out_));
        }
        for (std::size_t first = 0; first < count; first += kBatch) {
            Words inputs(std::min(kBatch, count - first));
            parallel_for(inputs.size(), jobs_.value, [&](std::size_t at) {
                inputs[at] = problem.write_input(series(first + at));
            });
            console::print(joined(inputs, ""));
        }
    }

    static constexpr std::size_t kBatch = 1024;

    std::string problem_;
    SeedFlag seed_{flags};
    JobsFlag jobs_{flags};
    std::string family_;
    std::size_t count_ = 10;
    std::string size_;
    bool wants_suite_ = false;
    std::string out_;
    std::string distil_;
};

}  // namespace

const VerbMaker kGenVerb = make_verb<GenVerb>;

}  // namespace fuzz2048
