#include "tool/os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <random>

namespace fuzz2048 {
namespace {

using std::filesystem::file_type;

file_type file_type_at(const Path& path) {
    std::error_code ignored;
    return status(path, ignored).type();
}

std::vector<Path> visible_entries_in(const Path& folder, file_type type) {
    std::vector<Path> paths;
    for (const Path& path : entries_in(folder)) {
        const bool is_hidden = path.filename().string().starts_with('.');
        if (!is_hidden && file_type_at(path) == type) paths.push_back(path);
    }
    std::ranges::sort(paths);
    return paths;
}

Error cannot_read(const Path& path) {
    return Error("cannot read {}: {}", input_name(path), std::strerror(errno));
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

std::string input_name(const Path& path) {
    return path == "-" ? "standard input" : path.string();
}

Descriptor open_input(const Path& path) {
    Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.number() < 0) throw cannot_read(path);
    return file;
}

bool read_block(const Descriptor& file, const Path& path, std::string& bytes) {
    std::array<char, 1 << 16> block;
    const ssize_t count = read(file.number(), block.data(), block.size());
    if (count < 0) throw cannot_read(path);
    bytes.append(block.data(), count);
    return count > 0;
}

std::string read_file(const Path& path) {
    const Descriptor file = open_input(path);
    struct stat status {};
    if (fstat(file.number(), &status) != 0) throw cannot_read(path);
    std::string bytes;
    bytes.reserve(std::min<std::size_t>(status.st_size, kMaxFileBytes));
    for (std::size_t size = status.st_size; size <= kMaxFileBytes; size = bytes.size()) {
        if (!read_block(file, path, bytes)) return bytes;
    }
    throw Error("{} is over the limit of {} MiB", input_name(path), kMaxFileBytes >> 20);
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

MachineError cannot_write(const Path& path) {
    return MachineError("cannot write {}: {}", path.string(), std::strerror(errno));
}

void write_file(const Path& path, std::string_view bytes) {
    std::error_code ignored;
    // A device or a link must stay what it is.
    if (is_other(std::filesystem::status(path, ignored)) || is_symlink(path, ignored)) {
        if (!write_to(path, O_CREAT | O_TRUNC, bytes)) throw cannot_write(path);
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
    throw cannot_write(path);
}

void append_to_file(const Path& path, std::string_view bytes) {
    if (path.has_parent_path()) make_folder(path.parent_path());
    if (!write_to(path, O_CREAT | O_APPEND, bytes)) throw cannot_write(path);
}

void make_executable(const Path& file) {
    std::error_code missing;
    permissions(file, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add,
                missing);
}

bool is_present(const Path& path) {
    std::error_code ignored;
    return exists(path, ignored);
}

bool is_file(const Path& path) {
    return file_type_at(path) == file_type::regular;
}

bool is_folder(const Path& path) {
    return file_type_at(path) == file_type::directory;
}

void make_folder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        throw MachineError("cannot make the folder {}: {}", folder.string(), error.message());
}

std::filesystem::directory_iterator entries_in(const Path& folder) {
    std::error_code ignored;
    return {folder, ignored};
}

std::vector<Path> files_in(const Path& folder) {
    return visible_entries_in(folder, file_type::regular);
}

std::vector<Path> folders_in(const Path& folder) {
    return visible_entries_in(folder, file_type::directory);
}

}  // namespace fuzz2048
