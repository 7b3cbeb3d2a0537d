// Starts the recorder, and ends the trace however the program ends.
#include <csignal>
#include <cstdlib>
#include <utility>

#include "tool/languages/c/recorder/recorder.h"

namespace fuzz2048::recorder {
namespace {

/// Never destroyed, because the program's own destructors still make events.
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
    // The program's own stack may be what ran out.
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
