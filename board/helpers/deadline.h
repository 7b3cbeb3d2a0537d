/// How long work may go on.
#pragma once

#include <chrono>
#include <cstddef>
#include <limits>

namespace fuzz2048 {

class Stopwatch {
  public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

  private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// A default Deadline never comes. Work under one is bounded by counts alone, and so repeats.
class Deadline {
  public:
    Deadline() = default;
    explicit Deadline(double seconds) : seconds_(seconds) {}

    double seconds_left() const { return seconds_ - watch_.seconds(); }
    bool passed() const;

    /// Brought forward to `seconds` from now, unless it never comes.
    Deadline within(double seconds) const;
    bool ever_comes() const { return seconds_ != std::numeric_limits<double>::infinity(); }

  private:
    Stopwatch watch_;
    double seconds_ = std::numeric_limits<double>::infinity();
};

/// Makes every Deadline pass. Safe in a signal handler.
void interrupt();
bool interrupted();

}  // namespace fuzz2048
