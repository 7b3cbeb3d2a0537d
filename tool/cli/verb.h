/// A verb of the command line. Each has a file of its own, and a line in `main.cpp`.
#pragma once

#include <memory>

#include "tool/cli/flags.h"
#include "tool/cli/reporter.h"

namespace fuzz2048 {

class Verb {
  public:
    Verb(std::string_view name, std::string_view summary, Reporter& reporter)
        : reporter(reporter), name_(name), summary_(summary) {}
    Verb(const Verb&) = delete;
    Verb& operator=(const Verb&) = delete;
    virtual ~Verb() = default;

    virtual void run() = 0;

    const std::string& name() const { return name_; }
    const std::string& summary() const { return summary_; }
    const Flags& declared() const { return flags; }

  protected:
    /// A warning for each of these flags that was given, and can change nothing here.
    Remarks idle(const Words& names) const {
        Remarks warnings;
        for (const std::string& name : flags.given(names))
            warnings.emplace_back("warning.idle-flag", name);
        return warnings;
    }

    Flags flags;
    Reporter& reporter;

  private:
    std::string name_;
    std::string summary_;
};

using Verbs = std::vector<std::unique_ptr<Verb>>;

std::unique_ptr<Verb> check_verb(Reporter& reporter);
std::unique_ptr<Verb> serve_verb(Reporter& reporter);
std::unique_ptr<Verb> fuzz_verb(Reporter& reporter);
std::unique_ptr<Verb> audit_verb(Reporter& reporter);
std::unique_ptr<Verb> repro_verb(Reporter& reporter);
std::unique_ptr<Verb> sweep_verb(Reporter& reporter);
std::unique_ptr<Verb> merge_verb(Reporter& reporter);
std::unique_ptr<Verb> solve_verb(Reporter& reporter);
std::unique_ptr<Verb> gen_verb(Reporter& reporter);
std::unique_ptr<Verb> faults_verb(Reporter& reporter);

}  // namespace fuzz2048
