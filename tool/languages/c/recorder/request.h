// What the analysis asks of one run; docs/architecture.md gives the format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fuzz2048::recorder {

/// Lines or ticks, both ends included.
struct Span {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    bool holds(std::uint64_t number) const { return first <= number && number <= last; }
};

struct TraceRequest {
    std::string trace_path;
    std::size_t board_size = 0;
    std::uint64_t most_bytes = 0;
    std::uint64_t stop_tick = 0;
    std::vector<Span> muted_lines;
    std::vector<Span> detailed_ticks;
};

/// The request that FUZZ2048_WATCH names, if there is one and it can be read.
std::optional<TraceRequest> read_request();

}  // namespace fuzz2048::recorder
