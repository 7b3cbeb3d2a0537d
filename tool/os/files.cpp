#include "tool/os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <random>

#include "board/helpers/error.h"

namespace fuzz2048 {
namespace {

std::vector<Path> entries_in(const Path& folder, std::filesystem::file_type type) {
    std::vector<Path> paths;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (!hidden && entry.status(ignored).type() == type) paths.push_back(entry.path());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

bool write_to(const Path& path, int flags, std::string_view bytes) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666));
    return file.number() >= 0 && write_all(file.number(), bytes);
}

}  // namespace

Descriptor::~Descriptor() {
    const int cause = errno;
    if (number_ >= 0) close(number_);
    errno = cause;
}

std::string read_file(const Path& path) {
    const std::string name = path == "-" ? "standard input" : path.string();
    const Descriptor file(path == "-" ? dup(STDIN_FILENO)
                                      : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (file.number() < 0 || fstat(file.number(), &status) != 0) {
        throw Error("cannot read {}: {}", name, std::strerror(errno));
    }
    std::size_t size = status.st_size;
    std::string bytes;
    bytes.reserve(std::min(size, kMaxFileBytes));
    std::array<char, 1 << 16> block;
    while (size <= kMaxFileBytes) {
        const ssize_t count = read(file.number(), block.data(), block.size());
        if (count == 0) return bytes;
        if (count < 0) throw Error("cannot read {}: {}", name, std::strerror(errno));
        size = bytes.append(block.data(), count).size();
    }
    throw Error("{} is over the limit of {} MiB", name, kMaxFileBytes >> 20);
}

bool lies_in(const Path& path, const Path& place) {
    std::error_code ignored;
    const Path way = relative(path, place, ignored);
    return !way.empty() && *way.begin() != "..";
}

std::string stamp_of(const Path& file) {
    struct stat status {};
    stat(file.c_str(), &status);
    return fmt::format("{} {} {}.{}\n", file.string(), status.st_size, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

void write_file(const Path& path, std::string_view bytes) {
    const auto failure = [&] {
        return MachineError("cannot write {}: {}", path.string(), std::strerror(errno));
    };
    std::error_code ignored;
    // A device or a link must stay what it is.
    if (is_other(std::filesystem::status(path, ignored)) || is_symlink(path, ignored)) {
        if (!write_to(path, O_CREAT | O_TRUNC, bytes)) throw failure();
        return;
    }
    if (path.has_parent_path()) make_folder(path.parent_path());
    const Path partial =
        path.parent_path() / fmt::format(".partial-{}-{:x}", getpid(), std::random_device{}());
    if (write_to(partial, O_CREAT | O_EXCL, bytes) && rename(partial.c_str(), path.c_str()) == 0) {
        return;
    }
    const int cause = errno;
    unlink(partial.c_str());
    errno = cause;
    throw failure();
}

void make_executable(const Path& file) {
    std::error_code missing;
    permissions(file, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add,
                missing);
}

bool is_folder(const Path& path) {
    std::error_code ignored;
    return is_directory(path, ignored);
}

void make_folder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        throw MachineError("cannot make the folder {}: {}", folder.string(), error.message());
}

std::vector<Path> files_in(const Path& folder) {
    return entries_in(folder, std::filesystem::file_type::regular);
}

std::vector<Path> folders_in(const Path& folder) {
    return entries_in(folder, std::filesystem::file_type::directory);
}

}  // namespace fuzz2048
