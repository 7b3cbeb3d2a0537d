/// What a recorder is asked for, and the trace that it writes. See docs/architecture.md.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "board/helpers/strings.h"

namespace fuzz2048::watch {

/// Of lines or of ticks, both ends included.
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

/// An index that leads nowhere.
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
    int sight;
    int previous;  ///< the event before it in the same call; of a Call, the caller's latest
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
};

/// A program can scribble on its recorder, so the trace counts as cut at its first bad record.
Trace read_trace(std::string_view text);

}  // namespace fuzz2048::watch
