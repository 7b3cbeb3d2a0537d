#include "tool/os/outputs.h"

#include <fcntl.h>
#include <sys/xattr.h>

#include <cstring>
#include <fstream>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

constexpr const char* kSeal = "user.fuzz2048";

}  // namespace

bool is_stream(const Path& path) {
    std::error_code ignored;
    const std::string name = path.lexically_normal();
    return is_other(status(path, ignored)) || name.starts_with("/dev/std") ||
           name.starts_with("/dev/fd/") || name.starts_with("/proc/self/fd/");
}

bool is_replaceable(const Path& path, const std::function<bool(std::string_view)>& is_ours) {
    std::error_code ignored;
    if (!is_regular_file(path, ignored) || file_size(path, ignored) == 0) return true;
    std::string head(4096, '\0');
    std::ifstream file(path, std::ios::binary);
    head.resize(file.read(head.data(), std::ssize(head)).gcount());
    return is_ours(head);
}

void append_to_file(const Path& path, std::string_view bytes) {
    if (path.has_parent_path()) make_folder(path.parent_path());
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (file.number() < 0 || !write_all(file.number(), bytes))
        throw Error("cannot write {}: {}", path.string(), std::strerror(errno));
}

void write_sealed(const Path& path, std::string_view bytes) {
    write_file(path, bytes);
    const std::string digest = digest_of(bytes);
    setxattr(path.c_str(), kSeal, digest.data(), digest.size(), 0);
}

bool is_sealed(const Path& path) {
    std::string digest(digest_of("").size(), '\0');
    return getxattr(path.c_str(), kSeal, digest.data(), digest.size()) > 0 &&
           digest == digest_of(read_file(path));
}

bool can_be_sealed(const Path& path) {
    return getxattr(path.c_str(), kSeal, nullptr, 0) >= 0 || errno != ENOTSUP;
}

}  // namespace fuzz2048
