#include <algorithm>
#include <cctype>

#include "harness/watch/search/review.h"

namespace fuzz2048::watch {
namespace {

std::set<std::string> words_in(std::string line) {
    std::replace_if(
        line.begin(), line.end(), [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; },
        ' ');
    const std::vector<std::string_view> words = words_of(line);
    return {words.begin(), words.end()};
}

/// The test that kept the deepest position from being searched, or else the loop that made it.
int stopping_test(const Exploration& search, const Position& deepest) {
    const Step& step = search.run.steps[deepest.step];
    const int head = search.head_around(search.line_at(search.host_event(step)));
    if (search.plays_sequences()) return head;
    // A queue may take up the same board at several depths, so all its turns are weighed.
    const std::vector<int> events =
        search.session.recurses()
            ? search.visit_to(deepest)
            : Flow::own_events(search.tape, search.host_event(step), search.tape.length());
    for (int turn : search.flow.turns_back(search.tape, events)) {
        if (search.session.recurses() || !search.flow.is_loop_head(search.line_at(turn)))
            return search.line_at(turn);
    }
    const std::vector<int> tests = search.tests_after(step);
    return tests.empty() ? head : tests.back();
}

/// Where the test that stops the search has only a name for its limit: the one line that has both
/// a word of that test and a number next to `depth`.
std::optional<int> line_of_limit(const Words& source, int test, int depth) {
    if (test < 1 || test > std::ssize(source)) return std::nullopt;
    const auto is_limit = [&](const std::string& word) {
        const std::optional<std::uint64_t> number = number_in(word);
        return number && *number + 1 >= static_cast<std::uint64_t>(depth) && *number <= depth + 1U;
    };
    const std::set<std::string> names = words_in(source[test - 1]);
    if (std::any_of(names.begin(), names.end(), is_limit)) return std::nullopt;
    // Keywords and counters are short.
    const auto is_shared = [&](const std::string& word) {
        return word.size() > 2 && !number_in(word) && names.contains(word) && word != "int" &&
               word != "for";
    };
    std::vector<int> lines;
    for (int line = 1; line <= std::ssize(source); ++line) {
        const std::string& text = source[line - 1];
        const std::size_t comment = std::min({text.find("//"), text.find("/*"), text.find("# ")});
        const std::set<std::string> words = words_in(text.substr(0, comment));
        if (std::any_of(words.begin(), words.end(), is_limit) &&
            std::any_of(words.begin(), words.end(), is_shared))
            lines.push_back(line);
    }
    return lines.size() == 1 ? std::optional(lines.front()) : std::nullopt;
}

}  // namespace

std::optional<int> depth_setting_line(const Exploration& search, int test, int depth) {
    const Words& source = search.session.source();
    const int start = search.line_at(search.host_event(search.run.steps.front()));
    if (search.session.recurses() && std::max(start, test) <= std::ssize(source) &&
        std::min(start, test) > 0) {
        const auto has = [&](int line, int number) {
            return words_in(source[line - 1]).contains(std::to_string(number));
        };
        const bool starts_off_by_one =
            std::abs(depth - search.moves) == 1 && has(test, search.moves) && has(start, 1);
        if (starts_off_by_one || (has(start, depth) && !has(test, depth))) return start;
    }
    return line_of_limit(source, test, depth);
}

Sighting too_deep(const Exploration& search, const Position& position, Remark summary) {
    const Position& deepest = search.deepest();
    const int test = stopping_test(search, deepest);
    const int depth = deepest.depth - (search.session.recurses() ? 1 : 0);
    const std::optional<int> limit = depth_setting_line(search, test, depth);
    Sighting seen =
        search.sighting(Departure::TooDeep, limit.value_or(test), std::move(summary),
                        limit ? Remark("line.sets-limit", test) : Remark("line.stops-late"));
    seen.before = search.tape.board(search.positions[position.parent].board);
    seen.actual = search.tape.board(position.board);
    return seen;
}

}  // namespace fuzz2048::watch
