/// Makes the archives that the tests unpack.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <string>
#include <vector>

#include "tool/os/files.h"

namespace fuzz2048 {

/// A name that ends in a slash is a folder's.
struct Packed {
    std::string name;
    std::string bytes = {};
    std::string links_to = {};
};

/// `name` chooses the format by its extension; `options` are libarchive's.
inline std::string packed(const std::vector<Packed>& entries, const Path& name = "a.zip",
                          const char* options = "") {
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, name.c_str());
    archive_write_set_options(writer, options);
    archive_write_set_passphrase(writer, "secret");
    archive_write_set_bytes_in_last_block(writer, 1);
    std::string bytes(1 << 20, '\0');
    std::size_t size = 0;
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
    for (const Packed& item : entries) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, item.name.c_str());
        archive_entry_set_filetype(entry, item.name.ends_with('/') ? AE_IFDIR
                                          : item.links_to.empty()  ? AE_IFREG
                                                                   : AE_IFLNK);
        if (!item.links_to.empty()) archive_entry_set_symlink(entry, item.links_to.c_str());
        archive_entry_set_size(entry, std::ssize(item.bytes));
        archive_write_header(writer, entry);
        archive_write_data(writer, item.bytes.data(), item.bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.substr(0, size);
}

}  // namespace fuzz2048
