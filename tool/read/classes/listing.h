/// Lists what lies in the folders of a class, without what only a tool left there.
#pragma once

#include <string>
#include <vector>

#include "tool/os/files.h"

namespace fuzz2048 {

/// A file or folder of a class.
struct ClassItem {
    Path name;      ///< what the user sees, which may lead through archives
    Path file;      ///< where it can be read
    int depth = 0;  ///< how many archives it lies in

    ClassItem operator/(const Path& part) const { return {name / part, file / part, depth}; }
};

/// The folders, and then the files, that lie directly in `folder` and may be somebody's work.
std::vector<ClassItem> items_in(const ClassItem& folder);
/// The files among those at any depth. A file gives itself.
std::vector<ClassItem> files_under(const ClassItem& item);
/// The sources that lie directly in a folder such as `build`, where some students keep their work.
std::vector<ClassItem> sources_in_builds(const ClassItem& folder);

bool is_source_file(const Path& path);
/// Whether a source lies directly in `folder`.
bool has_source_file(const Path& folder);
/// Empty if the file cannot be read, or is too large to be anybody's code.
std::string text_if_readable(const Path& file);

}  // namespace fuzz2048
