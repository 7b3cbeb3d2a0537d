#include "tool/read/classes/companions.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"
#include "tool/languages/tokens.h"
#include "tool/read/encoding.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kMaxCompanionBytes = std::size_t{4} << 20;

/// Empty unless `token` is a string.
std::string_view inside_quotes(std::string_view token) {
    const bool is_string = token.size() > 2 && contains("\"'`", token.substr(0, 1));
    return is_string ? token.substr(1, token.size() - 2) : "";
}

/// Of "a.b as c, d": a/b and d.
std::vector<Path> modules_listed(Tokens tokens) {
    std::vector<Path> modules(1);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == ",") {
            modules.emplace_back();
        } else if (tokens[at] == "as") {
            ++at;
        } else if (is_name_character(tokens[at].front())) {
            modules.back() /= tokens[at];
        }
    }
    return modules;
}

/// The tokens of Python's statement that starts `tokens`; brackets carry it over a line's end.
Tokens statement_at(Tokens tokens) {
    bool in_brackets = false;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const std::string_view last = tokens[at - 1];
        in_brackets = last == "(" || (in_brackets && last != ")");
        const bool starts_line = std::count(last.data(), tokens[at].data(), '\n') > 0;
        if (tokens[at] == ";" || (starts_line && !in_brackets && last != "\\"))
            return tokens.first(at);
    }
    return tokens;
}

class CompanionSearch {
  public:
    explicit CompanionSearch(const Path& source)
        : folder_(absolute(source).parent_path()), found_{source.filename()} {}

    std::vector<Path> run(Syntax syntax) && {
        // The list grows while it is walked.
        for (std::size_t next = 0; next < found_.size(); ++next) follow(Path(found_[next]), syntax);
        found_.erase(found_.begin());
        std::sort(found_.begin(), found_.end());
        return std::move(found_);
    }

  private:
    void follow(const Path& file, Syntax syntax) {
        const std::string text = text_of(file);
        const auto tokens = tokens_of(text, syntax == Syntax::Python);
        if (syntax == Syntax::C || syntax == Syntax::Cpp)
            follow_includes(tokens, file.parent_path());
        if (syntax == Syntax::Python) follow_imports(tokens, file.parent_path());
        if (syntax == Syntax::Java) follow_classes(tokens, file.parent_path());
        if (syntax == Syntax::JavaScript) follow_requires(tokens, file.parent_path());
    }

    bool is_there(const Path& file) const {
        std::error_code ignored;
        return file.is_relative() && !file.empty() && *file.lexically_normal().begin() != ".." &&
               is_regular_file(folder_ / file, ignored) &&
               file_size(folder_ / file, ignored) <= kMaxCompanionBytes;
    }

    std::string text_of(const Path& file) const {
        try {
            return is_there(file) ? to_text(read_file(folder_ / file)) : "";
        } catch (const Error&) {
            return "";  // the build will say why
        }
    }

    bool add(const Path& file) {
        if (!is_there(file) || !lies_in(folder_ / file, folder_)) return false;
        const bool is_new = std::count(found_.begin(), found_.end(), file.lexically_normal()) == 0;
        if (is_new && found_.size() <= kMaxCompanions) found_.push_back(file.lexically_normal());
        return true;
    }

    /// One with a main is a program in its own right, perhaps another student's.
    void add_unless_main(const Path& file) {
        const std::string text = text_of(file);
        if (!text.empty() && !has_phrase(tokens_of(text, false), "main (")) add(file);
    }

    void follow_includes(Tokens tokens, const Path& here) {
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
            if (tokens[at] != "#" || tokens[at + 1] != "include") continue;
            const Path name = inside_quotes(tokens[at + 2]);
            if (add(here / name)) {
                add_implementation(here / name);
            } else if (add(name)) {
                add_implementation(name);
            }
        }
    }

    void add_implementation(Path header) {
        if (language_of(header) != nullptr) return;
        for (std::string_view extension : words_of(".c .cpp .cc .cxx")) {
            header.replace_extension(extension);
            for (const Path& file : {header, header.filename(), "src" / header.filename()}) {
                add_unless_main(file);
            }
        }
    }

    void follow_imports(Tokens tokens, const Path& here) {
        while (!tokens.empty()) {
            const bool imports = tokens.front() == "import" || tokens.front() == "from";
            const Tokens statement = imports ? statement_at(tokens) : tokens.first(1);
            if (imports) follow_import(statement, here);
            tokens = tokens.subspan(statement.size());
        }
    }

    void follow_import(Tokens statement, const Path& here) {
        const auto keyword = std::find(statement.begin(), statement.end(), "import");
        if (keyword == statement.end()) return;  // `yield from`
        Path package;
        if (keyword != statement.begin()) {
            for (std::size_t at = 1; statement[at] == "."; ++at) package /= at == 1 ? here : "..";
            package /= modules_listed({statement.begin() + 1, keyword}).front();
        }
        for (const Path& name : modules_listed({keyword + 1, statement.end()})) {
            add_module((package / name).lexically_normal());
        }
    }

    /// Importing a.b runs a as well.
    void add_module(const Path& module) {
        Path partial;
        for (const Path& part : module) {
            partial /= part;
            if (!add(partial / "__init__.py")) add(partial.string() + ".py");
        }
    }

    void follow_classes(Tokens tokens, const Path& here) {
        std::vector<std::string_view> names(tokens.begin(), tokens.end());
        std::sort(names.begin(), names.end());
        names.erase(std::unique(names.begin(), names.end()), names.end());
        for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
            if (is_listed(tokens[at], "class interface enum record"))
                std::erase(names, tokens[at + 1]);
        }
        for (const Path& package : packages_seen(tokens, here)) {
            for (std::string_view name : names) {
                if (is_name_character(name.front()))
                    add_unless_main(package / (std::string(name) + ".java"));
            }
        }
    }

    /// A class's own folder, and those that it imports from.
    std::vector<Path> packages_seen(Tokens tokens, const Path& here) const {
        std::vector<Path> packages{here};
        for (auto at = tokens.begin(); at != tokens.end(); ++at) {
            if (*at != "import") continue;
            Path package;
            for (; at + 1 != tokens.end() && *at != ";"; ++at) {
                std::error_code ignored;
                if (is_name_character(at->front()) &&
                    is_directory(folder_ / package / *at, ignored)) {
                    package /= *at;
                }
            }
            if (std::count(packages.begin(), packages.end(), package) == 0)
                packages.push_back(package);
        }
        return packages;
    }

    void follow_requires(Tokens tokens, const Path& here) {
        for (std::size_t at = 1; at < tokens.size(); ++at) {
            const std::string name(inside_quotes(tokens[at]));
            const std::string_view verb =
                tokens[at >= 2 && tokens[at - 1] == "(" ? at - 2 : at - 1];
            if (!name.starts_with('.') || !is_listed(verb, "require import from")) continue;
            for (const char* ending : {"", ".js", ".cjs", ".mjs", ".json", "/index.js"}) {
                if (add(here / (name + ending))) break;
            }
        }
    }

    Path folder_;
    std::vector<Path> found_;  ///< the source itself comes first
};

}  // namespace

std::vector<Path> companions_of(const Path& source, const Language& language) {
    return CompanionSearch(source).run(language.syntax);
}

}  // namespace fuzz2048
