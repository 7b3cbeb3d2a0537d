#include <unistd.h>

#include "tool/languages/companions.h"
#include "tool/languages/compilation.h"
#include "tool/languages/python/unittest.h"
#include "tool/languages/toolchain.h"

namespace fuzz2048 {
namespace {

/// A snippet of Java, Kotlin or C can print and read as well, but closes a block with a brace.
bool is_whole_python(const Snippet& code) {
    const auto tokens = tokens_of(code.text, true);
    const bool has_blocks =
        code.has("; }") || code.has("fun main") || code.has("import Foundation");
    if (has_blocks && !has_phrase(tokens, "def")) return false;
    const bool reads = has_phrase(tokens, "input (") || has_phrase(tokens, "open (") ||
                       has_any_word(tokens, "stdin");
    return reads && (has_phrase(tokens, "print (") || has_phrase(tokens, "stdout . write"));
}

/// For "a.b as c, d" this gives a/b and d.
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

/// Importing a.b runs a as well.
void add_module(CompanionSearch& search, const Path& module) {
    Path partial;
    for (const Path& part : module) {
        partial /= part;
        if (!search.add(partial / "__init__.py")) search.add(partial.string() + ".py");
    }
}

void follow_import(CompanionSearch& search, Tokens statement, const Path& here) {
    const auto keyword = std::find(statement.begin(), statement.end(), "import");
    if (keyword == statement.end()) return;  // `yield from`
    Path package;
    if (keyword != statement.begin()) {
        for (std::size_t at = 1; statement[at] == "."; ++at) package /= at == 1 ? here : "..";
        package /= modules_listed({statement.begin() + 1, keyword}).front();
    }
    for (const Path& name : modules_listed({keyword + 1, statement.end()})) {
        add_module(search, (package / name).lexically_normal());
    }
}

void follow_imports(CompanionSearch& search, Tokens tokens, const Path& here) {
    while (!tokens.empty()) {
        const bool imports = tokens.front() == "import" || tokens.front() == "from";
        const Tokens statement = imports ? statement_at(tokens) : tokens.first(1);
        if (imports) follow_import(search, statement, here);
        tokens = tokens.subspan(statement.size());
    }
}

void refuse_python2(const std::string& name, std::string_view messages) {
    const std::size_t at = messages.find("SyntaxError: Missing parentheses in call to 'print'");
    if (at != std::string_view::npos)
        throw SubmissionError(Remark("error.python2", name, first_error_in(messages.substr(at))));
    for (const char* error : {"NameError: name 'raw_input' is not defined",
                              "NameError: name 'xrange' is not defined"}) {
        if (contains(messages, error)) throw SubmissionError(Remark("error.python2", name, error));
    }
}

Toolchain python_at(const std::string& tool) {
    const std::string answer =
        output_of({tool, "-c",
                   "import site, sys; print(sys.executable, sys.base_prefix, site.getuserbase(), "
                   "site.getusersitepackages(), sep='\\n')"},
                  4);
    const auto lines = lines_of(answer);
    if (lines.size() < 4) throw MachineError("{} is not Python: it says {}", tool, answer);
    Toolchain toolchain = toolchain_at(std::string(lines[0]));
    toolchain.sandbox.add_prefix(lines[1]);
    toolchain.sandbox.environment.push_back(fmt::format("PYTHONUSERBASE={}", lines[2]));
    toolchain.sandbox.readable.emplace_back(lines[3]);
    return toolchain;
}

/// A `coding:` line is blanked, since the copy of the source is always UTF-8.
void blank_coding_line(std::string& source) {
    const std::string head = first_lines(source, 2);
    for (std::string_view line : lines_of(head)) {
        const std::size_t at = line.find("coding");
        if (at != std::string_view::npos && trimmed(line).starts_with('#'))
            source.replace(line.data() - head.data() + at, 6, "      ");
    }
}

void prepare_python(Compilation& compilation) {
    blank_coding_line(compilation.text);
    for (auto& companion : compilation.files) blank_coding_line(companion.second);
    // These settings would make Python kinder than it is at the judge.
    compilation.build.command.environment = {
        "PYTHONUNBUFFERED=", "PYTHONOPTIMIZE=", "PYTHONIOENCODING=", "PYTHONINSPECT="};
    if (compilation.is_for_debugger())
        compilation.language.run =
            "{tool} -B -W ignore {support}/debug.py {built}/{source} {original}";
}

void run_pdb(Command command, const Path& input, const Breakpoint&) {
    command.environment.push_back("FUZZ2048_DEBUG=" + input.string());
    Process(command, {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}).wait({});
}

}  // namespace

Language python_language() {
    return {.name = "python",
            .family = "python",
            .extensions = ".py",
            .runtimes = "python",
            .media_type = "text/x-python",
            .has_hash_comments = true,
            .is_whole_program =
                [](const Snippet& code) {
                    return !code.tag.starts_with("pypy") && is_whole_python(code);
                },
            .find_companions = follow_imports,
            .refuse_old_version = refuse_python2,
            .tool = "python3",
            .package = "python3",
            .locate = python_at,
            .right_program =
#include "embedded/solution.py"
                ,
            .allowance = {3, 2, 2, 32},
            .prepare = prepare_python,
            .builds = {"{tool} -W ignore -m py_compile {source}"},
            .run = "{tool} -B -W ignore {built}/{source}",
            .kept_run = "{tool} -B -W ignore {support}/warm.py {built}/{source} {heap}",
            .watched_run = "{tool} -B -W ignore {support}/watch.py {built}/{source}",
            .engine_run = "{tool} -B {support}/engine.py {source} {function}",
            .line_counting = LineCounting::ByLine,
            .debug = run_pdb,
            .tests = &kUnittest};
}

Language pypy_language() {
    Language pypy = python_language();
    pypy.name = pypy.runtimes = "pypy";
    pypy.extensions = ".py .pypy";
    pypy.is_whole_program = is_whole_python;
    pypy.tool = pypy.package = "pypy3";
    pypy.allowance.extra_megabytes = 128;
    return pypy;
}

}  // namespace fuzz2048
