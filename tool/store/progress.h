/// How far a sweep or a shard has come, kept on disk so that it can be resumed and merged.
#pragma once

#include <string>

#include "tool/os/files.h"

namespace fuzz2048 {

struct Progress {
    std::string verb;        ///< "sweep" or "fuzz"
    std::string parameters;  ///< in words; shards belong together when these and `build` agree
    std::string build = {};
    std::uint64_t runs = 0;
    std::uint64_t chunks_done = 0;
    bool finished = false;
    bool failed = false;
    std::uint64_t items_done = 0;  ///< of the next chunk

    Path path_in(const Path& folder) const;
    void save(const Path& path) const;
    static Progress load(const Path& path);
};

}  // namespace fuzz2048
