/// How long work may go on.
#pragma once

#include <cstdint>
#include <limits>

namespace fuzz2048 {

enum class Clock : std::uint8_t {
    Wall,  ///< for a time that the user gave, or is told
    /// For every other limit. It keeps pace with the wall on a quiet machine, and slows down as far
    /// as a busy one makes our processes wait. So the same work fits into it on both.
    Work,
};

double seconds_on(Clock clock);

/// The work clock runs at this share of the wall's pace for that long, and then stands still. Until
/// the first call it keeps the wall's pace.
void set_work_pace(double share, double seconds);

class Stopwatch {
  public:
    explicit Stopwatch(Clock clock) : clock_(clock) {}
    Stopwatch() = default;

    double seconds() const { return seconds_on(clock_) - start_; }
    Clock clock() const { return clock_; }

  private:
    Clock clock_ = Clock::Wall;
    double start_ = seconds_on(clock_);
};

/// A default Deadline never comes. Work under one is bounded by counts alone, and so repeats.
class Deadline {
  public:
    Deadline() = default;
    explicit Deadline(double seconds, Clock clock = Clock::Work)
        : watch_(clock), seconds_(seconds) {}
    /// For work that is meant to end by its counts. No part of it gets an earlier deadline.
    static Deadline as_last_resort(double seconds);

    double seconds_left() const { return ever_comes() ? seconds_ - watch_.seconds() : seconds_; }
    bool passed() const;
    Clock clock() const { return watch_.clock(); }

    /// Brought forward to `seconds` from now, unless it never comes or is a last resort.
    Deadline within(double seconds) const;
    bool ever_comes() const { return seconds_ != std::numeric_limits<double>::infinity(); }

  private:
    Stopwatch watch_;
    double seconds_ = std::numeric_limits<double>::infinity();
    bool is_last_resort_ = false;
};

/// Makes every Deadline pass. Safe in a signal handler.
void interrupt();
bool interrupted();

/// While it lives, an earlier interruption is set aside, and only a new one ends the work.
class InterruptionSetAside {
  public:
    InterruptionSetAside();
    InterruptionSetAside(const InterruptionSetAside&) = delete;
    InterruptionSetAside& operator=(const InterruptionSetAside&) = delete;
    ~InterruptionSetAside();

  private:
    bool was_interrupted_;
};

}  // namespace fuzz2048
