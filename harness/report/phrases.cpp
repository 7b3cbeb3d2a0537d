#include "harness/report/phrases.h"

#include <map>

namespace fuzz2048 {
namespace {

constexpr std::string_view kEnglish =
#include "embedded/english.txt"
    ;
constexpr std::string_view kKorean =
#include "embedded/korean.txt"
    ;

using Table = std::map<std::string_view, std::string>;

Table table_in(std::string_view text) {
    Table table;
    for (std::string_view line : lines_of(text)) {
        const std::size_t mark = line.find(" = ");
        if (line.starts_with('#') || mark == std::string_view::npos) continue;
        table[line.substr(0, mark)] = replaced(std::string(line.substr(mark + 3)), "\\n", "\n");
    }
    return table;
}

const Table& table_of(Locale locale) {
    static const Table english = table_in(kEnglish);
    static const Table korean = table_in(kKorean);
    return locale == Locale::Korean ? korean : english;
}

/// The top of english.txt lists the forms of a blank.
std::string filling(std::string_view blank, const Words& values) {
    if (blank.starts_with('*')) return joined(values, blank.substr(1));
    const std::size_t index = blank.front() - '0';
    if (index >= values.size()) return "";
    if (blank.size() == 1) return values[index];
    const std::uint64_t number = number_in(values[index]).value_or(0);
    return blank.size() == 2 ? with_commas(number) : counted(number, blank.substr(2));
}

std::string wording_for(const Remark& remark, Locale locale) {
    const std::string& key = remark.key();
    if (table_of(locale).contains(key)) return table_of(locale).at(key);
    if (contains(key, " = ")) return key.substr(key.find(" = ") + 3);
    return replaced(key.substr(key.find('.') + 1), "-", " ") +
           (remark.values().empty() ? "" : ": {*, }");
}

}  // namespace

std::string_view wording_of(std::string_view key) {
    const auto entry = table_of(Locale::English).find(key);
    return entry == table_of(Locale::English).end() ? std::string_view() : entry->second;
}

std::string say(const Remark& remark, Locale locale, MarkUp mark_up) {
    const auto marked_up = [&](const std::string& text, bool is_wording) {
        return mark_up != nullptr ? mark_up(text, is_wording) : text;
    };
    if (remark.key().empty()) return marked_up(remark.text(), false);
    Words values;
    for (const Remark& value : remark.values()) values.push_back(say(value, locale, mark_up));
    const std::string wording = marked_up(wording_for(remark, locale), true);
    std::string_view rest = wording;
    std::string text;
    for (auto close = rest.find('}'); close != std::string_view::npos; close = rest.find('}')) {
        const std::size_t open = std::min(rest.find('{'), close);
        text.append(rest.substr(0, open));
        if (close > open + 1) text += filling(rest.substr(open + 1, close - open - 1), values);
        rest.remove_prefix(close + 1);
    }
    return text.append(rest);
}

Words say(const Remarks& remarks, Locale locale) {
    Words texts;
    for (const Remark& remark : remarks) texts.push_back(say(remark, locale));
    return texts;
}

}  // namespace fuzz2048
