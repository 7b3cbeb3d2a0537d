/// Finds an entry of one of the project's lists by the name that a user typed.
#pragma once

#include <string>
#include <vector>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {

/// Throws an Error that lists the names.
template <typename List, typename Entry>
const Entry& entry_named(const List& list, std::string_view Entry::*key, std::string_view name,
                         std::string_view noun) {
    std::vector<std::string> names;
    for (const Entry& entry : list) {
        if (entry.*key == name) return entry;
        names.emplace_back(entry.*key);
    }
    throw Error("no {} is called \"{}\"; choose from {}", noun, name, joined(names, ", "));
}

}  // namespace fuzz2048
