/// Random numbers that are the same with every compiler and library, so that a seed replays.
#pragma once

#include <cstdint>
#include <iterator>

namespace fuzz2048 {

class Random {
  public:
    /// Each `stream` of a seed is independent, so case number i needs none of those before it.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
        state_ = next() + stream;
        state_ = next();
    }

    /// SplitMix64.
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    int below(std::int64_t limit) {
        return static_cast<int>(next() % static_cast<std::uint64_t>(limit));
    }
    int between(int least, int most) { return least + below(most - least + 1); }
    /// From 0 up to, and without, 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    bool percent(int chance) { return below(100) < chance; }

    template <typename Items>
    auto& pick(Items&& items) {
        return std::begin(items)[below(std::ssize(items))];
    }

  private:
    std::uint64_t state_;
};

}  // namespace fuzz2048
