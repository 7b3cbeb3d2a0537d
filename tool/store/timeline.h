/// How campaigns have gone. Each run keeps a log of its own, so restarts and shards need no lock.
#pragma once

#include <map>

#include "harness/hunt/campaign.h"
#include "tool/os/files.h"

namespace fuzz2048 {

/// Of each fuzz target: the edges that it has covered, and all that it has.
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

/// Of the logs on one subject. The pauses between runs are left out.
Timeline timeline_of(const std::vector<RunLog>& logs, const std::string& subject);

}  // namespace fuzz2048
