#include "board/helpers/deadline.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>

namespace fuzz2048 {
namespace {

std::atomic<bool> interruption{false};

/// The work clock's present stretch at one pace.
struct Pace {
    double wall_at_start = 0;
    double work_at_start = 0;
    double share = 1;
    double seconds = std::numeric_limits<double>::infinity();

    double work_at(double wall) const {
        return work_at_start + share * std::min(wall - wall_at_start, seconds);
    }
};

std::mutex pace_mutex;
Pace pace;

double wall_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

}  // namespace

double seconds_on(Clock clock) {
    if (clock == Clock::Wall) return wall_seconds();
    const std::scoped_lock lock(pace_mutex);
    return pace.work_at(wall_seconds());
}

void set_work_pace(double share, double seconds) {
    const std::scoped_lock lock(pace_mutex);
    const double now = wall_seconds();
    pace = {now, pace.work_at(now), share, seconds};
}

Deadline Deadline::as_last_resort(double seconds) {
    Deadline deadline(seconds);
    deadline.is_last_resort_ = true;
    return deadline;
}

bool Deadline::passed() const {
    return interrupted() || seconds_left() <= 0;
}

Deadline Deadline::within(double seconds) const {
    if (!ever_comes() || is_last_resort_) return *this;
    return Deadline(std::min(seconds, seconds_left()), clock());
}

void interrupt() {
    interruption = true;
}

bool interrupted() {
    return interruption;
}

InterruptionSetAside::InterruptionSetAside() : was_interrupted_(interruption.exchange(false)) {}

InterruptionSetAside::~InterruptionSetAside() {
    if (was_interrupted_) interrupt();
}

}  // namespace fuzz2048
