#include "tool/languages/c/recorder/request.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace fuzz2048::recorder {
namespace {

std::istringstream next_line(std::istream& file) {
    std::string line;
    std::getline(file, line);
    return std::istringstream(line);
}

std::vector<Span> spans_in(std::istringstream line) {
    std::vector<Span> spans;
    for (Span span; line >> span.first >> span.last;) spans.push_back(span);
    return spans;
}

}  // namespace

std::optional<TraceRequest> read_request() {
    const char* path = std::getenv("FUZZ2048_WATCH");
    if (path == nullptr) return std::nullopt;
    std::ifstream file(path);
    TraceRequest request;
    std::getline(file, request.trace_path);
    std::istringstream limits = next_line(file);
    if (!(limits >> request.board_size >> request.most_bytes >> request.stop_tick)) return {};
    request.muted_lines = spans_in(next_line(file));
    request.detailed_ticks = spans_in(next_line(file));
    return request;
}

}  // namespace fuzz2048::recorder
