#include "tool/languages/c/recorder/location.h"

namespace fuzz2048::recorder {
namespace {

constexpr int kFramePointerRegister = 6;

std::optional<Address> apply(const Dwarf_Op& operation, Address value, const Frame& frame,
                             Memory& memory) {
    switch (operation.atom) {
        case DW_OP_addr:
            return operation.number;
        case DW_OP_fbreg:
            return frame.base() + operation.number;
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

}  // namespace fuzz2048::recorder
