/// What a recorder is asked for, and the trace that it writes. See docs/architecture.md.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "board/helpers/strings.h"

namespace fuzz2048::watch {

/// A range of lines or of ticks. Both ends are included.
struct Range {
    std::int64_t first = 0;
    std::int64_t last = 0;

    bool holds(std::int64_t value) const { return first <= value && value <= last; }
    std::int64_t length() const { return last - first + 1; }
};

constexpr Range kEveryTick{0, std::numeric_limits<std::int32_t>::max() - 1};

struct TraceRequest {
    std::size_t most_bytes = 0;
    std::int64_t stop = 0;
    std::vector<Range> mutes = {};
    std::vector<Range> details = {};
    bool wants_variables = true;
};

std::string write_request(const TraceRequest& request, int size, std::string_view trace_path);

/// Stands for a missing index.
constexpr int kNone = -1;

struct Table {
    static constexpr std::int64_t kMissing = std::numeric_limits<std::int64_t>::min();

    int rows = 0;
    int columns = 0;
    std::vector<std::int64_t> cells = {};
};

/// A variable and what it holds, as indexes into the trace's lists.
struct Variable {
    int name;
    int value;
};

/// The variables that the running code can see at one event.
using Scope = std::vector<Variable>;

/// The name of a number ends in #, and that of a flag in ?.
inline bool is_scalar(std::string_view name) {
    return name.ends_with('#') || name.ends_with('?');
}

struct Function {
    std::string name;  ///< empty for the code outside any function
    int line = 0;
};

struct Event {
    enum class Is : std::uint8_t { Call, Line, Return };

    Is is;
    std::int64_t tick;
    int depth;
    int line;
    int function;
    int scope;
    int previous;  ///< the event before it in the same call, or for a Call the caller's latest
};

struct Trace {
    enum class Ending : std::uint8_t { Cut, Finished, Crashed };

    std::vector<Event> events = {};
    std::vector<Scope> scopes = {{}};
    std::vector<Table> tables = {};
    Words names = {};
    std::vector<Function> functions = {{}};
    Ending ending = Ending::Cut;
    int crash_line = 0;
    std::int64_t crash_tick = 0;

    int length() const { return static_cast<int>(events.size()); }
    const Event& at(int event) const { return events[event]; }
    const Function& function_at(int event) const { return functions[at(event).function]; }
    const Scope& scope_at(int event) const { return scopes[at(event).scope]; }
    /// For a Call, the event on the line that made the call. Any other event stands for itself.
    int caller_of(int event) const;
    /// The first event with this tick or a later one.
    int event_of(std::int64_t tick) const;
    /// The index of a variable's name, or kNone.
    int name_number(const std::string& name) const;
    /// Whether the event goes back to an earlier line, as it does to start another round of a loop.
    bool jumps_back(int event) const;
};

/// The trace counts as cut at its first bad record, since a program can overwrite its recorder.
Trace read_trace(std::string_view text);

}  // namespace fuzz2048::watch
