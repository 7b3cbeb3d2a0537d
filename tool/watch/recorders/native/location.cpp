#include "tool/watch/recorders/native/location.h"

#include <cstdlib>

namespace fuzz2048::recorder {
namespace {

#ifdef __aarch64__
constexpr int kFramePointerRegister = 29;
#else
constexpr int kFramePointerRegister = 6;
#endif

std::optional<Address> apply(const Dwarf_Op& operation, Address value, const Frame& frame,
                             Memory& memory) {
    switch (operation.atom) {
        case DW_OP_addr:
            return operation.number;
        case DW_OP_fbreg:
            return frame.base + operation.number;
        case DW_OP_breg0 + kFramePointerRegister:
            return frame.pointer + operation.number;
        case DW_OP_plus_uconst:
            return value + operation.number;
        case DW_OP_deref:
            return memory.read<Address>(value);
        default:
            return std::nullopt;
    }
}

}  // namespace

Location::Location(Dwarf_Die entry, unsigned attribute_name) {
    auto attribute = attribute_of(entry, attribute_name);
    Dwarf_Op* first = nullptr;
    std::size_t count = 0;
    if (attribute && dwarf_getlocation(&*attribute, &first, &count) == 0)
        operations_ = {first, count};
}

std::optional<Address> Location::evaluate(const Frame& frame, Memory& memory) const {
    std::optional<Address> value;
    for (const Dwarf_Op& operation : operations_) {
        value = apply(operation, value.value_or(0), frame, memory);
        if (!value) break;
    }
    return value;
}

// A frame pointer points at the saved one of the caller, and the unwinding table says how far from
// the base that is saved: always 16 bytes on x86-64, but the whole frame's size on AArch64.
Address frame_base_offset(Dwarf_CFI* unwinding, Address code) {
    Address offset = 2 * sizeof(Address);
    Dwarf_Frame* frame = nullptr;
    if (dwarf_cfi_addrframe(unwinding, code, &frame) != 0) return offset;
    std::array<Dwarf_Op, 3> room{};
    Dwarf_Op* rule = nullptr;
    std::size_t count = 0;
    dwarf_frame_register(frame, kFramePointerRegister, room.data(), &rule, &count);
    if (count == 2 && rule[1].atom == DW_OP_plus_uconst) offset = -rule[1].number;
    std::free(frame);
    return offset;
}

}  // namespace fuzz2048::recorder
