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
    /// This is empty for a variable of the whole function.
    std::vector<Extent> block_code;

    bool is_in_scope(Address code, unsigned line) const;
};

struct Function {
    std::string name;
    unsigned first_line = 0;
    unsigned last_line = 0;
    Extent code;
    /// The variables of inner blocks come first.
    std::vector<Variable> variables;
};

/// What an instruction belongs to. Functions count from 1; outside the user's, both are 0.
struct Site {
    std::uint16_t function = 0;
    /// The line is also 0 at the function's closing brace, which makes no event.
    std::uint16_t line = 0;
};

class DebugInfo {
  public:
    /// It knows no function if the executable cannot be read.
    DebugInfo();

    Site site_at(Address code) const {
        return code - first_site_ < sites_.size() ? sites_[code - first_site_] : Site{};
    }
    const Function& function_at(Site site) const { return functions_[site.function - 1]; }
    const std::vector<Variable>& globals() const { return globals_; }
    /// The globals, and the static variables of every function.
    const std::vector<Variable>& statics() const { return statics_; }

  private:
    void read_definitions(Dwarf_Die parent, const SourceLines& lines);
    void read_function(Dwarf_Die entry, const SourceLines& lines);
    void read_block(Dwarf_Die block, const std::vector<Extent>& block_code, Function& function);
    std::optional<Variable> read_variable(Dwarf_Die entry);
    void map_sites(const SourceLines& lines);

    Types types_;
    std::vector<Function> functions_;
    std::vector<Variable> globals_;
    std::vector<Variable> statics_;
    /// Each byte of code has a site, so that a hook finds its own without a search.
    std::vector<Site> sites_;
    Address first_site_ = 0;
};

}  // namespace fuzz2048::recorder
