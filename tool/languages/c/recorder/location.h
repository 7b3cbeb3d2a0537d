// Where a variable lies: the few DWARF expressions that GCC writes for unoptimized code.
#pragma once

#include <span>

#include "tool/languages/c/recorder/dwarf_entries.h"
#include "tool/languages/c/recorder/memory.h"

namespace fuzz2048::recorder {

struct Frame {
    Address pointer = 0;

    /// DWARF's canonical frame address lies above the saved pointer and the return address.
    Address base() const { return pointer + 2 * sizeof(Address); }
};

class Location {
  public:
    Location() = default;
    /// The location is unknown if the attribute is missing or is not a single expression.
    Location(Dwarf_Die entry, unsigned attribute_name);

    bool is_known() const { return !operations_.empty(); }
    bool is_static() const { return is_known() && operations_.front().atom == DW_OP_addr; }
    std::optional<Address> evaluate(const Frame& frame, Memory& memory) const;

  private:
    std::span<const Dwarf_Op> operations_;
};

}  // namespace fuzz2048::recorder
