#include "tool/languages/c/recorder/types.h"

#include <algorithm>

namespace fuzz2048::recorder {
namespace {

using Kind = Type::Kind;

constexpr std::string_view kTuplePart = "_M_head_impl";

/// The entry's type, without aliases and qualifiers.
std::optional<Dwarf_Die> plain_type_of(Dwarf_Die entry) {
    auto type = linked_from(entry, DW_AT_type);
    if (!type || dwarf_peel_type(&*type, &*type) != 0) return std::nullopt;
    return type;
}

Kind kind_of_scalar(Dwarf_Die entry) {
    const Dwarf_Word encoding = number_of(entry, DW_AT_encoding).value_or(0);
    if (encoding == DW_ATE_signed || encoding == DW_ATE_signed_char) return Kind::Signed;
    if (encoding == DW_ATE_unsigned || encoding == DW_ATE_unsigned_char) return Kind::Unsigned;
    return encoding == DW_ATE_boolean ? Kind::Flag : Kind::Other;
}

Type array_of(const Type* element, Dwarf_Die range) {
    Type array{.kind = Kind::Array, .element = element};
    if (const auto last = number_of(range, DW_AT_upper_bound)) {
        array.length = *last + 1;
    } else {
        array.last_index = Location(range, DW_AT_upper_bound);
    }
    return array;
}

/// A member of the class, or of the classes with which it begins.
std::optional<Dwarf_Die> leading_member(Dwarf_Die entry, std::string_view name) {
    for (const Dwarf_Die& child : children_of(entry)) {
        if (name_of(child) == name) return child;
        if (number_of(child, DW_AT_data_member_location) != Dwarf_Word{0}) continue;
        const auto type = plain_type_of(child);
        if (auto found = type ? leading_member(*type, name) : std::nullopt) return found;
    }
    return std::nullopt;
}

/// The library's and the compiler's own members, such as a queue's nodes and a lambda's captures.
bool is_internal(std::string_view name) {
    return name != kTuplePart &&
           (name.starts_with("_M_") || name.starts_with("__") || name.starts_with("_vptr"));
}

/// The library lays out a tuple's parts from last to first, all under one name.
void number_parts(std::vector<Member>& parts) {
    std::reverse(parts.begin(), parts.end());
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i].name = std::to_string(i);
}

}  // namespace

const Type* Types::of(Dwarf_Die entry) {
    auto plain = plain_type_of(entry);
    if (!plain) return &other_;
    // It is entered before it is read, because a structure may point to its own kind.
    const auto [place, is_new] = by_offset_.try_emplace(dwarf_dieoffset(&*plain));
    Type& type = place->second;
    if (is_new) type = read(*plain);
    return &type;
}

Type Types::read(Dwarf_Die entry) {
    const std::size_t size = number_of(entry, DW_AT_byte_size).value_or(sizeof(Address));
    switch (tag_of(entry)) {
        case DW_TAG_base_type:
            return {.kind = kind_of_scalar(entry), .size = size};
        case DW_TAG_pointer_type:
            return {.kind = Kind::Pointer, .size = size, .element = of(entry)};
        case DW_TAG_reference_type:
        case DW_TAG_rvalue_reference_type:
            return {.kind = Kind::Reference, .size = size, .element = of(entry)};
        case DW_TAG_array_type:
            return read_array(entry);
        case DW_TAG_structure_type:
        case DW_TAG_class_type:
        case DW_TAG_union_type:
            return read_class(entry);
        default:
            return {.size = size};
    }
}

/// DWARF describes all the dimensions in one entry, and each but the first becomes a type here.
Type Types::read_array(Dwarf_Die entry) {
    const std::vector<Dwarf_Die> ranges = children_of(entry);
    if (ranges.empty()) return {};
    const Type* element = of(entry);
    for (std::size_t i = ranges.size() - 1; i > 0; --i)
        element = &rows_.emplace_back(array_of(element, ranges[i]));
    return array_of(element, ranges.front());
}

Type Types::read_class(Dwarf_Die entry) {
    const std::string_view name = name_of(entry);
    if (name == "_IO_FILE") return {};
    if (name.starts_with("vector<") && leading_member(entry, "_M_start")) return read_vector(entry);
    if (name.starts_with("array<")) {
        if (const auto elements = leading_member(entry, "_M_elems")) return *of(*elements);
    }
    Type type{.kind = Kind::Structure,
              .size = number_of(entry, DW_AT_byte_size).value_or(0),
              .members = members_of(entry)};
    if (name.starts_with("tuple<")) number_parts(type.members);
    return type;
}

/// A vector begins with pointers to its two ends, unless it is one of truth values.
Type Types::read_vector(Dwarf_Die entry) {
    const auto start = plain_type_of(*leading_member(entry, "_M_start"));
    const std::size_t size = number_of(entry, DW_AT_byte_size).value_or(0);
    if (!start || tag_of(*start) != DW_TAG_pointer_type) return {.size = size};
    return {.kind = Kind::Vector, .size = size, .element = of(*start)};
}

std::vector<Member> Types::members_of(Dwarf_Die entry) {
    std::vector<Member> members;
    for (const Dwarf_Die& child : children_of(entry)) {
        const bool is_field = tag_of(child) == DW_TAG_member || tag_of(child) == DW_TAG_inheritance;
        if (!is_field || is_internal(name_of(child))) continue;
        if (attribute_of(child, DW_AT_bit_size) || attribute_of(child, DW_AT_declaration)) continue;
        const std::size_t offset = number_of(child, DW_AT_data_member_location).value_or(0);
        if (!name_of(child).empty()) {
            members.push_back({std::string(name_of(child)), offset, of(child)});
            continue;
        }
        for (const Member& inherited : of(child)->members)
            members.push_back({inherited.name, offset + inherited.offset, inherited.type});
    }
    return members;
}

}  // namespace fuzz2048::recorder
