#include "tool/languages/tokens.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

/// The arguments of the call whose "(" is first in `tokens`.
std::vector<Tokens> arguments_of(Tokens tokens) {
    std::vector<Tokens> arguments;
    int depth = 0;
    for (std::size_t at = 0, first = 1; at < tokens.size(); ++at) {
        if (contains("([{", tokens[at])) ++depth;
        if (contains(")]}", tokens[at])) --depth;
        if (depth == 0 || (depth == 1 && tokens[at] == ",")) {
            if (at > first) arguments.push_back(tokens.subspan(first, at - first));
            first = at + 1;
        }
        if (depth == 0) break;
    }
    return arguments;
}

/// If `tokens[at]` is the "(" of a call that opens a file, which argument is the path.
std::optional<std::size_t> path_argument(Tokens tokens, std::size_t at) {
    constexpr std::string_view kOpeners =
        "freopen fopen open Open FileInputStream FileReader File readFileSync createReadStream "
        "read_to_string ifstream";
    if (tokens[at] != "(" || at == 0) return std::nullopt;
    if (tokens[at - 1] == "freopen_s" || tokens[at - 1] == "fopen_s") return 1;
    const bool opens = is_listed(tokens[at - 1], kOpeners) ||
                       (at >= 2 && (tokens[at - 2] == "ifstream" || tokens[at - 2] == "fstream"));
    return opens ? std::optional<std::size_t>(0) : std::nullopt;
}

bool opens_to_write(const std::vector<Tokens>& arguments, std::size_t path) {
    if (arguments.size() <= path + 1) return false;
    const std::string_view mode = arguments[path + 1].back();
    return mode.size() >= 3 && mode.size() <= 5 && !is_name_character(mode[0]) &&
           (mode[1] == 'w' || mode[1] == 'a');
}

}  // namespace

std::string with_files_redirected(std::string source, bool hash_comments) {
    const auto tokens = tokens_of(source, hash_comments);
    std::string result;
    const char* copied = source.data();
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const auto path = path_argument(tokens, at);
        if (!path || tokens[at].data() < copied) continue;
        const auto arguments = arguments_of(Tokens(tokens).subspan(at));
        if (arguments.size() <= *path) continue;
        const Tokens name = arguments[*path];
        const bool writes = opens_to_write(arguments, *path);
        const bool is_stdout =
            arguments.back().back() == "stdout" || (at >= 3 && tokens[at - 3] == "stdout");
        if ((writes && !is_stdout) || name.front() == "0" || name.front() == "FileDescriptor") {
            continue;
        }
        const char* end = name.back().data() + name.back().size();
        // A program may also delete the file, and root could delete /dev/stdin.
        result.append(copied, name.front().data())
            .append(writes ? "\"/dev/fd/1\"" : "\"/dev/fd/0\"");
        result.append(std::count(name.front().data(), end, '\n'), '\n');
        copied = end;
    }
    return result.append(copied, source.size() - (copied - source.data()));
}

}  // namespace fuzz2048
