/// Which functions call which, and which variables hold boards where: what viewpoints are made of.
#pragma once

#include <set>

#include "tool/watch/trace/board_trace.h"

namespace fuzz2048::watch {

struct CodeIndex {
    using Names = std::set<std::string>;

    void add(const BoardTrace& tape);
    Names names_in(const Range& lines) const;

    /// A function is known by its first line.
    std::map<int, Names> at_call;
    std::map<int, Names> at_return;
    std::map<int, Names> at_line;
    std::set<int> recursive;
    std::map<int, std::set<int>> callees;
};

}  // namespace fuzz2048::watch
