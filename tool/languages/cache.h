/// Builds are kept by content in the user's cache folder, so that a second check starts at once.
#pragma once

#include <functional>
#include <memory>

#include "tool/os/scratch.h"

namespace fuzz2048 {

/// Past this, the builds that were used longest ago are deleted.
constexpr std::uintmax_t kMaxCacheBytes = std::uintmax_t{512} << 20;

/// A build may list here, among any other words, the absolute paths of the files that it read.
constexpr const char* kInputsFile = ".inputs";

/// The folder of one build. Nothing deletes it while this lives.
class BuildFolder {
  public:
    /// Finds the build that was made from `recipe`, if it is whole and its inputs are unchanged, or
    /// else has `fill` make it. Without a recipe or a cache, the folder is temporary.
    BuildFolder(const std::string& recipe, const std::function<void(const Path&)>& fill);
    /// Makes an empty temporary folder, which never enters the cache.
    BuildFolder() { path_ = scratch_.emplace().path(); }

    const Path& path() const { return path_; }

  private:
    Path path_;
    std::optional<FileLock> in_use_;
    std::optional<Scratch> scratch_;
};

/// Deletes builds that are not in use, oldest first, until `cache` holds at most `bytes`.
void trim_cache(const Path& cache, std::uintmax_t bytes);

}  // namespace fuzz2048
