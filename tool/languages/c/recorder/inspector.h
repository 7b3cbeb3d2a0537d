// Reads numbers and lists out of the program while it stands at an event.
#pragma once

#include <map>

#include "tool/languages/c/recorder/debug_info.h"

namespace fuzz2048::recorder {

/// A running call of one of the user's functions.
struct Call {
    const Function* function = nullptr;
    Frame frame;
    /// These two say where its latest event was.
    Address code = 0;
    unsigned line = 0;
};

/// The sizes of the blocks that the program has from malloc and new[], by their addresses.
using HeapBlocks = std::map<Address, std::size_t>;

struct Value {
    const Type* type = nullptr;
    Address address = 0;

    Value member(const Member& member) const { return {member.type, address + member.offset}; }
};

/// An array, a vector, or all that a pointer leads to.
struct List {
    Value first;
    std::size_t stride = 0;
    std::size_t length = 0;

    Value operator[](std::size_t i) const { return {first.type, first.address + i * stride}; }
};

class Inspector {
  public:
    Inspector(const DebugInfo& program, std::span<const Call> calls, const HeapBlocks& heap)
        : program_(program), calls_(calls), heap_(heap) {}

    /// The variable must be a global, or belong to the innermost call.
    std::optional<Value> value_of(const Variable& variable);
    /// What a reference or a pointer leads to.
    std::optional<Value> target_of(Value value);
    std::optional<std::int64_t> number_in(Value value);
    /// The list is empty if the value is no list, or if its pointers make no sense.
    List list_in(Value value);
    bool is_on_heap(Address address) const { return heap_.contains(address); }

  private:
    std::size_t length_of(const Type& array, const Frame& frame);
    std::size_t size_of(const Type& type, const Frame& frame);
    /// How many bytes lie between the address and the end of the variable or block that holds it.
    std::optional<std::size_t> room_after(Address address);
    std::optional<std::size_t> room_in(std::span<const Variable> variables, const Call& call,
                                       Address address);

    const DebugInfo& program_;
    std::span<const Call> calls_;
    const HeapBlocks& heap_;
    Memory memory_;
};

}  // namespace fuzz2048::recorder
