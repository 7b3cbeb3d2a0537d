#include "tool/store/timeline.h"

#include <nlohmann/json.hpp>

#include "tool/store/findings.h"

namespace fuzz2048 {
namespace {

RunLog load_run_log(const Path& path) {
    const Json json = load_versioned(path);
    RunLog log{json.at("subject")};
    for (const Json& reading : json.at("readings"))
        log.readings.push_back({reading.at(0), reading.at(1), reading.at(2)});
    return log;
}

/// Keeps the highest count of each target, since a new process starts below what earlier ones
/// reached. A different total means a new build, whose count replaces the old one.
void keep_most(Edges& most, const Edges& edges) {
    for (const auto& [target, own] : edges) {
        auto& known = most[target];
        if (own.first > 0 && (own.second != known.second || own.first > known.first)) known = own;
    }
}

}  // namespace

void RunLog::save(const Path& path) const {
    Json list = Json::array();
    for (const Reading& one : readings) list.push_back({one.time, one.runs, one.edges});
    write_file(path,
               dump({{"format", kFormatVersion}, {"subject", subject}, {"readings", list}}) + '\n');
}

std::vector<RunLog> load_run_logs(const Path& out, const Path& own) {
    std::vector<Path> folders = folders_in(out / "shards");
    folders.push_back(out);
    std::vector<RunLog> logs;
    for (const Path& folder : folders) {
        for (const Path& path : files_in(folder / "timeline")) {
            try {
                if (path != own) logs.push_back(load_run_log(path));
            } catch (const std::exception&) {
                // A damaged log costs only a part of a plot.
            }
        }
    }
    return logs;
}

Timeline timeline_of(const std::vector<RunLog>& logs, const std::string& subject) {
    std::multimap<double, std::pair<const RunLog*, std::size_t>> in_order;
    for (const RunLog& log : logs) {
        for (std::size_t at = 0; log.subject == subject && at < log.readings.size(); ++at)
            in_order.emplace(log.readings[at].time, std::pair(&log, at));
    }
    Timeline timeline;
    Sample now;
    Edges most;
    int running = 0;
    double last_time = 0;
    for (const auto& [time, place] : in_order) {
        const auto& [log, at] = place;
        now.seconds += running > 0 ? time - last_time : 0;
        last_time = time;
        running += (at == 0 ? 1 : 0) - (at + 1 == log->readings.size() ? 1 : 0);
        now.runs += log->readings[at].runs - (at == 0 ? 0 : log->readings[at - 1].runs);
        keep_most(most, log->readings[at].edges);
        for (const auto& [target, edges] : most) {
            if (edges.first > 0) now.edges[target] = edges.first;
        }
        timeline.push_back(now);
    }
    return timeline;
}

}  // namespace fuzz2048
