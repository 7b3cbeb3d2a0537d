#include "tool/watch/segments/code_index.h"

#include <algorithm>

namespace fuzz2048::watch {

void CodeIndex::add(const BoardTrace& tape) {
    std::set<std::pair<const Names*, const Scope*>> seen;
    std::vector<int> running;
    for (int event = 0; event < tape.length(); ++event) {
        const Event& now = tape.at(event);
        const int function = tape.function_at(event).line;
        Names& names = now.is == Event::Is::Call     ? at_call[function]
                       : now.is == Event::Is::Return ? at_return[function]
                                                     : at_line[now.line];
        if (seen.emplace(&names, &tape.boards_at(event)).second) {
            for (const Variable& one : tape.boards_at(event))
                names.insert(tape.trace().names[one.name]);
        }
        if (now.is != Event::Is::Call || now.depth == 0) continue;
        running.resize(now.depth - 1);
        const bool is_own_callback = now.previous != kNone &&
                                     tape.at(now.previous).line == function &&
                                     tape.at(now.previous).function != now.function;
        if (!is_own_callback && std::count(running.begin(), running.end(), function) > 0)
            recursive.insert(function);
        callees[running.empty() ? 0 : running.back()].insert(function);
        running.push_back(function);
    }
}

CodeIndex::Names CodeIndex::names_in(const Range& lines) const {
    Names names;
    for (const auto& [line, here] : at_line) {
        if (lines.holds(line)) names.insert(here.begin(), here.end());
    }
    return names;
}

}  // namespace fuzz2048::watch
