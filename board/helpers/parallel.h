/// Spreads work over cores.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace fuzz2048 {

/// Makes `least` no more than `value`, whatever other threads do meanwhile.
inline void lower_to(std::atomic<std::size_t>& least, std::size_t value) {
    for (std::size_t now = least; value < now && !least.compare_exchange_weak(now, value);) {
    }
}

/// Calls `work` with 0 to `count` - 1, handed out in order, and rethrows what it throws.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

}  // namespace fuzz2048
