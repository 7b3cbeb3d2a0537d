#include "tool/languages/source.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "board/text.h"
#include "tool/languages/tokens.h"

namespace fuzz2048 {
namespace {

constexpr auto kNowhere = std::string_view::npos;

/// The arguments of the call whose "(" is first in `tokens`.
std::vector<Tokens> arguments_of(Tokens tokens) {
    std::vector<Tokens> arguments;
    int depth = 0;
    for (std::size_t at = 0, first = 1; at < tokens.size(); ++at) {
        depth += contains("([{", tokens[at]) ? 1 : contains(")]}", tokens[at]) ? -1 : 0;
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
    constexpr std::array<std::string_view, 11> kOpeners{
        "freopen",          "fopen",          "open",    "Open",
        "FileInputStream",  "FileReader",     "File",    "readFileSync",
        "createReadStream", "read_to_string", "ifstream"};
    if (tokens[at] != "(" || at == 0) return std::nullopt;
    if (tokens[at - 1] == "freopen_s" || tokens[at - 1] == "fopen_s") return 1;
    const bool opens = std::count(kOpeners.begin(), kOpeners.end(), tokens[at - 1]) > 0 ||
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

JavaClasses java_classes_in(const std::string& source) {
    const auto tokens = tokens_of(source, false);
    JavaClasses classes;
    std::string current;
    bool found_main = false;
    int depth = 0;
    for (std::size_t at = 0, declaration = 0; at + 2 < tokens.size(); ++at) {
        const std::string_view token = tokens[at];
        depth += token == "{" ? 1 : token == "}" ? -1 : 0;
        if (depth == 0 && (token == ";" || token == "}")) declaration = at;
        for (std::size_t part = at + 1;
             token == "package" && part < tokens.size() && tokens[part] != ";"; ++part) {
            classes.package += tokens[part];
        }
        if (depth == 0 && (token == "class" || token == "enum" || token == "interface")) {
            current = tokens[at + 1];
            if (std::count(&tokens[declaration], &tokens[at], "public") > 0) {
                classes.public_class = current;
            }
        }
        if (token == "void" && tokens[at + 1] == "main" && depth == 1 &&
            (!found_main || current == "Main")) {
            classes.main_class = current;
            found_main = true;
        }
    }
    return classes;
}

bool may_open_files(const std::string& source) {
    const auto tokens = tokens_of(source, false);
    return std::any_of(tokens.begin(), tokens.end(), [](std::string_view token) {
        return contains(token, "open") || contains(token, "fstream") || token == "creat";
    });
}

std::vector<std::string> data_files_named_in(const std::string& source) {
    std::vector<std::string> names;
    for (std::string_view token : tokens_of(source, false)) {
        const bool is_data_file =
            token.starts_with('"') && (token.ends_with(".txt\"") || token.ends_with(".in\""));
        if (is_data_file && !contains(token, ".."))
            names.emplace_back(token.substr(1, token.size() - 2));
    }
    return names;
}

std::string with_files_redirected(std::string source, bool hash_comments) {
    const auto tokens = tokens_of(source, hash_comments);
    std::string result;
    const char* copied = source.data();
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const auto path = path_argument(tokens, at);
        const auto arguments =
            path ? arguments_of(Tokens(tokens).subspan(at)) : std::vector<Tokens>{};
        if (!path || arguments.size() <= *path || tokens[at].data() < copied) continue;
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

std::string without_coding_line(std::string source) {
    const std::string head = first_lines(source, 2);
    for (std::string_view line : lines_of(head)) {
        const std::size_t at = line.find("coding");
        if (at != kNowhere && trimmed(line).starts_with('#')) {
            source.replace(line.data() - head.data() + at, 6, "      ");
        }
    }
    return source;
}

std::string with_int_main(std::string source) {
    const auto tokens = tokens_of(source, false);
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (tokens[at] != "void" || tokens[at + 1] != "main") continue;
        // Still void, so that a bare `return;` builds; the real main calls it.
        const bool takes_none =
            at + 3 < tokens.size() && (tokens[at + 3] == ")" || tokens[at + 3] == "void");
        source.replace(tokens[at + 1].data() - source.data(), 4, "void_main");
        return source + (takes_none
                             ? "\nint main(void) { void_main(); return 0; }\n"
                             : "\nint main(int n, char** v) { void_main(n, v); return 0; }\n");
    }
    return source;
}

}  // namespace fuzz2048
