#include "tool/languages/toolchain.h"

#include <algorithm>
#include <fstream>
#include <map>
#include <mutex>

#include "board/helpers/error.h"
#include "tool/os/installation.h"
#include "tool/os/process.h"

namespace fuzz2048 {
namespace {

/// None of the user's code runs here, so the tool has the user's own environment.
std::string answer_of(const Words& words) {
    const ToolRun run = run_tool({words});
    if (interrupted()) throw Error(Remark("error.interrupted"));
    if (!run.succeeded())
        throw MachineError("{} does not start: {}", words.front(), first_lines(run.output, 3));
    return std::string(trimmed(run.output));
}

Toolchain toolchain_at(const Path& tool) {
    Toolchain toolchain{tool, stamp_of(tool), Sandbox::around_system(tool.parent_path())};
    toolchain.sandbox.add_program(tool);
    return toolchain;
}

/// `-###` prints its version, and the compiler proper with every flag that a wrapper adds.
Toolchain gcc_at(const std::string& tool, const Language& language) {
    Toolchain toolchain = toolchain_at(tool);
    const std::string plan =
        answer_of({tool, "-###", "-E", "-x", std::string(language.name), "/dev/null"});
    toolchain.identity += plan;
    for (std::string_view line : lines_of(plan)) {
        if (!line.starts_with(" /")) continue;
        toolchain.identity += stamp_of(words_of(line).front());
        toolchain.sandbox.add_program(words_of(line).front());
    }
    return toolchain;
}

Toolchain python_at(const std::string& tool) {
    const std::string answer = last_lines(
        answer_of({tool, "-c",
                   "import site, sys; print(sys.executable, sys.base_prefix, site.getuserbase(), "
                   "site.getusersitepackages(), sep='\\n')"}),
        4);
    const auto lines = lines_of(answer);
    if (lines.size() < 4) throw MachineError("{} is not Python: it says {}", tool, answer);
    Toolchain toolchain = toolchain_at(lines[0]);
    toolchain.sandbox.add_prefix(lines[1]);
    toolchain.sandbox.environment.push_back(fmt::format("PYTHONUSERBASE={}", lines[2]));
    toolchain.sandbox.readable.emplace_back(lines[3]);
    return toolchain;
}

/// A JVM is slow to start, so only a script is asked where it leads.
Toolchain jdk_at(const std::string& tool) {
    constexpr std::string_view kHome = "java.home = ";
    const bool is_script = std::ifstream(tool).get() == '#';
    const std::string settings =
        is_script ? answer_of({tool, "-J-XshowSettings:properties", "-version"}) : "";
    const std::size_t at = settings.find(kHome);
    if (at == std::string::npos) return toolchain_at(std::filesystem::canonical(tool));
    const Path home = trimmed(first_lines(settings.substr(at + kHome.size()), 1));
    return toolchain_at((home.filename() == "jre" ? home.parent_path() : home) / "bin/javac");
}

Toolchain located(const std::string& tool, const Language& language) {
    const auto path_from = [](const Words& words) {
        return Path(trimmed(last_lines(answer_of(words), 1)));
    };
    if (language.is_c_or_cpp()) return gcc_at(tool, language);
    if (language.syntax == Syntax::Python) return python_at(tool);
    if (language.syntax == Syntax::Java) return jdk_at(tool);
    if (language.syntax == Syntax::JavaScript)
        return toolchain_at(path_from({tool, "-p", "process.execPath"}));
    if (language.name == "rust")
        return toolchain_at(path_from({tool, "--print", "sysroot"}) / "bin/rustc");
    const Path root = path_from({tool, "env", "GOROOT"});
    Toolchain go = toolchain_at(exists(root / "bin/go") ? root / "bin/go" : Path(tool));
    go.sandbox.readable.push_back(root);
    go.sandbox.environment.push_back("GOROOT=" + root.string());
    return go;
}

/// The word of a `#!` line that names the interpreter.
std::string_view interpreter_in(std::string_view starter) {
    for (std::string_view word : words_of(starter.substr(2))) {
        if (!word.ends_with("/env") && !word.starts_with('-') && !contains(word, "=")) return word;
    }
    return "";
}

}  // namespace

const Toolchain& toolchain_for(const Language& language) {
    static std::mutex mutex;
    static std::map<std::string, Toolchain> known;
    const std::string tool = find_tool({language.tool}, language.package);
    const std::lock_guard lock(mutex);
    if (!known.contains(tool)) known.emplace(tool, located(tool, language));
    return known.at(tool);
}

Sandbox sandbox_for(const Path& executable, std::string_view starter) {
    const std::string_view name = starter.empty() ? "" : interpreter_in(starter);
    const auto is_run_by = [&](const Language& language) { return language.tool == name; };
    const auto language = std::find_if(languages().begin(), languages().end(), is_run_by);
    const Path interpreter = name.empty()            ? "/bin/sh"
                             : name.starts_with('/') ? name
                                                     : Path(find_tool({name}, name));
    Sandbox sandbox = language != languages().end() ? toolchain_for(*language).sandbox
                                                    : toolchain_at(interpreter).sandbox;
    sandbox.readable.push_back(executable);
    return sandbox;
}

}  // namespace fuzz2048
