#include "tool/read/records/lines.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "board/helpers/error.h"
#include "tool/languages/encoding.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20;

/// Returns how much of `text` it has used, or nothing once `visit` has had enough. Unless the text
/// `is_whole`, a last "\r" waits for the "\n" that may follow it.
std::optional<std::size_t> visit_lines(std::string_view text, bool is_whole,
                                       const std::function<bool(std::string_view)>& visit) {
    std::size_t used = 0;
    while (used < text.size()) {
        const std::size_t end = std::min(text.find_first_of("\r\n", used), text.size());
        if (!is_whole && (end == text.size() || text.substr(end) == "\r")) break;
        if (!visit(text.substr(used, end - used))) return std::nullopt;
        used = std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    return used;
}

}  // namespace

void for_each_line(const Path& path, const std::function<bool(std::string_view)>& visit) {
    const std::string name = path == "-" ? "standard input" : path.string();
    const Descriptor file(path == "-" ? dup(STDIN_FILENO)
                                      : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes;
    const char* encoding = nullptr;
    std::array<char, 1 << 16> block;
    for (ssize_t count = 1; count > 0;) {
        count = file.number() < 0 ? -1 : read(file.number(), block.data(), block.size());
        if (count < 0) throw Error("cannot read {}: {}", name, std::strerror(errno));
        bytes.append(block.data(), count);
        const bool is_first = encoding == nullptr;
        if (is_first) encoding = encoding_of(bytes);
        const bool is_held = encoding != std::string_view("UTF-8");
        if (is_held && bytes.size() > kMaxFileBytes)
            throw Error("{} is not UTF-8, and over the limit of {} MiB", name, kMaxFileBytes >> 20);
        if (is_held && count > 0) continue;
        if (is_held || is_first) bytes = to_utf8(std::move(bytes), encoding);
        const std::optional<std::size_t> used = visit_lines(bytes, count == 0, visit);
        if (!used) return;
        bytes.erase(0, *used);
        if (bytes.size() > kLongestLine) throw Error("{} has a line of over 1 MiB", name);
    }
}

}  // namespace fuzz2048
