/// The files that `repro` takes: findings, board files and libFuzzer inputs.
#pragma once

#include "harness/hunt/finding.h"
#include "tool/os/files.h"

namespace fuzz2048 {

/// A board file, unless it has a finding or an artifact.
struct ReplayFile {
    Path path;
    std::optional<Finding> finding = std::nullopt;
    std::optional<std::string> artifact = std::nullopt;  ///< the bytes, where libFuzzer wrote it
    std::string corpus = {};  ///< the name of the fuzz target in whose folder an artifact lies
};

/// Whether the file is a finding from an engine's whole games, or about its spawns.
inline bool depends_on_dice(const ReplayFile& file) {
    return file.finding && file.finding->moment && file.finding->subject.origin != Origin::Record;
}

/// Whether libFuzzer or a campaign named the file as one that failed.
bool is_named_as_failure(const Path& path);

/// A file, or those in a folder and in its corpora. An output folder gives its findings and its
/// corpora, and those of its shards.
std::vector<ReplayFile> replay_files_at(const Path& path);

/// The other findings of the same report, as far as they still lie beside this one.
std::vector<ReplayFile> reported_with(const ReplayFile& file);

/// Appends the files' boards with their right answers to a board file, except those that it has.
/// Returns how many. Throws an Error if `file` holds anything but boards.
std::size_t save_regressions(const std::vector<ReplayFile>& files, const Path& file);

}  // namespace fuzz2048
