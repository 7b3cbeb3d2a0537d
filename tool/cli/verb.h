/// A verb of the command line. Each has a file of its own, and a line in `main.cpp`.
#pragma once

#include <memory>
#include <span>

#include "tool/cli/flags.h"
#include "tool/cli/reporter.h"

namespace fuzz2048 {

class Verb {
  public:
    Verb(std::string name, std::string summary, Reporter& reporter)
        : name(std::move(name)), summary(std::move(summary)), reporter(reporter) {}
    Verb(const Verb&) = delete;
    Verb& operator=(const Verb&) = delete;
    virtual ~Verb() = default;

    virtual void run() = 0;

    const std::string name;
    const std::string summary;
    Flags flags;

  protected:
    /// A warning for each of these flags that was given, and can change nothing here.
    Remarks no_effect_warnings(const Words& names) const {
        Remarks warnings;
        for (const std::string& flag : flags.given(names))
            warnings.emplace_back("warning.idle-flag", flag);
        return warnings;
    }

    Reporter& reporter;
};

using Verbs = std::vector<std::unique_ptr<Verb>>;

template <typename OneVerb>
std::unique_ptr<Verb> make_verb(Reporter& reporter) {
    return std::make_unique<OneVerb>(reporter);
}

using VerbMaker = std::unique_ptr<Verb> (*)(Reporter&);
extern const VerbMaker kCheckVerb, kServeVerb, kFuzzVerb, kAuditVerb, kReproVerb, kSweepVerb,
    kMergeVerb, kSolveVerb, kGenVerb, kFaultsVerb;

/// Reads the command line into the verbs' variables. Gives the verb to run, or null if help was
/// asked for and printed. Throws an Error for bad usage.
Verb* parse(std::span<const char* const> words, const Verbs& verbs);

}  // namespace fuzz2048
