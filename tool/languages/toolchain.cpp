#include "tool/languages/toolchain.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "board/helpers/error.h"
#include "tool/os/installation.h"
#include "tool/os/process.h"

namespace fuzz2048 {
namespace {

/// The word of a `#!` line that names the interpreter.
std::string_view interpreter_in(std::string_view shebang) {
    for (std::string_view word : words_of(shebang.substr(2))) {
        if (!word.ends_with("/env") && !word.starts_with('-') && !contains(word, "=")) return word;
    }
    return "";
}

}  // namespace

std::string output_of(const Words& words, std::size_t last) {
    const ToolRun run = run_tool({words});
    if (interrupted()) throw Error(Remark("error.interrupted"));
    if (!run.succeeded())
        throw MachineError("{} does not start: {}", words.front(), first_lines(run.output, 3));
    return std::string(trimmed(last_lines(trimmed(run.output), last)));
}

Toolchain toolchain_at(const std::string& tool) {
    Toolchain toolchain{tool, stamp_of(tool), Sandbox::around_system(Path(tool).parent_path())};
    toolchain.sandbox.add_program(tool);
    return toolchain;
}

bool is_installed(const Language& language) try {
    return !find_tool({language.tool}, language.package).empty();
} catch (const MachineError&) {
    return false;
}

const Toolchain& toolchain_for(const Language& language) {
    static std::mutex mutex;
    static std::map<std::string, Toolchain> known;
    const std::string tool = find_tool({language.tool}, language.package);
    const std::lock_guard lock(mutex);
    if (!known.contains(tool))
        known.emplace(tool, (language.locate != nullptr ? language.locate : toolchain_at)(tool));
    return known.at(tool);
}

Sandbox sandbox_for(const Path& executable, std::string_view shebang) {
    const std::string_view name = shebang.empty() ? "" : interpreter_in(shebang);
    const auto is_run_by = [&](const Language& language) { return language.tool == name; };
    const auto language = std::find_if(languages().begin(), languages().end(), is_run_by);
    Path interpreter = name.empty() ? "/bin/sh" : name;
    if (interpreter.is_relative()) interpreter = find_tool({name}, name);
    Sandbox sandbox = language != languages().end() ? toolchain_for(*language).sandbox
                                                    : toolchain_at(interpreter).sandbox;
    sandbox.readable.push_back(executable);
    return sandbox;
}

}  // namespace fuzz2048
