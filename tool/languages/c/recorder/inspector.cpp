#include "tool/languages/c/recorder/inspector.h"

#include <algorithm>

namespace fuzz2048::recorder {
namespace {

/// A longer vector is taken for one that is not yet constructed.
constexpr std::size_t kMostVectorBytes = std::size_t{1} << 30;

template <typename Signed>
std::optional<std::int64_t> read_number(Memory& memory, Value value) {
    if (value.type->kind == Type::Kind::Signed) return memory.read<Signed>(value.address);
    return memory.read<std::make_unsigned_t<Signed>>(value.address);
}

/// Guesses the length behind a pointer into unknown memory, such as a queue's. Rows are taken to
/// make up a square, and anything else to stand alone.
std::size_t likely_length(const Type& element) {
    const bool is_row = element.kind == Type::Kind::Array && !element.element->is_list();
    return is_row ? element.length : 1;
}

}  // namespace

std::optional<Value> Inspector::value_of(const Variable& variable) {
    const auto address = variable.location.evaluate(calls_.back().frame, memory_);
    if (!address) return std::nullopt;
    return Value{variable.type, *address};
}

std::optional<Value> Inspector::target_of(Value value) {
    const Address address = memory_.read<Address>(value.address).value_or(0);
    if (address == 0) return std::nullopt;
    return Value{value.type->element, address};
}

std::optional<std::int64_t> Inspector::number_in(Value value) {
    if (value.type->size == 4) return read_number<std::int32_t>(memory_, value);
    if (value.type->size == 2) return read_number<std::int16_t>(memory_, value);
    if (value.type->size == 1) return read_number<std::int8_t>(memory_, value);
    return read_number<std::int64_t>(memory_, value);
}

List Inspector::list_in(Value value) {
    const Type& type = *value.type;
    const Frame& frame = calls_.back().frame;
    const std::size_t stride = type.is_list() ? size_of(*type.element, frame) : 0;
    if (stride == 0) return {};
    if (type.kind == Type::Kind::Array)
        return {{type.element, value.address}, stride, length_of(type, frame)};
    const auto first = target_of(value);
    if (!first) return {};
    if (type.kind == Type::Kind::Pointer) {
        const auto room = room_after(first->address);
        return {*first, stride, room ? *room / stride : likely_length(*type.element)};
    }
    const Address end = memory_.read<Address>(value.address + sizeof(Address)).value_or(0);
    const std::size_t bytes = end - first->address;
    if (bytes > kMostVectorBytes || bytes % stride != 0) return {};
    return {*first, stride, bytes / stride};
}

std::size_t Inspector::length_of(const Type& array, const Frame& frame) {
    if (!array.last_index.is_known()) return array.length;
    return array.last_index.evaluate(frame, memory_).value_or(-1) + 1;
}

std::size_t Inspector::size_of(const Type& type, const Frame& frame) {
    if (type.kind != Type::Kind::Array) return type.size;
    return length_of(type, frame) * size_of(*type.element, frame);
}

std::optional<std::size_t> Inspector::room_after(Address address) {
    if (auto block = heap_.upper_bound(address); block != heap_.begin()) {
        const auto [begin, size] = *--block;
        if (address - begin < size) return begin + size - address;
    }
    if (const auto room = room_in(program_.statics(), {}, address)) return room;
    // The stack grows downward. An argument may lie above the frame of the call that has it.
    const auto is_above = [&](const Call& call) { return call.frame.base() > address; };
    const std::size_t above =
        std::partition_point(calls_.begin(), calls_.end(), is_above) - calls_.begin();
    for (std::size_t i = above > 0 ? above - 1 : 0; i <= above && i < calls_.size(); ++i) {
        if (const auto room = room_in(calls_[i].function->variables, calls_[i], address))
            return room;
    }
    return std::nullopt;
}

std::optional<std::size_t> Inspector::room_in(std::span<const Variable> variables, const Call& call,
                                              Address address) {
    for (const Variable& variable : variables) {
        if (call.function != nullptr && !variable.is_in_scope(call.code, call.line + 1)) continue;
        const auto begin = variable.location.evaluate(call.frame, memory_);
        const std::size_t size = size_of(*variable.type, call.frame);
        if (begin && address - *begin < size) return *begin + size - address;
    }
    return std::nullopt;
}

}  // namespace fuzz2048::recorder
