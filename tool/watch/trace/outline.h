/// The functions and loops of a program, as far as the order of its lines gives them away.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "tool/watch/trace/trace.h"

namespace fuzz2048::watch {

class Outline {
  public:
    void learn_from(const Trace& trace);

    /// The lines of each loop, in the order of their first lines.
    std::vector<Range> loops() const;
    /// The innermost loop that holds the line.
    std::optional<Range> loop_around(int line) const;
    /// The wanted loops that lie in no other wanted loop.
    std::vector<Range> outermost_loops(const std::function<bool(const Range&)>& wanted) const;

    /// The name is empty for a line outside any function.
    std::string function_at(int line) const;

  private:
    std::map<int, int> loop_ends_;          // the last line of each loop, by its first
    std::map<int, std::string> functions_;  // the function of each line that has run
};

}  // namespace fuzz2048::watch
