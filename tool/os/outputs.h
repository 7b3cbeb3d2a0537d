/// Guards the files that a user names as outputs, so that none of the user's own is written over.
#pragma once

#include <functional>

#include "tool/os/files.h"

namespace fuzz2048 {

/// /dev/stdout, a pipe or the like: it can only be added to, whatever it leads to.
bool is_stream(const Path& path);

/// Whether there is nothing at `path`, or an empty file, or one whose start `is_ours` accepts.
bool is_replaceable(const Path& path, const std::function<bool(std::string_view)>& is_ours);

/// Makes the file if need be, and keeps what it holds.
void append_to_file(const Path& path, std::string_view bytes);

/// For files whose content does not show who wrote them. The seal is an extended attribute with a
/// digest of the content, so it breaks when the file is edited. Some file systems keep none.
/// `origin` is kept beside it, and tells what the file was made from.
void write_sealed(const Path& path, std::string_view bytes, std::string_view origin = "");
bool is_sealed(const Path& path);
/// Whether it has a seal, whole or broken, or lies where none can be kept.
bool may_have_been_sealed(const Path& path);
bool can_be_sealed(const Path& path);
/// Empty if none was kept.
std::string origin_of(const Path& path);

}  // namespace fuzz2048
