#include "board/helpers/deadline.h"

#include <algorithm>
#include <atomic>

namespace fuzz2048 {
namespace {

std::atomic<bool> interruption{false};

}  // namespace

bool Deadline::passed() const {
    return interrupted() || seconds_left() <= 0;
}

Deadline Deadline::within(double seconds) const {
    return ever_comes() ? Deadline(std::min(seconds, seconds_left())) : *this;
}

void interrupt() {
    interruption = true;
}

bool interrupted() {
    return interruption;
}

}  // namespace fuzz2048
