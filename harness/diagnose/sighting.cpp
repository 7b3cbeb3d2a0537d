#include "harness/diagnose/sighting.h"

#include <algorithm>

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

}  // namespace fuzz2048
