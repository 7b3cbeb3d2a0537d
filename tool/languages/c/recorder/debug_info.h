// The running program's functions, variables and lines, read from its own executable.
#pragma once

#include "tool/languages/c/recorder/source_lines.h"
#include "tool/languages/c/recorder/types.h"

namespace fuzz2048::recorder {

struct Variable {
    std::string_view name;
    const Type* type = nullptr;
    Location location;
    /// A local means nothing until this line has run. For a parameter or a global it is 0.
    unsigned declared_on = 0;
    /// The code of its block; empty for the whole function.
    std::vector<Extent> scope;

    bool is_in_sight(Address code, unsigned line) const;
};

struct Function {
    std::string name;
    unsigned first_line = 0;
    unsigned last_line = 0;
    Extent code;
    /// Those of inner blocks first.
    std::vector<Variable> variables;
};

/// What an instruction belongs to. Functions count from 1; outside the user's, both are 0.
struct Site {
    std::uint16_t function = 0;
    /// Also 0 for the function's closing brace, which is no step of its own.
    std::uint16_t line = 0;
};

class DebugInfo {
  public:
    /// Empty if the executable cannot be read.
    DebugInfo();

    Site site_at(Address code) const {
        return code - first_site_ < sites_.size() ? sites_[code - first_site_] : Site{};
    }
    const Function& function_at(Site site) const { return functions_[site.function - 1]; }
    const std::vector<Variable>& globals() const { return globals_; }
    /// The globals, and the static variables of every function.
    const std::vector<Variable>& statics() const { return statics_; }

  private:
    void read_unit(Dwarf_Die unit);
    void read_definitions(Dwarf_Die parent, const SourceLines& lines);
    void read_function(Dwarf_Die entry, const SourceLines& lines);
    void read_block(Dwarf_Die block, const std::vector<Extent>& scope, Function& function);
    std::optional<Variable> read_variable(Dwarf_Die entry);
    void map_sites(const SourceLines& lines);

    Types types_;
    std::vector<Function> functions_;
    std::vector<Variable> globals_;
    std::vector<Variable> statics_;
    /// One for each byte of code, so that a hook finds its own in a single step.
    std::vector<Site> sites_;
    Address first_site_ = 0;
};

}  // namespace fuzz2048::recorder
