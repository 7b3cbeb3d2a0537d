#include "tool/jobs/audit/audit.h"
#include "tool/cli/shared_flags.h"
#include "tool/cli/source_flags.h"
#include "tool/cli/verb.h"

namespace fuzz2048 {
namespace {

class AuditVerb final : public Verb {
  public:
    explicit AuditVerb(Reporter& reporter)
        : Verb("audit", "Judge a record of played moves, from any engine", reporter) {
        flags.operands("FILE", paths_,
                       "Boards with a direction between them, or JSON Lines; - is standard input");
    }

    void run() override {
        if (paths_.empty()) throw Error("audit takes the file of a record; see audit --help");
        Source record = source_.as(Origin::Record);
        reporter.warn(no_effect_warnings({"--seed", "--jobs"}));
        const RunOptions options = run_.start();
        for (const std::string& path : paths_) {
            record.path = path;
            reporter.add(audit(record, options));
        }
    }

  private:
    Words paths_;
    SourceFlags source_{flags, {Origin::Record}};
    RunFlags run_{flags, reporter};
};

}  // namespace

const VerbMaker kAuditVerb = make_verb<AuditVerb>;

}  // namespace fuzz2048
