#include "tool/os/scratch.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstring>

#include "board/helpers/error.h"
#include "tool/os/machine.h"

namespace fuzz2048 {
namespace {

std::string scratch_prefix() {
    return fmt::format("fuzz2048-scratch-{}-", getuid());
}

void remove_tree(const Path& path) {
    std::error_code error;
    std::filesystem::remove_all(path, error);
    if (!error || !is_directory(symlink_status(path, error))) return;
    // A program may have made a folder that not even its owner can list.
    permissions(path, std::filesystem::perms::owner_all, error);
    for (const auto& entry : entries_in(path)) remove_tree(entry);
    remove(path, error);
}

void remove_abandoned(const Path& parent) {
    std::error_code ignored;
    const std::string own = scratch_prefix();
    for (const Path& path : entries_in(parent)) {
        if (!path.filename().string().starts_with(own) || is_symlink(path, ignored)) continue;
        if (const auto lock = FileLock::take(path, FileLock::Mode::Exclusive)) remove_tree(path);
    }
}

}  // namespace

std::optional<FileLock> FileLock::take(const Path& path, Mode mode) {
    // Network file systems lock only files that are open for writing.
    Descriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC));
    if (file.number() < 0) file = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (flock(file.number(), mode == Mode::Shared ? LOCK_SH : LOCK_EX | LOCK_NB) != 0) {
        return std::nullopt;
    }
    return FileLock(std::move(file));
}

std::optional<FileLock> FileLock::on_file(const Path& path, Mode mode) {
    make_folder(path.parent_path());
    const Descriptor made(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (made.number() < 0) throw cannot_write(path);
    return take(path, mode);
}

Scratch::Scratch(const Path& parent) {
    remove_abandoned(parent);
    // Until the new folder is locked, another run may remove it as abandoned.
    do {
        std::string name = std::filesystem::absolute(parent) / (scratch_prefix() + "XXXXXX");
        if (mkdtemp(name.data()) == nullptr) {
            throw MachineError("cannot make a temporary folder in {}: {}", parent.string(),
                               std::strerror(errno));
        }
        path_ = name;
        lock_ = FileLock::take(path_, FileLock::Mode::Shared);
    } while (!exists(path_));
}

Scratch::~Scratch() {
    remove_tree(path_);
}

void Scratch::empty() const {
    for (const Path& path : entries_in(path_)) remove_tree(path);
}

Path Scratch::temporary_folder() {
    const std::string_view chosen = setting({"TMPDIR"});
    return chosen.empty() ? "/tmp" : chosen;
}

}  // namespace fuzz2048
