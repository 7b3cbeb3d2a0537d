/// Guards the files that a user names as outputs: none of the user's own is written over, and this
/// machine's paths stay out of what other people get to read.
#pragma once

#include <functional>

#include "tool/os/files.h"

namespace fuzz2048 {

/// Whether `path` is /dev/stdout, a pipe or the like, which may only be added to.
bool is_stream(const Path& path);

/// Whether there is nothing at `path`, or an empty file, or one whose start `is_ours` accepts.
bool is_replaceable(const Path& path, const std::function<bool(std::string_view)>& is_ours);

/// A seal marks a file as ours where its content cannot. It is an extended attribute with a digest
/// of the content, so an edit breaks it, and some file systems keep none.
/// `origin` is stored with the seal, and tells what the file was made from.
void write_sealed(const Path& path, std::string_view bytes, std::string_view origin = "");
bool is_sealed(const Path& path);
/// Whether it has a seal, whole or broken, or lies where none can be kept.
bool may_have_been_sealed(const Path& path);
bool can_be_sealed(const Path& path);
/// Empty if none was stored.
std::string origin_of(const Path& path);

/// Cuts each absolute path in `text` down to its last part. A path that the reader's own `source`
/// holds is no secret, and stays as it is.
std::string without_paths(std::string text, std::string_view source);

}  // namespace fuzz2048
