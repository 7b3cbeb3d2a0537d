#include "tool/languages/java/classes.h"

#include <algorithm>

namespace fuzz2048 {
namespace {

/// A class's own folder, and those that it imports from.
std::vector<Path> packages_seen(Tokens tokens, const Path& root, const Path& here) {
    std::vector<Path> packages{here};
    for (auto at = tokens.begin(); at != tokens.end(); ++at) {
        if (*at != "import") continue;
        Path package;
        for (; at + 1 != tokens.end() && *at != ";"; ++at) {
            if (is_name_character(at->front()) && is_folder(root / package / *at)) package /= *at;
        }
        if (!contains(packages, package)) packages.push_back(package);
    }
    return packages;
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
        if (token == "{") ++depth;
        if (token == "}") --depth;
        if (depth == 0 && (token == ";" || token == "}")) declaration = at;
        if (token == "package") {
            for (std::size_t part = at + 1; part < tokens.size() && tokens[part] != ";"; ++part)
                classes.package += tokens[part];
        }
        if (depth == 0 && (token == "class" || token == "enum" || token == "interface")) {
            current = tokens[at + 1];
            if (std::count(&tokens[declaration], &tokens[at], "public") > 0)
                classes.public_class = current;
        }
        if (token == "void" && tokens[at + 1] == "main" && depth == 1 &&
            (!found_main || current == "Main")) {
            classes.main_class = current;
            found_main = true;
        }
    }
    return classes;
}

void follow_classes(CompanionSearch& search, Tokens tokens, const Path& here) {
    std::vector<std::string_view> names(tokens.begin(), tokens.end());
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (is_listed(tokens[at], "class interface enum record")) std::erase(names, tokens[at + 1]);
    }
    for (const Path& package : packages_seen(tokens, search.folder, here)) {
        for (std::string_view name : names) {
            if (is_name_character(name.front()))
                search.add_unless_main(package / (std::string(name) + ".java"));
        }
    }
}

}  // namespace fuzz2048
