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

/// Why a file, an archive or a student gives no program. Of several, a student is told the last.
/// Each comment says what the `detail` beside it holds.
enum class Obstacle : std::uint8_t {
    None,
    Empty,         ///< nothing
    NoCode,        ///< the names of the files that were there
    Unreadable,    ///< the system's cause
    BadArchive,    ///< libarchive's cause
    Encrypted,     ///< nothing
    Link,          ///< nothing: there is a link in place of the file
    TooLarge,      ///< the limit, such as "16 MiB"
    TooManyFiles,  ///< the limit, such as "50,000"
    TooDeep,       ///< the limit on archives within one another
};

struct ArchiveFault {
    Obstacle cause;
    std::string detail = {};
};

struct Unpacked {
    std::optional<ArchiveFault> fault;      ///< why it is not whole; the rest is in the folder
    std::map<Path, ArchiveFault> left_out;  ///< by full path: files that were made, but empty
    ArchiveLimits rest;                     ///< the entries and bytes that are left
};

/// Gives the most bytes to unpack of an entry, or nothing if not even its name is wanted.
using EntryFilter = std::function<std::optional<std::uint64_t>(const Path& entry)>;

/// Only the name counts, since a .docx or a .jar is a zip too.
bool is_archive(const Path& name);

/// `folder` must hold nothing yet. Throws an Error only if it cannot be written.
Unpacked unpack(const Path& archive_file, const Path& folder, const ArchiveLimits& limits = {},
                const EntryFilter& filter = {});

/// Makes an entry's name relative, composed, free of `..` and short enough. It may end up empty.
Path safe_entry_name(std::string_view name);

/// "main.cpp" for 1, then "main~2.cpp".
Path numbered_name(const Path& name, std::size_t number);

}  // namespace fuzz2048
