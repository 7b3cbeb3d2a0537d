#include "harness/compare/trials.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace fuzz2048 {

/// The mean of likelihood ratios, each against odds that are tilted by a factor. Every one is a
/// martingale, so Ville's inequality holds. Taking the mean chance for each trial's own can only
/// lower a ratio, by Jensen's inequality.
double Trials::evidence() const {
    if (count == 0) return 0;
    const auto trials = static_cast<double>(count);
    std::array<double, 24> ratios{};
    for (std::size_t at = 0; at < ratios.size(); ++at) {
        const double tilt = std::ldexp(at % 2 == 0 ? 8 : -8, -static_cast<int>(at / 2));
        ratios.at(at) = tilt * static_cast<double>(hits) -
                        trials * std::log1p(expected / trials * std::expm1(tilt));
    }
    const double largest = *std::max_element(ratios.begin(), ratios.end());
    double sum = 0;
    for (double ratio : ratios) sum += std::exp(ratio - largest);
    return largest + std::log(sum / ratios.size());
}

std::optional<double> Trials::margin_for(double evidence) const {
    std::optional<double> margin;
    for (std::uint64_t enough : {std::uint64_t{0}, count}) {
        const auto suffices = [&](std::uint64_t tried) {
            return Trials{count, tried, expected}.evidence() >= evidence;
        };
        if (!suffices(enough)) continue;
        auto too_near = static_cast<std::uint64_t>(std::llround(expected));
        while (std::max(enough, too_near) - std::min(enough, too_near) > 1) {
            const std::uint64_t middle = (enough + too_near) / 2;
            if (suffices(middle)) {
                enough = middle;
            } else {
                too_near = middle;
            }
        }
        margin = std::max(margin.value_or(0), std::abs(static_cast<double>(enough) - expected));
    }
    return margin;
}

}  // namespace fuzz2048
