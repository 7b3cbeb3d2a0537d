/// The functions and loops of a program, as far as the order of its lines gives them away.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "tool/watch/trace/trace.h"

namespace fuzz2048::watch {

class Outline {
  public:
    void learn_from(const Trace& trace);

    /// By their first lines.
    std::vector<Range> loops() const;
    /// The innermost one.
    std::optional<Range> loop_around(int line) const;
    /// These two leave out the loops inside those that they give.
    std::vector<Range> loops_within(const Range& loop) const;
    std::vector<Range> outer_loops_without(const std::set<int>& spared) const;

    /// Empty outside any function.
    std::string function_at(int line) const;

  private:
    std::map<int, int> loop_ends_;
    std::map<int, std::string> owners_;  // of each line that has run
};

/// Whether the event starts another round of a loop.
bool jumps_back(const Trace& trace, int event);

}  // namespace fuzz2048::watch
