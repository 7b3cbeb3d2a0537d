#include "board/helpers/error.h"
#include "tool/languages/encoding.h"
#include "tool/read/boards/spelling.h"
#include "tool/read/records/game_log.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20;

/// A last "\r" ends no line yet, since a "\n" may follow it.
std::size_t length_of_ended_lines(std::string_view text) {
    if (text.ends_with('\r')) text.remove_suffix(1);
    return text.find_last_of("\r\n") + 1;
}

}  // namespace

void for_each_line(const Path& path, const std::function<bool(std::string_view)>& visit) {
    const Descriptor file = open_input(path);
    const std::string name = input_name(path);
    std::string bytes;
    const char* encoding = nullptr;
    for (bool has_more = true; has_more;) {
        has_more = read_block(file, path, bytes);
        const bool is_first = encoding == nullptr;
        if (is_first) encoding = encoding_of(bytes);
        const bool is_held = encoding != std::string_view("UTF-8");
        if (is_held && bytes.size() > kMaxFileBytes)
            throw Error("{} is not UTF-8, and over the limit of {} MiB", name, kMaxFileBytes >> 20);
        if (is_held && has_more) continue;
        if (is_held || is_first) bytes = to_utf8(std::move(bytes), encoding);
        const std::size_t used = has_more ? length_of_ended_lines(bytes) : bytes.size();
        for (pasted::Lines lines(std::string_view(bytes).substr(0, used)); !lines.at_end();) {
            if (!visit(lines.take())) return;
        }
        bytes.erase(0, used);
        if (bytes.size() > kLongestLine) throw Error("{} has a line of over 1 MiB", name);
    }
}

}  // namespace fuzz2048
