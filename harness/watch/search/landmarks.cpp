#include "harness/watch/search/landmarks.h"

#include <algorithm>
#include <utility>

#include "harness/watch/moves/stretch.h"

namespace fuzz2048::watch {
namespace {

/// A variable in a function, which may be called many times.
using Variable = std::pair<int, std::string>;

struct Record {
    bool falls = false;  // these two within one call
    bool rises = false;
    bool falls_between_calls = false;
    bool needs_merge = true;
    std::vector<int> lines = {};
};

/// A table that has not been set yet holds anything.
Tile largest_in_sight(const Tape& tape, int event) {
    const auto is_cell = [](Tile cell) { return cell == 0 || is_tile(cell); };
    Tile largest = 0;
    for (const Binding& one : tape.boards_at(event)) {
        const Board& board = tape.board(one.value);
        if (std::all_of(board.cells().begin(), board.cells().end(), is_cell))
            largest = std::max(largest, board.max_tile());
    }
    return largest;
}

/// For each event, the first of its call.
std::vector<int> calls_in(const Tape& tape) {
    std::vector<int> calls;
    for (const Event& event : tape.trace().events) {
        const bool is_first = event.is == Event::Is::Call || event.previous == kNone;
        calls.push_back(is_first ? static_cast<int>(calls.size()) : calls[event.previous]);
    }
    return calls;
}

}  // namespace

Noting noting_in(const Session& session) {
    std::map<Variable, Record> records;
    std::vector<Variable> order;
    std::set<int> moving;  // the loops that change boards
    for (const Run* run : session.probes()) {
        const Tape& tape = run->tape;
        const std::vector<int> calls = calls_in(tape);
        std::map<std::pair<int, int>, Tile> latest;
        std::map<Variable, Tile> latest_of_all;
        for (const Write& write : writes_in(tape, 0, tape.length())) {
            if (write.board != kNone) moving.insert(session.outermost_muted(write.line));
            if (!write.is_number) continue;
            const Variable variable(tape.function_at(write.event).line,
                                    tape.trace().names[write.name]);
            if (!records.contains(variable)) order.push_back(variable);
            Record& record = records[variable];
            Tile& last = latest[{calls[write.event], write.name}];
            record.rises |= is_probe_tile(last) && write.new_value > last;
            record.falls_between_calls |=
                std::exchange(latest_of_all[variable], write.new_value) > write.new_value;
            record.falls |= std::exchange(last, write.new_value) > write.new_value;
            if (write.new_value != largest_in_sight(tape, write.event)) continue;
            record.needs_merge &=
                run != session.probes().at(std::min<std::size_t>(1, session.probes().size() - 1));
            if (!write.is_echo || record.lines.empty()) record.lines.push_back(write.line);
        }
    }
    Noting noting;
    for (const Variable& variable : order) {
        const Record& record = records[variable];
        // One that gets a single tile in each call, in any order, only carries it.
        if (record.falls || (record.falls_between_calls && !record.rises)) continue;
        noting.lines.insert(noting.lines.end(), record.lines.begin(), record.lines.end());
        noting.needs_merge &= record.needs_merge;
    }
    std::stable_partition(noting.lines.begin(), noting.lines.end(), [&](int line) {
        return !moving.contains(session.outermost_muted(line));
    });
    return noting;
}

int reading_line(const Session& session) {
    const Tape& tape = session.probes().front()->tape;
    for (const Write& write : writes_in(tape, 0, tape.length())) {
        if (is_probe_tile(write.new_value)) return write.line;
    }
    return 0;
}

std::optional<int> choosing_line(const Session& session) {
    std::map<int, int> steps_by_round;
    std::map<Jump, std::map<int, int>> takers;
    for (const Run* run : session.probes()) {
        for (const Step& step : run->steps) {
            if (step.parent == kNone && session.recurses()) continue;
            ++steps_by_round[step.round];
            for (const Jump& jump : jumps_in(run->tape, step.begin, step.made()))
                ++takers[jump][step.round];
        }
    }
    std::map<int, std::vector<const std::map<int, int>*>> ways;
    for (const auto& [jump, rounds] : takers) ways[jump.first].push_back(&rounds);
    std::vector<int> lines;
    for (const auto& [line, all] : ways) {
        const auto is_by_round = [&](const std::map<int, int>* rounds) {
            return rounds->size() < steps_by_round.size() &&
                   std::all_of(rounds->begin(), rounds->end(), [&](auto entry) {
                       return entry.second == steps_by_round[entry.first];
                   });
        };
        if (all.size() > 1 && session.outline().loop_around(line).value_or(Range{}).first != line &&
            std::all_of(all.begin(), all.end(), is_by_round))
            lines.push_back(line);
    }
    return lines.empty() ? std::nullopt : std::optional(lines[lines.size() / 2]);
}

}  // namespace fuzz2048::watch
