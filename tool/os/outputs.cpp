#include "tool/os/outputs.h"

#include <sys/xattr.h>

#include <algorithm>
#include <cctype>
#include <climits>
#include <fstream>

#include "board/helpers/strings.h"
#include "tool/os/installation.h"
#include "tool/os/machine.h"
#include "tool/os/scratch.h"

namespace fuzz2048 {
namespace {

constexpr const char* kSeal = "user.fuzz2048";
constexpr const char* kOrigin = "user.fuzz2048.origin";

std::string attribute_of(const Path& path, const char* name) {
    std::string value(PATH_MAX, '\0');
    value.resize(std::max<ssize_t>(getxattr(path.c_str(), name, value.data(), value.size()), 0));
    return value;
}

/// The folders with which an absolute path can start. The first three may have spaces in them.
Words roots_of_paths() {
    Words roots{Scratch::temporary_folder(), installation_folder(), std::string(setting({"HOME"}))};
    for (const Path& folder : folders_in("/")) {
        if (folder != "/dev") roots.push_back(folder);
    }
    std::erase_if(roots, [](const std::string& root) { return root.size() < 2; });
    return roots;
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
    if (!is_file(path) || file_size(path, ignored) == 0) return true;
    std::string head(4096, '\0');
    std::ifstream file(path, std::ios::binary);
    head.resize(file.read(head.data(), std::ssize(head)).gcount());
    return is_ours(head);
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

std::string without_paths(std::string text, std::string_view source) {
    static const Words roots = roots_of_paths();
    for (const std::string& root : roots) {
        const std::string start = root + '/';
        for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
            const std::size_t end = text.find_first_of(" \t\n\"'<>&:,()", at + root.size());
            const bool is_in_word =
                at > 0 && std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0;
            if (is_in_word || contains(source, std::string_view(text).substr(at, end - at))) {
                ++at;
            } else {
                text.erase(at, text.rfind('/', end) + 1 - at);
            }
        }
    }
    return text;
}

}  // namespace fuzz2048
