#include "tool/jobs/sweep/sweep.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/source_flags.h"
#include "tool/cli/verb.h"

namespace fuzz2048 {
namespace {

class SweepVerb final : public Verb {
  public:
    explicit SweepVerb(Reporter& reporter)
        : Verb("sweep", "Check every board of a size, or every line", reporter) {
        flags.text("--size", size_, "N",
                   "The size of the boards, or the longest line (default: 3)");
        flags.whole("--tiles", space_.tiles, 1, 40,
                    "How many tile values, besides empty (default: 3)");
        flags.toggle("--lines", space_.lines, "Single lines rather than whole boards");
        flags.whole("--moves", space_.moves, 1, 10, "Also compare searches of this many moves");
        run_.declare_time(flags, "Stop after this long; the same command goes on from there");
        run_.declare_shard(flags);
    }

    void run() override {
        const Domain sizes =
            with_sizes({.min_size = space_.size, .max_size = space_.size}, size_, 1, kMaxSize);
        if (sizes.min_size != sizes.max_size)
            throw Error("a sweep takes one size, not \"{}\"", size_);
        space_.size = sizes.max_size;
        reporter.add(sweep(source_.as(Origin::BuiltIn), space_, run_.start()));
    }

  private:
    RunFlags run_{flags, reporter};
    SourceFlags source_{flags, {Origin::BuiltIn}};
    SweepSpace space_;
    std::string size_;
};

}  // namespace

const VerbMaker kSweepVerb = make_verb<SweepVerb>;

}  // namespace fuzz2048
