#include "tool/jobs/fuzz/monitor.h"

#include <random>

#include "board/helpers/error.h"

namespace fuzz2048 {

Monitor::Monitor(Job& job) : job_(job), log_{job.outcome().subject} {
    // A campaign that is aimed at some implementations has other edges, and so its own curves.
    for (const std::string& name : job.source.implementations) log_.subject += ' ' + name;
    path_ =
        job.options.own_folder() / "timeline" / fmt::format("{:08x}.json", std::random_device{}());
    note(0);
}

void Monitor::note(std::uint64_t runs, const Edges& edges) {
    runs_ = std::max(runs, runs_);
    if (!edges.empty()) edges_ = edges;
    if (watch_.seconds() < next_time_) return;
    const Stopwatch cost;
    record();
    if (job_.options.on_snapshot) {
        update_timeline();
        Outcome snapshot = job_.outcome();
        snapshot.runs = runs_;
        snapshot.seconds = watch_.seconds();
        snapshot.is_running = true;
        job_.options.on_snapshot(snapshot);
    }
    next_time_ = watch_.seconds() + std::max(watch_.seconds() < 2 ? 0.25 : 1, 50 * cost.seconds());
}

void Monitor::start_curve(const std::string& target, const Edges::mapped_type& edges) {
    if (edges_.emplace(target, edges).second) record();
}

void Monitor::finish() {
    runs_ = std::max(runs_, job_.outcome().runs);
    record();
    update_timeline();
}

/// A reading that brings no new edge takes the last one's place, until the run is 2% longer. So
/// even the log of a week is short.
void Monitor::record() {
    std::vector<RunLog::Reading>& readings = log_.readings;
    const std::size_t count = readings.size();
    if (count > 1 && readings[count - 1].edges == readings[count - 2].edges &&
        watch_.seconds() < 1.02 * last_logged_) {
        readings.pop_back();
    } else {
        last_logged_ = watch_.seconds();
    }
    const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
    readings.push_back({now.count(), runs_, edges_});
    try {
        if (runs_ > 0) log_.save(path_);
    } catch (const Error&) {
        // A campaign that has nothing else to store needs no disk.
    }
}

void Monitor::update_timeline() {
    std::vector<RunLog> logs = load_run_logs(job_.options.out, path_);
    logs.push_back(log_);
    job_.outcome().timeline = timeline_of(logs, log_.subject);
}

}  // namespace fuzz2048
