#include "tool/os/outputs.h"

#include <fcntl.h>
#include <sys/xattr.h>

#include <climits>
#include <cstring>
#include <fstream>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

constexpr const char* kSeal = "user.fuzz2048";
constexpr const char* kOrigin = "user.fuzz2048.origin";

std::string attribute_of(const Path& path, const char* name) {
    std::string value(PATH_MAX, '\0');
    value.resize(std::max<ssize_t>(getxattr(path.c_str(), name, value.data(), value.size()), 0));
    return value;
}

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
        throw MachineError("cannot write {}: {}", path.string(), std::strerror(errno));
}

void write_sealed(const Path& path, std::string_view bytes, std::string_view origin) {
    write_file(path, bytes);
    const std::string digest = digest_of(bytes);
    setxattr(path.c_str(), kSeal, digest.data(), digest.size(), 0);
    if (!origin.empty()) setxattr(path.c_str(), kOrigin, origin.data(), origin.size(), 0);
}

bool is_sealed(const Path& path) {
    const std::string digest = attribute_of(path, kSeal);
    return !digest.empty() && digest == digest_of(read_file(path));
}

bool may_have_been_sealed(const Path& path) {
    return !attribute_of(path, kSeal).empty() || !can_be_sealed(path);
}

std::string origin_of(const Path& path) {
    return attribute_of(path, kOrigin);
}

bool can_be_sealed(const Path& path) {
    return getxattr(path.c_str(), kSeal, nullptr, 0) >= 0 || errno != ENOTSUP;
}

}  // namespace fuzz2048
