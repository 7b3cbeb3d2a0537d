/// The flags of one verb. Each is declared once, with its help, and fills a variable of the verb.
#pragma once

#include <functional>
#include <map>
#include <utility>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {

struct Flag {
    std::string name;
    std::string value;  ///< what the help calls its value; empty if it takes none
    std::string help;
    std::function<void(const std::string&)> take;
    bool repeats = false;
};

class Flags {
  public:
    /// The words that are no flags, and all that follow "--".
    void operands(std::string name, Words& target, std::string help);
    void toggle(std::string name, bool& target, std::string help);
    void text(std::string name, std::string& target, std::string value, std::string help);
    /// May be given several times, or with commas between the names.
    void names(std::string name, Words& target, std::string help);
    void seconds(std::string name, std::optional<double>& target, std::string help);

    template <typename Number, typename Target>
    void whole(std::string name, Target& target, Number least, Number most, std::string help) {
        add({name, "N", std::move(help), [=, &target](const std::string& word) {
                 target = static_cast<Number>(whole_number_in(word, name, least, most));
             }});
    }

    const std::vector<Flag>& all() const { return flags_; }
    const std::optional<Flag>& operand() const { return operand_; }
    /// Those of `names` that the command line gave.
    Words given(const Words& names) const;
    /// The same, each with its value as it was typed.
    Words as_typed(const Words& names) const;
    /// These two throw an Error unless the command line keeps to the rule.
    void allow_one_of(const Words& names) const;
    void allow_only_with(const std::string& needed, const Words& names) const;

  private:
    static std::uint64_t whole_number_in(const std::string& word, std::string_view flag,
                                         std::uint64_t least, std::uint64_t most);
    void add(Flag flag);

    std::vector<Flag> flags_;
    std::optional<Flag> operand_;
    std::map<std::string, std::string> given_;  ///< the values, by name
};

/// "a (default), b or c", from one of the project's lists.
template <typename List>
std::string choices_in(const List& list, std::string_view usual = "") {
    Words names;
    for (const auto& entry : list)
        names.push_back(std::string(entry.name) + (entry.name == usual ? " (default)" : ""));
    const std::string last = names.back();
    names.pop_back();
    return joined(names, ", ") + " or " + last;
}

}  // namespace fuzz2048
