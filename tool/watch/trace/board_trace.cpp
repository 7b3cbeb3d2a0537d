#include "tool/watch/trace/board_trace.h"

#include <algorithm>

#include "oracle/spec.h"

namespace fuzz2048::watch {

BoardTrace::BoardTrace(Trace trace, const Board& input, const Layout& layout)
    : trace_(std::move(trace)) {
    number_for(input);
    std::vector<std::optional<Placement>> placements;
    for (const std::string& name : trace_.names) placements.push_back(layout.placement_of(name));
    std::map<std::pair<int, int>, int> known;
    const auto number_in = [&](const Variable& one) {
        const auto entry = known.try_emplace({one.name, one.value}, kNone);
        if (!entry.second || !placements[one.name]) return entry.first->second;
        auto board = placements[one.name]->board_in(trace_.tables[one.value], input.size());
        return entry.first->second = board ? number_for(*board) : kNone;
    };
    for (const Scope& sight : trace_.scopes) {
        Scope& boards = sights_.emplace_back();
        for (const Variable& one : sight) {
            if (const int number = number_in(one); number != kNone)
                boards.push_back({one.name, number});
        }
    }
    fingerprints_.resize(boards_.size());
}

int BoardTrace::number_for(const Board& board) {
    for (std::uint64_t key = hash_of(board);; ++key) {
        const auto entry = numbers_.try_emplace(key, boards_.size());
        if (entry.second) boards_.push_back(board);
        if (boards_[entry.first->second] == board) return entry.first->second;
    }
}

int BoardTrace::event_of(std::int64_t tick) const {
    const auto is_earlier = [&](const Event& event) { return event.tick < tick; };
    const std::vector<Event>& events = trace_.events;
    return static_cast<int>(std::partition_point(events.begin(), events.end(), is_earlier) -
                            events.begin());
}

int BoardTrace::name_number(const std::string& name) const {
    const auto found = std::find(trace_.names.begin(), trace_.names.end(), name);
    return found == trace_.names.end() ? kNone : static_cast<int>(found - trace_.names.begin());
}

int BoardTrace::held(int event, int name) const {
    for (const Variable& one : boards_at(event)) {
        if (one.name == name) return one.value;
    }
    return kNone;
}

Fingerprint BoardTrace::fingerprint(int number) const {
    std::optional<Fingerprint>& known = fingerprints_[number];
    if (!known) known = fingerprint_of(boards_[number]);
    return *known;
}

const std::array<Fingerprint, 4>& BoardTrace::moves_of(int number) const {
    const auto entry = moves_.try_emplace(number);
    std::array<Fingerprint, 4>& fingerprints = entry.first->second;
    for (std::size_t way = 0; entry.second && way < fingerprints.size(); ++way)
        fingerprints.at(way) = fingerprint_of(spec::moved(boards_[number], kDirections.at(way)));
    return fingerprints;
}

bool BoardTrace::follows(int before, int after) const {
    if (is_alike(before, after)) return true;
    const std::array<Fingerprint, 4>& fingerprints = moves_of(before);
    return std::count(fingerprints.begin(), fingerprints.end(), fingerprint(after)) > 0;
}

int BoardTrace::first_holding(Fingerprint wanted, int first, int last) const {
    for (int event = first; event <= last && event < length(); ++event) {
        for (const Variable& one : boards_at(event)) {
            if (fingerprint(one.value) == wanted) return event;
        }
    }
    return kNone;
}

}  // namespace fuzz2048::watch
