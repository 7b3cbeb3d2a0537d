/// Temporary folders, and the locks by which a later run tells an abandoned one from one in use.
#pragma once

#include <optional>

#include "tool/os/files.h"

namespace fuzz2048 {

/// The kernel releases the lock when its holder dies.
class FileLock {
  public:
    enum class Mode : std::uint8_t { Shared, Exclusive };

    /// Waits for a shared lock; gives nothing if an exclusive one is not free now.
    static std::optional<FileLock> take(const Path& path, Mode mode);

    /// The same, on a file that is made if need be. Throws an Error if it cannot be.
    static std::optional<FileLock> on_file(const Path& path, Mode mode);

  private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

class Scratch {
  public:
    /// Also removes the folders that killed runs left in `parent`.
    explicit Scratch(const Path& parent = temporary_folder());
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    void empty() const;

    static Path temporary_folder();

  private:
    Path path_;
    std::optional<FileLock> lock_;
};

}  // namespace fuzz2048
