/// The flags that name an engine, and those that describe its game.
#pragma once

#include "tool/cli/flags.h"
#include "tool/jobs/check/class_list.h"

namespace fuzz2048 {

class RuleFlags {
  public:
    explicit RuleFlags(Flags& flags);
    Rules value() const;
    /// Empty, or the four directions in the order of their numbers.
    std::vector<Direction> actions() const;

  private:
    bool spawns_ = false;
    std::string fours_;
    std::optional<Tile> win_;
    bool illegal_ends_ = false;
    bool any_spawn_ = false;
    std::string actions_;
};

class EngineFlags {
  public:
    explicit EngineFlags(Flags& flags);
    EngineSource source(Words extras, std::optional<double> time_limit, ClassList& classes) const;
    Domain domain() const;

    /// Those that mean nothing without an engine.
    static Words describing();

  private:
    GymSource gym() const;

    std::string adapter_;
    std::string command_;
    GymSource gym_;
    std::string submission_;
    std::string size_;
    std::optional<Tile> max_tile_;
    bool trusts_adapter_ = false;
    bool games_ = false;
    std::optional<int> start_tiles_;
    std::optional<RuleFlags> rules_;  ///< declared last, for the order of the help
};

}  // namespace fuzz2048
