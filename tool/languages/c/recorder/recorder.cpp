#include "tool/languages/c/recorder/recorder.h"

#include "tool/languages/c/recorder/scanner.h"

namespace fuzz2048::recorder {
namespace {

/// The trace is flushed this often, so that a program killed in an endless muted loop leaves one.
constexpr std::uint64_t kTicksBetweenFlushes = 1 << 16;

}  // namespace

Recorder::Recorder(TraceRequest request)
    : request_(std::move(request)), trace_(request_.trace_path, request_.most_bytes) {}

void Recorder::begin_line(unsigned line) {
    repeats_line_ = line == line_;
    calls_.back().line = line_ = line;
    if (muted_depth_ == calls_.size() && !muted_lines_.holds(line_)) muted_depth_ = 0;
    tick('l', line_);
    if (muted_depth_ == 0) mute_from(line_);
}

void Recorder::begin_call(Caller caller, const Function& function) {
    const Frame frame{caller.frame_pointer};
    calls_.push_back({&function, frame, caller.code, function.first_line});
    line_ = 0;
    tick('c', function.first_line);
}

void Recorder::end_call(Caller caller) {
    if (!unwind_to(caller)) return;
    if (muted_depth_ == calls_.size()) muted_depth_ = 0;
    tick('r', calls_.back().line);
    drop_call();
}

/// Forgets the calls that a `longjmp` has left. Returns false if the caller is not the innermost
/// call, as when a line's hook comes after the hook that ended its function.
bool Recorder::unwind_to(Caller caller) {
    while (!calls_.empty() && calls_.back().frame.pointer < caller.frame_pointer) drop_call();
    return !calls_.empty() && calls_.back().frame.pointer == caller.frame_pointer;
}

void Recorder::drop_call() {
    calls_.pop_back();
    if (muted_depth_ > calls_.size()) muted_depth_ = 0;
    line_ = calls_.empty() ? 0 : calls_.back().line;
}

void Recorder::mute_from(unsigned line) {
    for (const Span& lines : request_.muted_lines) {
        if (!lines.holds(line)) continue;
        muted_depth_ = calls_.size();
        muted_lines_ = lines;
        return;
    }
}

void Recorder::tick(char kind, unsigned line) {
    event_ = {kind, ticks_++, calls_.size(), line};
    if (event_.tick == request_.stop_tick && event_.tick != 0) trace_.cut_short();
    if (event_.tick % kTicksBetweenFlushes == 0) trace_.flush();
    if (muted_depth_ != 0 && !is_in_detail()) return;
    // The hooks are off meanwhile, since the recorder may call the program's own `operator new`.
    active = nullptr;
    side_stack_.run_job();
    active = this;
}

bool Recorder::is_in_detail() {
    const std::vector<Span>& spans = request_.detailed_ticks;
    while (next_detail_ < spans.size() && spans[next_detail_].last < event_.tick) ++next_detail_;
    return next_detail_ < spans.size() && spans[next_detail_].holds(event_.tick);
}

bool Recorder::is_in_scope(const Variable& local) const {
    const Call& call = calls_.back();
    // From its second round on, a loop on one line has what that line declares.
    if (event_.kind != 'r')
        return local.is_in_scope(call.code, call.line + (event_.kind == 'l' && repeats_line_));
    // At a return an array of variable length is gone, and the hook has written over its memory.
    if (local.type->has_variable_length()) return false;
    // What the function's very last line declares, as in a function of one line, is ready only now.
    return local.is_in_scope(call.code, call.line + (call.line == call.function->last_line));
}

void Recorder::record() {
    const Function& function = *calls_.back().function;
    Scanner scanner({program_, calls_, heap_}, trace_, request_.board_size, is_in_detail());
    for (const Variable& local : function.variables) {
        if (is_in_scope(local)) scanner.look_at(local);
        if (local.declared_on == calls_.back().line) scanner.hide(local.name);
    }
    for (const Variable& global : program_.globals()) scanner.look_at(global);
    trace_.write(event_, event_.kind == 'c' ? function.name : std::string_view(), scanner.found());
}

}  // namespace fuzz2048::recorder
