#include "tool/cli/console.h"
#include "tool/cli/verb.h"

namespace fuzz2048 {
namespace {

class FaultsVerb final : public Verb {
  public:
    explicit FaultsVerb(Reporter& reporter)
        : Verb("faults", "List the known faults, or draw one", reporter) {
        flags.operands("ID", ids_, "The fault to draw");
        reporter.declare_lang(flags);
    }

    void run() override {
        std::string text = ids_.empty() ? text_catalogue(reporter.style()) : "";
        for (const std::string& id : ids_) text += text_fault(fault_named(id), reporter.style());
        console::print(text);
    }

  private:
    Words ids_;
};

}  // namespace

const VerbMaker kFaultsVerb = make_verb<FaultsVerb>;

}  // namespace fuzz2048
