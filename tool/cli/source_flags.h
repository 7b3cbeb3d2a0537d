/// The flags that say what is tested. Each is declared once, with the roles that it describes.
/// `Again:` then repeats it for those roles, and for any other it is refused or warned of.
#pragma once

#include <set>

#include "tool/cli/flags.h"
#include "tool/languages/source.h"

namespace fuzz2048 {

class SourceFlags {
  public:
    /// Declares the flags of these roles.
    SourceFlags(Flags& flags, std::set<Origin> roles);

    /// Throws an Error for a bad value, or for flags that do not go together.
    Source as(Origin role) const;
    /// Whether --engine or a flag that stands in its place was given.
    bool names_engine() const;
    /// The flags that were given, and that mean nothing for this role. --no-sandbox suits any.
    Words not_meant_for(Origin role) const;

    Source given;

  private:
    void declare_for(const std::set<Origin>& roles, const std::function<void()>& declare);
    void declare_program();
    void declare_engine();
    void declare_rules();
    Rules rules() const;
    Domain domain() const;

    Flags& flags_;
    std::set<Origin> roles_;
    std::vector<std::pair<std::string, std::set<Origin>>> roles_of_flags_;

    // These are read once all flags are known.
    std::string problem_;
    bool is_strict_ = false;
    bool is_lenient_ = false;
    std::string size_;
    Tile max_tile_ = 0;
    Rules rules_;
    std::string fours_;
    std::string actions_;
};

}  // namespace fuzz2048
