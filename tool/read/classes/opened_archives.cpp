#include "tool/read/classes/opened_archives.h"

#include <algorithm>

#include "tool/read/classes/class_files.h"

namespace fuzz2048 {

OpenedArchive OpenedArchives::open(const ClassItem& archive_file, ArchiveLimits& limits) {
    if (!unpacked_.contains(archive_file.file)) {
        if (!scratch_) scratch_.emplace();
        const Path folder = scratch_->path() / std::to_string(unpacked_.size());
        limits.nesting = ArchiveLimits().nesting - archive_file.depth;
        limits.total_bytes = std::min(limits.total_bytes, bytes_left_);
        Unpacked result = unpack(archive_file.file, folder, limits, bytes_worth_unpacking);
        bytes_left_ -= limits.total_bytes - result.rest.total_bytes;
        left_out_.merge(result.left_out);
        unpacked_[archive_file.file] = {folder, result};
    }
    // It counts against the limits again, since it may first have been opened only for a look.
    const auto& [folder, result] = unpacked_.at(archive_file.file);
    limits.entries = std::min(limits.entries, result.rest.entries);
    limits.total_bytes = std::min(limits.total_bytes, result.rest.total_bytes);
    return {{archive_file.name, folder, archive_file.depth + 1}, result.fault};
}

}  // namespace fuzz2048
