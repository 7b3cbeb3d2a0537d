#include "tool/watch/trace/board_trace.h"

#include <algorithm>

#include "oracle/spec.h"

namespace fuzz2048::watch {

BoardTrace::BoardTrace(Trace trace, const Board& input, const Layout& layout)
    : Trace(std::move(trace)) {
    number_for(input);
    std::vector<std::optional<Placement>> placements;
    for (const std::string& name : names) placements.push_back(layout.placement_of(name));
    std::map<std::pair<int, int>, int> known;
    for (const Scope& scope : scopes) {
        Scope& boards = board_scopes_.emplace_back();
        for (const auto& [name, table] : scope) {
            const auto [entry, is_new] = known.try_emplace({name, table}, kNone);
            if (is_new && placements[name]) {
                const auto found = placements[name]->board_in(tables[table], input.size());
                if (found) entry->second = number_for(*found);
            }
            if (entry->second != kNone) boards.push_back({name, entry->second});
        }
    }
    fingerprints_.resize(boards_.size());
}

int BoardTrace::number_for(const Board& board) {
    for (std::uint64_t key = hash_of(board);; ++key) {
        const auto [entry, is_new] = numbers_.try_emplace(key, boards_.size());
        if (is_new) boards_.push_back(board);
        if (boards_[entry->second] == board) return entry->second;
    }
}

int BoardTrace::board_in(int event, int name) const {
    for (const Variable& one : boards_at(event)) {
        if (one.name == name) return one.value;
    }
    return kNone;
}

int BoardTrace::first_holding_exactly(const Board& wanted, int first, int last) const {
    for (int event = first; event <= last; ++event) {
        for (const Variable& one : boards_at(event)) {
            if (board(one.value) == wanted) return event;
        }
    }
    return kNone;
}

Fingerprint BoardTrace::fingerprint(int number) const {
    std::optional<Fingerprint>& known = fingerprints_[number];
    if (!known) known = fingerprint_of(boards_[number]);
    return *known;
}

const std::array<Fingerprint, 4>& BoardTrace::moves_of(int number) const {
    const auto [entry, is_new] = moves_.try_emplace(number);
    for (std::size_t way = 0; is_new && way < kDirections.size(); ++way)
        entry->second.at(way) = fingerprint_of(spec::moved(boards_[number], kDirections.at(way)));
    return entry->second;
}

bool BoardTrace::follows(int before, int after) const {
    return is_alike(before, after) || std::ranges::count(moves_of(before), fingerprint(after)) > 0;
}

bool BoardTrace::holds_alike(int event, int number) const {
    return first_holding(fingerprint(number), event, event) != kNone;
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
