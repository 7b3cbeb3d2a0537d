#include "harness/diagnose/sighting.h"

#include <algorithm>

#include "board/text.h"

namespace fuzz2048 {

const SourceLine* Listing::find(int number) const {
    const auto found = std::find_if(lines.begin(), lines.end(),
                                    [&](const SourceLine& line) { return line.number == number; });
    return found == lines.end() ? nullptr : &*found;
}

std::span<const SourceLine> Listing::run_around(int number) const {
    const SourceLine* first = find(number);
    if (first == nullptr) return {};
    const auto leads_on = [](const SourceLine* line) {
        return line[0].number + 1 == line[1].number && line[0].function == line[1].function;
    };
    const SourceLine* last = first;
    while (first != &lines.front() && leads_on(first - 1)) --first;
    while (last != &lines.back() && leads_on(last)) ++last;
    return {first, last + 1};
}

/// A range of one line may only choose the direction, so it counts only if all are that short.
std::string Listing::ranges_outside(const Listing& other) const {
    constexpr int kWidestGap = 6;
    std::vector<std::pair<int, int>> ranges;
    for (const SourceLine& line : lines) {
        if (other.find(line.number) != nullptr) continue;
        if (ranges.empty() || line.number - ranges.back().second > kWidestGap)
            ranges.emplace_back(line.number, line.number);
        ranges.back().second = line.number;
    }
    const auto is_single = [](const auto& range) { return range.first == range.second; };
    if (!std::ranges::all_of(ranges, is_single)) std::erase_if(ranges, is_single);
    Words words;
    for (const auto& [first, last] : ranges)
        words.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    return joined(words, ", ");
}

void Sighting::mark_lines(const std::vector<LineCounts>& wrong,
                          const std::vector<LineCounts>& right, std::size_t right_moves) {
    // With fewer pairs of a wrong and a right move, too many lines would stand out by chance.
    constexpr std::size_t kFewestPairs = 16;
    if (wrong.size() * right_moves < kFewestPairs) return;
    bool has_marked = false;
    for (SourceLine& one : listing.lines) {
        const auto runs_it = [&](const LineCounts& counts) {
            return counts.contains(one.number) && counts.at(one.number) > 0;
        };
        one.is_marked = std::all_of(wrong.begin(), wrong.end(), runs_it) &&
                        std::none_of(right.begin(), right.end(), runs_it);
        has_marked |= one.is_marked;
    }
    if (!has_marked) return;
    facts.push_back(wrong.size() == 1
                        ? Remark("fact.in-no-right-move", right_moves)
                        : Remark("fact.marked", wrong.size(), right_moves, word_for(*direction)));
}

}  // namespace fuzz2048
