/// Unpacks somebody else's zip, tar or 7z archive. Only plain files and folders are made, all of
/// them inside the folder that is given, and none replaces another.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "tool/os/files.h"

namespace fuzz2048 {

struct ArchiveLimits {
    std::uint64_t entries = 50'000;                        ///< files and folders made
    std::uint64_t entry_bytes = std::uint64_t{512} << 20;  ///< of one file
    std::uint64_t total_bytes = std::uint64_t{2} << 30;    ///< of all files made
    int nesting = 4;  ///< archives within one another, this one included
};

struct ArchiveFault {
    enum class Cause : std::uint8_t { Damaged, Encrypted, Link, TooLarge, TooMany, TooDeep };

    Cause cause;
    std::string detail = {};  ///< libarchive's words, or the limit that was passed
};

struct Unpacked {
    std::optional<ArchiveFault> fault;      ///< why it is not whole; the rest is in the folder
    std::map<Path, ArchiveFault> left_out;  ///< by full path: files that were made, but empty
    ArchiveLimits rest;                     ///< what is left for the archives within
};

/// The most bytes that an entry is worth; nothing if not even its name is wanted.
using EntryFilter = std::function<std::optional<std::uint64_t>(const Path& entry)>;

/// By its name alone: a .docx or .jar is a zip too, and is not meant.
bool is_archive(const Path& name);

/// `folder` must hold nothing yet. Throws an Error only if it cannot be written.
Unpacked unpack(const Path& archive_file, const Path& folder, const ArchiveLimits& limits = {},
                const EntryFilter& filter = {});

}  // namespace fuzz2048
