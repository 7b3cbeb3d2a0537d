/// How campaigns have gone. Each run keeps a log of its own, so restarts and shards need no lock.
#pragma once

#include <map>

#include "harness/hunt/campaign.h"
#include "tool/os/files.h"

namespace fuzz2048 {

/// For each fuzz target, how many edges it has covered and how many it has.
using Edges = std::map<std::string, std::pair<std::uint64_t, std::uint64_t>>;

struct RunLog {
    struct Reading {
        double time;  ///< seconds since 1970
        std::uint64_t runs;
        Edges edges;
    };

    std::string subject;
    std::vector<Reading> readings = {};

    void save(const Path& path) const;
};

/// The logs in an output folder and in its shards, except `own`. A damaged one is passed over.
std::vector<RunLog> load_run_logs(const Path& out, const Path& own = {});

/// Joins the logs of one subject, and leaves out the pauses between runs.
Timeline timeline_of(const std::vector<RunLog>& logs, const std::string& subject);

}  // namespace fuzz2048
