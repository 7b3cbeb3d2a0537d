// Turns the calls of the hooks into the events of a trace, and decides which to record.
#pragma once

#include <utility>

#include "tool/languages/c/recorder/inspector.h"
#include "tool/languages/c/recorder/request.h"
#include "tool/languages/c/recorder/side_stack.h"
#include "tool/languages/c/recorder/trace_file.h"

namespace fuzz2048::recorder {

/// The code that called a hook.
struct Caller {
    Address code = 0;
    Address frame_pointer = 0;
};

class Recorder {
  public:
    explicit Recorder(TraceRequest request);

    /// A jump back within one line starts another round of a loop.
    void reach(Caller caller) {
        const Site site = program_.site_at(caller.code);
        if (site.line == 0 || !unwind_to(caller)) return;
        const bool jumps_back = caller.code <= std::exchange(calls_.back().code, caller.code);
        if (site.line != line_ || jumps_back) begin_line(site.line);
    }
    void enter(Caller caller) {
        const Site site = program_.site_at(caller.code);
        if (site.function != 0) begin_call(caller, program_.function_at(site));
    }
    void leave(Caller caller) {
        if (program_.site_at(caller.code).function != 0) end_call(caller);
    }

    HeapBlocks& heap() { return heap_; }
    void end_normally() { trace_.end_normally(); }
    void end_in_crash() { trace_.end_in_crash(event_); }

  private:
    void begin_line(unsigned line);
    void begin_call(Caller caller, const Function& function);
    void end_call(Caller caller);
    bool unwind_to(Caller caller);
    void drop_call();
    void mute_from(unsigned line);
    void tick(char kind, unsigned line);
    bool is_in_detail();
    bool is_in_sight(const Variable& local) const;
    void record();

    TraceRequest request_;
    DebugInfo program_;
    TraceFile trace_;
    SideStack side_stack_{[this] { record(); }};
    HeapBlocks heap_;
    std::vector<Call> calls_;
    /// The line that the innermost call is on, or 0 before its first.
    unsigned line_ = 0;
    bool repeats_line_ = false;
    Event event_;
    std::uint64_t ticks_ = 0;
    std::size_t next_detail_ = 0;
    /// The depth of the call that is within muted lines, or 0.
    std::size_t muted_depth_ = 0;
    Span muted_lines_;
};

/// Null unless the program is being watched, and while the recorder itself is at work.
inline Recorder* active = nullptr;

/// Sets `active` if there is a request, and sees to it that the trace gets its last record.
void start_watching();

}  // namespace fuzz2048::recorder
