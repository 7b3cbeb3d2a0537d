#include "tool/jobs/merge/merge.h"
#include "tool/cli/verb.h"

namespace fuzz2048 {
namespace {

class MergeVerb final : public Verb {
  public:
    explicit MergeVerb(Reporter& reporter)
        : Verb("merge", "Combine the shards of campaigns and sweeps", reporter) {
        flags.operands("DIR", paths_, "The folder that the shards had as --out");
        reporter.declare_reports(flags);
    }

    void run() override {
        if (paths_.size() != 1) throw Error("merge takes one folder: the shards' --out");
        reporter.add(merge({.out = paths_.front(), .progress = [&](const Remark& status) {
                                reporter.show_progress(status);
                            }}));
    }

  private:
    Words paths_;
};

}  // namespace

const VerbMaker kMergeVerb = make_verb<MergeVerb>;

}  // namespace fuzz2048
