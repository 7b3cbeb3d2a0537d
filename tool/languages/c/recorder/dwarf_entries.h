// Small questions about an entry of the debug information, in terms easier than libdw's.
#pragma once

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <optional>
#include <string_view>
#include <vector>

namespace fuzz2048::recorder {

inline int tag_of(Dwarf_Die entry) {
    return dwarf_tag(&entry);
}

inline std::string_view name_of(Dwarf_Die entry) {
    const char* name = dwarf_diename(&entry);
    return name == nullptr ? "" : name;
}

/// The entry's own attribute, or that of the declaration which it completes.
inline std::optional<Dwarf_Attribute> attribute_of(Dwarf_Die entry, unsigned name) {
    Dwarf_Attribute attribute;
    if (dwarf_attr_integrate(&entry, name, &attribute) == nullptr) return std::nullopt;
    return attribute;
}

inline std::optional<Dwarf_Word> number_of(Dwarf_Die entry, unsigned name) {
    auto attribute = attribute_of(entry, name);
    Dwarf_Word number = 0;
    if (!attribute || dwarf_formudata(&*attribute, &number) != 0) return std::nullopt;
    return number;
}

inline std::optional<Dwarf_Die> linked_from(Dwarf_Die entry, unsigned name) {
    auto attribute = attribute_of(entry, name);
    Dwarf_Die target;
    if (!attribute || dwarf_formref_die(&*attribute, &target) == nullptr) return std::nullopt;
    return target;
}

inline std::vector<Dwarf_Die> children_of(Dwarf_Die entry) {
    std::vector<Dwarf_Die> children;
    Dwarf_Die child;
    for (int end = dwarf_child(&entry, &child); end == 0; end = dwarf_siblingof(&child, &child))
        children.push_back(child);
    return children;
}

}  // namespace fuzz2048::recorder
