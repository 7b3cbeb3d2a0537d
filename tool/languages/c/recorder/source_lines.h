// Which line of the user's own file each instruction belongs to.
#pragma once

#include <span>
#include <tuple>

#include "tool/languages/c/recorder/dwarf_entries.h"
#include "tool/languages/c/recorder/memory.h"

namespace fuzz2048::recorder {

/// Addresses from `begin` up to, but without, `end`.
struct Extent {
    Address begin = 0;
    Address end = 0;

    bool holds(Address address) const { return begin <= address && address < end; }
};

struct Position {
    int line = 0;
    int column = 0;

    bool operator==(const Position&) const = default;
    bool operator<(const Position& other) const {
        return std::tie(line, column) < std::tie(other.line, other.column);
    }
};

/// Instructions that come from one place in the source.
struct LineCode {
    Extent code;
    Position position;
};

class SourceLines {
  public:
    explicit SourceLines(Dwarf_Die unit);

    /// The pieces of the user's file that begin within `code`, in rising order.
    std::span<const LineCode> within(Extent code) const;

  private:
    std::vector<LineCode> pieces_;
};

}  // namespace fuzz2048::recorder
