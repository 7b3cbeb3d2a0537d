/// Where a language's compiler or runtime is really installed, behind any version manager.
#pragma once

#include "tool/languages/languages.h"
#include "tool/os/sandbox.h"

namespace fuzz2048 {

struct Toolchain {
    /// The real program, since a version manager's shim is slow and needs the user's home.
    std::string tool;
    std::string identity;  ///< changes when another compiler takes its place
    Sandbox sandbox;       ///< reads the toolchain and its packages, and writes nothing
};

/// The last lines that a tool prints. It needs no sandbox, since none of the user's code runs.
std::string output_of(const Words& words, std::size_t last = SIZE_MAX);
Toolchain toolchain_at(const std::string& tool);

bool is_installed(const Language& language);
/// Throws an Error that names the package if it is not installed.
const Toolchain& toolchain_for(const Language& language);

/// The sandbox of an executable. `shebang` is its `#!` line, if it is a script.
Sandbox sandbox_for(const Path& executable, std::string_view shebang);

}  // namespace fuzz2048
