// Reads the request, starts the recorder, and ends the trace however the program ends.
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <utility>

#include "tool/languages/c/recorder/recorder.h"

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

/// The request that FUZZ2048_WATCH names, if there is one and it can be read.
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

/// The recorder is never destroyed, because the program's own destructors still make events.
Recorder* unfinished = nullptr;

void at_normal_end() {
    active = nullptr;
    std::exchange(unfinished, nullptr)->end_normally();
}

void on_crash(int signal) {
    Memory::escape_if_probing();
    if (unfinished != nullptr) std::exchange(unfinished, nullptr)->end_in_crash();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void catch_crashes() {
    // The handler has a stack of its own, since the program's may be what ran out.
    static std::array<char, 1 << 16> room;
    const stack_t stack{.ss_sp = room.data(), .ss_flags = 0, .ss_size = room.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP})
        sigaction(signal, &action, nullptr);
}

}  // namespace

void start_watching() {
    static bool has_started = false;
    if (std::exchange(has_started, true)) return;
    auto request = read_request();
    if (!request) return;
    active = unfinished = new Recorder(std::move(*request));
    catch_crashes();
    std::atexit(at_normal_end);
}

}  // namespace fuzz2048::recorder
