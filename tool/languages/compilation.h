/// A build of somebody's source, while it is made and once it is done.
#pragma once

#include <map>

#include "tool/languages/cache.h"
#include "tool/languages/languages.h"
#include "tool/languages/source.h"

namespace fuzz2048 {

enum class Purpose : std::uint8_t { Run, Sanitize, Watch, Cover, Debug, DebugWithSanitizers };

struct Build {
    Command command = {};
    const Language* language = nullptr;  ///< null for an executable or a shell command
    std::shared_ptr<BuildFolder> folder = {};
    Remarks warnings = {};  ///< of a program: what was tolerated and a judge would reject
    Remarks notes = {};

    // These are for a program.
    Words kept_run = {};
    Limits limits = {};
    bool is_quick = true;
    bool needs_callers_folder = false;
    Path copy = {};                              ///< the source as the program's errors name it
    std::string text = {};                       ///< as the user wrote it
    std::shared_ptr<BuildFolder> recorder = {};  ///< where that needs a build of its own

    // These are for an engine.
    std::optional<Path> fuzz_target = std::nullopt;  ///< the same binary, under libFuzzer
    std::string plain_compiler = {};                 ///< what built it, if Clang could not
    std::optional<Shape> only_shape = std::nullopt;  ///< of an environment

    /// A kept runtime gets three quarters of the memory. Above that, a plain run must decide.
    Command kept_command() const {
        return {kept_run, command.environment, {}, command.sandbox, limits.megabytes * 3 / 4 + 1};
    }

    /// Judges let the stack take all the memory. A little less lets runaway recursion crash as what
    /// it is, and more than a gigabyte would leave a sanitizer no room.
    int stack_megabytes() const {
        return limits.stack_megabytes.value_or(std::clamp(limits.megabytes - 8, 8, 1024));
    }
};

/// A build has failed, and it is not yet known whether the source or the machine is at fault.
struct BuildFailure : MachineError {
    BuildFailure(Remark remark, const Language& language)
        : MachineError(std::move(remark)), language(language) {}

    const Language& language;
};

/// A build that succeeded only in a way that the judge lacks has the judge's first error here.
constexpr const char* kToleratedErrorFile = "tolerated.txt";

/// The first line of a compiler's output that tells of an error.
std::string first_error_in(std::string_view output);

struct Compilation {
    Compilation(const Source& source, const Language& language, Purpose purpose);

    bool is_for_debugger() const { return purpose >= Purpose::Debug; }
    /// Fills in {tool}, and confines the build to that toolchain.
    void use_toolchain();
    /// Lets a source that is confined read `toolchain`, and what an engine's extras name.
    void confine_to(Sandbox toolchain);
    /// Splits a command and then fills its blanks, so that a path with spaces stays one word.
    Words filled(std::string_view command) const;
    /// The key in the cache: all that the build depends on. It is empty outside a sandbox.
    std::string recipe() const;

    /// Runs one command of the toolchain, which may write only in `folder`. For a program it runs
    /// in that folder, and for an engine in the user's current one.
    ToolRun run(const Words& words, const Path& folder) const;
    /// The same for one of the language's `builds`, with `flags` and `more_files`.
    ToolRun run_build(std::string_view command, const Path& folder) const;
    void try_each_build(const Path& folder) const;
    /// Throws a BuildFailure with the compiler's first lines.
    [[noreturn]] void refuse(const std::string& output) const;

    const Source& source;
    Language language;  ///< a copy, whose commands may be changed for this build
    Purpose purpose;
    Blanks blanks;
    std::string text;                   ///< of the copy that is built
    std::map<Path, std::string> files;  ///< those that lie beside the copy, by their relative paths
    std::string flags;                  ///< for the compiler; they may have blanks
    Words more_files;                   ///< for the compiler
    Words environment;                  ///< for the compiler
    std::optional<Sandbox> sandbox;
    Build build;
};

}  // namespace fuzz2048
