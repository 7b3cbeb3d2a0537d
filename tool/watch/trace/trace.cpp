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

/// Negative if the next word is no number from 0 to `most`.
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
    /// False at the end of the trace.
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
        const int function = is_call             ? function_named(take(record, ' '), line)
                             : previous == kNone ? 0
                                                 : trace_.events[previous].function;
        if (record.starts_with(':') && !read_sight(record.substr(1))) return false;
        latest_[depth] = static_cast<int>(trace_.events.size());
        trace_.events.push_back({is, tick, depth, line, function, sight_, previous});
        return true;
    }

    bool read_sight(std::string_view list) {
        const auto known = sights_.try_emplace(list, trace_.scopes.size());
        sight_ = known.first->second;
        if (!known.second) return true;
        Scope& sight = trace_.scopes.emplace_back();
        for (std::string_view word : words_of(list)) {
            const auto name = names_.try_emplace(take(word, '='), trace_.names.size());
            if (name.second) trace_.names.emplace_back(name.first->first);
            const std::int64_t table = take_number(word, std::ssize(trace_.tables) - 1);
            if (table < 0) return false;
            sight.push_back({name.first->second, static_cast<int>(table)});
        }
        return true;
    }

    int function_named(std::string_view name, int line) {
        std::vector<Function>& functions = trace_.functions;
        const auto found = std::find_if(functions.begin(), functions.end(), [&](const auto& one) {
            return one.line == line && one.name == name;
        });
        if (found != functions.end()) return static_cast<int>(found - functions.begin());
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
    std::unordered_map<std::string_view, int> sights_;
    std::unordered_map<std::string_view, int> names_;
    std::vector<int> latest_;  // the last event at each depth
    int sight_ = 0;
};

}  // namespace

std::string write_request(const TraceRequest& request, int size, std::string_view trace_path) {
    return fmt::format("{}\n{} {} {}\n{}\n{}\n", trace_path, request.wants_variables ? size : 0,
                       request.most_bytes, request.stop, write_ranges(request.mutes),
                       write_ranges(request.details));
}

Trace read_trace(std::string_view text) {
    return TraceReader().read(text);
}

}  // namespace fuzz2048::watch
