// Where a variable lies: the few DWARF expressions that GCC writes for unoptimized code.
#pragma once

#include <span>

#include "tool/watch/recorders/native/dwarf_entries.h"
#include "tool/watch/recorders/native/memory.h"

namespace fuzz2048::recorder {

/// The two addresses from which a call's variables are found.
struct Frame {
    Address pointer = 0;
    /// What DWARF calls the canonical frame address.
    Address base = 0;
};

class Location {
  public:
    Location() = default;
    /// Unknown if the attribute is missing or is not a single expression.
    Location(Dwarf_Die entry, unsigned attribute_name);

    bool is_known() const { return !operations_.empty(); }
    bool is_static() const { return is_known() && operations_.front().atom == DW_OP_addr; }
    std::optional<Address> evaluate(const Frame& frame, Memory& memory) const;

  private:
    std::span<const Dwarf_Op> operations_;
};

/// How far a frame's base lies above its pointer, in the function whose body holds `code`.
Address frame_base_offset(Dwarf_CFI* unwinding, Address code);

}  // namespace fuzz2048::recorder
