#include "tool/cli/flags.h"

#include <algorithm>
#include <cstdlib>

namespace fuzz2048 {

void Flags::operands(std::string name, Words& target, std::string help) {
    operand_ = {std::move(name), "", std::move(help),
                [&target](const std::string& word) { target.push_back(word); }};
}

void Flags::toggle(std::string name, bool& target, std::string help) {
    add({std::move(name), "", std::move(help), [&target](const std::string&) { target = true; }});
}

void Flags::text(std::string name, std::string& target, std::string value, std::string help) {
    const auto take = [=, &target](const std::string& word) {
        if (word.empty()) throw Error("{} takes {}, not an empty word", name, value);
        target = word;
    };
    add({std::move(name), std::move(value), std::move(help), take});
}

void Flags::names(std::string name, Words& target, std::string help) {
    const auto take = [=, &target](const std::string& word) {
        const std::string list = replaced(word, ",", " ");
        if (words_of(list).empty()) throw Error("{} takes a name, not an empty word", name);
        for (std::string_view one : words_of(list)) {
            if (!contains(target, one)) target.emplace_back(one);
        }
    };
    add({std::move(name), "NAME", std::move(help), take, true});
}

void Flags::seconds(std::string name, std::optional<double>& target, std::string help) {
    const auto take = [=, &target](const std::string& word) {
        char* end = nullptr;
        const double number = std::strtod(word.c_str(), &end);
        const std::map<std::string, int> units{{"", 1}, {"s", 1}, {"m", 60}, {"h", 3600}};
        target = units.contains(end) ? number * units.at(end) : 0;
        if (!(*target > 0 && *target <= 1e7))
            throw Error(
                "{} takes seconds, above 0 and up to 10^7, "
                "or a time such as 90s, 15m or 8h, not \"{}\"",
                name, word);
    };
    add({std::move(name), "TIME", std::move(help), take});
}

Words Flags::given(const Words& names) const {
    Words some = names;
    std::erase_if(some, [&](const std::string& name) { return !given_.contains(name); });
    return some;
}

Words Flags::as_typed(const Words& names) const {
    Words words;
    for (const std::string& name : given(names)) {
        words.push_back(name);
        if (!given_.at(name).empty()) words.push_back(given_.at(name));
    }
    return words;
}

void Flags::allow_one_of(const Words& names) const {
    const Words some = given(names);
    if (some.size() > 1) throw Error("give {} or {}, not both", some[0], some[1]);
}

void Flags::allow_only_with(const std::string& needed, const Words& names) const {
    const Words some = given(names);
    if (!some.empty() && !given_.contains(needed)) throw Error("{} needs {}", some[0], needed);
}

/// CLI11 would read -1 as a huge unsigned number, and 010 as eight.
std::uint64_t Flags::whole_number_in(const std::string& word, std::string_view flag,
                                     std::uint64_t least, std::uint64_t most) {
    const std::optional<std::uint64_t> number = number_in(word);
    if (!number || *number < least || *number > most)
        throw Error("{} takes a whole number from {} to {}, not \"{}\"", flag, least, most, word);
    return *number;
}

void Flags::add(Flag flag) {
    flag.take = [this, name = flag.name, take = std::move(flag.take)](const std::string& word) {
        given_[name] = word;
        take(word);
    };
    flags_.push_back(std::move(flag));
}

}  // namespace fuzz2048
