/// Runs a language's compiler on the copy of a source, in each way that a judge offers.
#pragma once

#include <map>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"
#include "tool/languages/languages.h"
#include "tool/os/process.h"

namespace fuzz2048 {

/// The values of the blanks in a language's commands, such as "{tool}".
using Blanks = std::map<std::string, std::string>;

/// Splits first, so that a path with spaces stays one word.
Words filled(std::string_view command, const Blanks& blanks);

/// In the sandbox, Go keeps the packages that it has compiled in this part of a build's folder.
constexpr const char* kGoCache = "go-cache";

/// Whether the source or the machine is at fault is still to be found out.
struct BuildFailure : MachineError {
    BuildFailure(Remark remark, const Language& language)
        : MachineError(std::move(remark)), language(language_named(language.name)) {}

    const Language& language;
};

struct Compilation {
    Language language;
    std::string name;  ///< of the solution, for errors
    Blanks blanks;
    std::map<Path, std::string> files;  ///< the copy and its companions, by their relative paths
    std::optional<Sandbox> sandbox;
    Words more_words = {};  ///< for the compiler
    bool links_statically = true;

    /// Changes when the compiler is replaced.
    std::string compiler_key() const;

    /// All that the result depends on. Outside a sandbox that cannot be known, so it is empty.
    std::string recipe() const;

    /// Runs one command of the toolchain, which may write only in `folder`.
    ToolRun run_step(const Words& words, const Path& folder) const;

    /// Throws a BuildFailure with the compiler's first lines.
    void run_in(const Path& folder) const;
    /// The judge's first error, if what lies in `folder` built only the Visual Studio way.
    static std::optional<std::string> complaint_in(const Path& folder);
};

}  // namespace fuzz2048
