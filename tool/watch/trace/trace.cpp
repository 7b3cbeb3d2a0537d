#include "tool/watch/trace/trace.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <unordered_map>
#include <utility>

namespace fuzz2048::watch {
namespace {

constexpr int kMostDepth = 100'000;
constexpr int kMostCells = 100 * 100;
constexpr int kMostLines = 1 << 22;

std::string write_ranges(const std::vector<Range>& ranges) {
    Words words;
    for (const Range& range : ranges)
        words.push_back(fmt::format("{} {}", range.first, range.last));
    return joined(words, " ");
}

std::string_view take(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

std::optional<std::int64_t> signed_number(std::string_view word) {
    std::int64_t number = 0;
    const auto result = std::from_chars(word.data(), word.data() + word.size(), number);
    return result.ec == std::errc() ? std::optional(number) : std::nullopt;
}

/// The result is negative unless the next word is a number from 0 to `most`.
std::int64_t take_number(std::string_view& text, std::int64_t most) {
    const std::int64_t number = signed_number(take(text, ' ')).value_or(-1);
    return number <= most ? number : -1;
}

class TraceReader {
  public:
    Trace read(std::string_view text) && {
        text = text.substr(0, text.rfind('\n') + 1);
        while (!text.empty() && read_record(take(text, '\n'))) {
        }
        return std::move(trace_);
    }

  private:
    /// Returns false at the end of the trace, which a bad record also is.
    bool read_record(std::string_view record) {
        const std::string_view letter = take(record, ' ');
        if (letter == "l") return read_event(Event::Is::Line, record);
        if (letter == "g") return read_table(record);
        if (letter == "c") return read_event(Event::Is::Call, record);
        if (letter == "r") return read_event(Event::Is::Return, record);
        if (letter == "e") trace_.ending = Trace::Ending::Finished;
        if (letter == "x") read_crash(record);
        return false;
    }

    bool read_table(std::string_view record) {
        Table table{static_cast<int>(take_number(record, kMostCells)),
                    static_cast<int>(take_number(record, kMostCells))};
        while (!record.empty())
            table.cells.push_back(signed_number(take(record, ' ')).value_or(Table::kMissing));
        if (table.rows < 1 || table.rows * table.columns != std::ssize(table.cells)) return false;
        trace_.tables.push_back(std::move(table));
        return true;
    }

    bool read_event(Event::Is is, std::string_view record) {
        const std::int64_t tick = take_number(record, INT64_MAX);
        const int depth = static_cast<int>(take_number(record, kMostDepth));
        const int line = static_cast<int>(take_number(record, kMostLines));
        if (std::min<std::int64_t>({tick, depth, line}) < 0) return false;
        const bool is_call = is == Event::Is::Call;
        latest_.resize(depth + 1, kNone);
        const int previous = latest_[is_call && depth > 0 ? depth - 1 : depth];
        int function = previous == kNone ? 0 : trace_.at(previous).function;
        if (is_call) function = function_named(take(record, ' '), line);
        if (record.starts_with(':') && !read_scope(record.substr(1))) return false;
        latest_[depth] = trace_.length();
        trace_.events.push_back({is, tick, depth, line, function, scope_, previous});
        return true;
    }

    bool read_scope(std::string_view list) {
        const auto known = scopes_.try_emplace(list, trace_.scopes.size());
        scope_ = known.first->second;
        if (!known.second) return true;
        Scope& scope = trace_.scopes.emplace_back();
        for (std::string_view word : words_of(list)) {
            const auto name = names_.try_emplace(take(word, '='), trace_.names.size());
            if (name.second) trace_.names.emplace_back(name.first->first);
            const std::int64_t table = take_number(word, std::ssize(trace_.tables) - 1);
            if (table < 0) return false;
            scope.push_back({name.first->second, static_cast<int>(table)});
        }
        return true;
    }

    int function_named(std::string_view name, int line) {
        std::vector<Function>& functions = trace_.functions;
        for (int at = 0; at < std::ssize(functions); ++at) {
            if (functions[at].line == line && functions[at].name == name) return at;
        }
        functions.push_back({std::string(name), line});
        return static_cast<int>(functions.size()) - 1;
    }

    /// What was recorded while the stack unwound is no part of the run.
    void read_crash(std::string_view record) {
        const std::int64_t tick = take_number(record, INT64_MAX);
        take(record, ' ');
        trace_.crash_line = static_cast<int>(take_number(record, kMostLines));
        if (trace_.crash_line <= 0) return;
        trace_.ending = Trace::Ending::Crashed;
        trace_.crash_tick = tick;
        while (!trace_.events.empty() && trace_.events.back().tick > tick) trace_.events.pop_back();
    }

    Trace trace_;
    std::unordered_map<std::string_view, int> scopes_;
    std::unordered_map<std::string_view, int> names_;
    std::vector<int> latest_;  // the last event at each depth
    int scope_ = 0;
};

}  // namespace

std::string write_request(const TraceRequest& request, int size, std::string_view trace_path) {
    return fmt::format("{}\n{} {} {}\n{}\n{}\n", trace_path, request.wants_variables ? size : 0,
                       request.most_bytes, request.stop, write_ranges(request.mutes),
                       write_ranges(request.details));
}

int Trace::caller_of(int event) const {
    const Event& now = at(event);
    return now.is == Event::Is::Call && now.previous != kNone ? now.previous : event;
}

int Trace::event_of(std::int64_t tick) const {
    const auto found = std::ranges::lower_bound(events, tick, {}, &Event::tick);
    return static_cast<int>(found - events.begin());
}

int Trace::name_number(const std::string& name) const {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? kNone : static_cast<int>(found - names.begin());
}

bool Trace::jumps_back(int event) const {
    const Event& now = at(event);
    if (now.is != Event::Is::Line || now.previous == kNone) return false;
    return at(now.previous).is == Event::Is::Line && at(now.previous).line > now.line;
}

Trace read_trace(std::string_view text) {
    return TraceReader().read(text);
}

}  // namespace fuzz2048::watch
