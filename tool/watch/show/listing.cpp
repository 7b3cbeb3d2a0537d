#include "tool/watch/show/listing.h"

#include <algorithm>
#include <cctype>

#include "tool/watch/judge/mistakes.h"

namespace fuzz2048::watch {
namespace {

constexpr std::size_t kMostBytesOfLine = 200;

/// The functions that are running while moves are made, by their first lines.
std::set<int> search_functions(const WatchedRuns& runs) {
    std::set<int> functions{0};
    for (const WatchedRun* run : runs) {
        const std::set<int> lines = search_lines(run->trace, run->segments);
        for (int event = 0; event < run->trace.length(); ++event) {
            if (run->segments.empty() || lines.contains(run->trace.at(event).line))
                functions.insert(run->trace.function_at(event).line);
        }
    }
    return functions;
}

/// Whether the call or the loop from `first` up to `end` leaves a board that was not there before.
bool makes_new_board(const BoardTrace& trace, int first, int end) {
    const Scope& scope = trace.boards_at(trace.at(first).is == Event::Is::Call ? end - 1 : end);
    return std::ranges::any_of(scope, [&](const Variable& one) {
        return is_playable(trace.board(one.value)) && !trace.holds_alike(first, one.value);
    });
}

/// Each line of the search's own functions, with the lines of the loops and helpers that it starts.
std::map<int, LineCounts> search_by_line(const Session& session, const WatchedRun& run) {
    WatchedRuns runs = session.probes();
    runs.push_back(&run);
    const std::set<int> functions = search_functions(runs);
    std::map<int, LineCounts> search;
    // A helper is a function or a loop over cells, known by its caller's line and its own first.
    std::map<std::pair<int, int>, LineCounts> helpers;
    std::set<int> movers;
    for (const WatchedRun* one : runs) {
        const BoardTrace& trace = one->trace;
        for (int event = 0; event < trace.length(); ++event) {
            const Event& now = trace.at(event);
            const bool is_call = now.is == Event::Is::Call;
            const auto loop = is_call ? std::nullopt : session.muted_loop_around(now.line);
            if (now.is == Event::Is::Return) continue;
            if (is_call ? functions.contains(now.line) : !loop) {
                // Defining a function is no part of the search.
                if (is_call || now.depth > 0 || !text_of(now.line, session).starts_with("def "))
                    ++search[now.line][now.line];
                continue;
            }
            const int end = end_of_call_or_loop(trace, event, loop);
            helpers[{trace.at(trace.caller_of(event)).line, now.line}].merge(
                lines_run(trace, event, end));
            if (end < trace.length() && makes_new_board(trace, event, end)) movers.insert(now.line);
            event = end - 1;
        }
    }
    for (auto& [start, lines] : helpers) {
        if (!movers.contains(start.second)) search[start.first].merge(lines);
    }
    return search;
}

}  // namespace

LineCounts lines_run(const Trace& trace, int first, int end) {
    LineCounts lines;
    for (int event = first; event < end && event < trace.length(); ++event) {
        if (trace.at(event).is == Event::Is::Line) ++lines[trace.at(event).line];
    }
    return lines;
}

LineCounts lines_of_search(const Session& session, const WatchedRun& run) {
    LineCounts all;
    for (auto& entry : search_by_line(session, run)) all.merge(entry.second);
    return all;
}

LineCounts lines_of_search_up_to(const Session& session, const WatchedRun& run, int event) {
    std::map<int, LineCounts> search = search_by_line(session, run);
    LineCounts lines;
    for (; event != kNone; event = run.trace.at(event).previous)
        lines.merge(search[run.trace.at(event).line]);
    return lines;
}

void list_lines(Sighting& sighting, Remark title, const LineCounts& lines, const Session& session) {
    sighting.listing = {std::move(title)};
    for (const auto& entry : lines) {
        std::string text = text_of(entry.first, session);
        if (text.find_first_not_of("{}; \t\r") == std::string::npos) continue;
        sighting.listing.lines.push_back(
            {entry.first, std::move(text), session.outline().function_at(entry.first)});
    }
    if (!sighting.listing.lines.empty()) sighting.line = sighting.listing.lines.front().number;
}

void point_at(Sighting& sighting, int line, const Remark& note) {
    for (SourceLine& listed : sighting.listing.lines) {
        if (listed.number != line) continue;
        listed.note = note;
        sighting.line = line;
    }
}

std::string text_of(int line, const Session& session) {
    const Words& source = session.source();
    return line >= 1 && line <= std::ssize(source) ? source[line - 1].substr(0, kMostBytesOfLine)
                                                   : "";
}

bool mentions(std::string_view text, std::string_view variable) {
    const auto is_letter = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '_' || c > 127;
    };
    variable.remove_prefix(variable.rfind('.') + 1);
    variable = variable.substr(0, variable.find_first_of("[#?"));
    for (auto at = text.find(variable); !variable.empty() && at != std::string_view::npos;
         at = text.find(variable, at + 1)) {
        const std::size_t end = at + variable.size();
        if ((at == 0 || !is_letter(text[at - 1])) && (end == text.size() || !is_letter(text[end])))
            return true;
    }
    return false;
}

Remark with_values(const Remark& note, const Trace& trace, int event, const Session& session) {
    const std::string text = text_of(trace.at(event).line, session);
    Words values;
    for (const Variable& one : trace.scope_at(event)) {
        const std::string& name = trace.names[one.name];
        if (!is_scalar(name) || contains(name, "[") || !mentions(text, name)) continue;
        const std::int64_t value = trace.tables[one.value].cells.front();
        const std::string truth = value != 0 ? "true" : "false";
        const std::string shown = name.ends_with('#') ? std::to_string(value) : truth;
        values.push_back(name.substr(0, name.size() - 1) + " = " + shown);
    }
    return values.empty() ? note : Remark("list.brackets", note, joined(values, ", "));
}

}  // namespace fuzz2048::watch
