#include <unistd.h>

#include <algorithm>
#include <climits>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "board/helpers/deadline.h"
#include "tool/os/machine.h"
#include "tool/os/warden/warden.h"

namespace fuzz2048 {
namespace {

class WorkMeter {
  public:
    /// Sets the pace until the next reading, and returns the seconds until that is due.
    double read() {
        // The limits were chosen on two cores, and a container may allow fewer than it shows.
        constexpr int kMostCoresWanted = 2;
        // CPU time comes in steps of 10 ms, so earlier readings count too.
        constexpr double kWeightOfPast = 0.75;
        // A process that has stopped itself must still run out of time.
        constexpr double kSlowestPace = 0.01;
        warden::Usage usage;
        usage.add(getpid(), INT_MAX);
        const int cores =
            std::min({usage.runnable + usage.stopped, core_count(), kMostCoresWanted});
        wanted_ = kWeightOfPast * wanted_ + cores * since_reading_.seconds();
        since_reading_ = {};
        received_ = kWeightOfPast * received_ + std::max(usage.seconds - used_, 0.0);
        used_ = std::max(used_, usage.seconds);
        const double pause = std::max(0.05, 0.002 * static_cast<double>(usage.threads));
        set_work_pace(cores == 0 ? 1 : std::clamp(received_ / wanted_, kSlowestPace, 1.0),
                      2 * pause);
        return pause;
    }

  private:
    Stopwatch since_reading_;
    double used_ = 0;
    double wanted_ = 0;
    double received_ = 0;
};

void measure_until(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    for (WorkMeter meter; !stop.stop_requested();) {
        const std::chrono::duration<double> pause(meter.read());
        alarm.wait_for(lock, stop, pause, [] { return false; });
    }
}

}  // namespace

void start_work_meter() {
    static const std::jthread meter(measure_until);
}

}  // namespace fuzz2048
