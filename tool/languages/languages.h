/// The table of languages: how each is built and run, and what the judge allows it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/problems/problem.h"
#include "tool/os/files.h"

namespace fuzz2048 {

/// Languages whose sources are read and repaired alike.
enum class Syntax : std::uint8_t { C, Cpp, Java, Python, JavaScript, Other };

/// In commands, {tool} is the toolchain, {source} the copy of the source, {built} the folder that
/// holds it, {support} the runners' folder, {java} and {class} Java's runtime and main class, and
/// {heap} and {stack} the megabytes allowed.
struct Language {
    std::string_view name;
    Syntax syntax = Syntax::Other;
    std::string_view extensions;  ///< the first names the copy
    std::string_view tool;
    std::string_view package;
    std::vector<std::string_view> builds;  ///< tried in turn; a judge offers each
    std::string_view run;
    std::string_view warm_run = {};                     ///< a runtime that stays up between boards
    std::vector<std::string_view> lenient_builds = {};  ///< for what only Visual Studio accepts
    std::string_view sanitizer_flags = {};

    /// A shell command that debugs {file} on {input}, for the languages that we do not start in
    /// one.
    std::string_view debug = {};

    struct Allowance {
        double time_factor = 1;
        double extra_seconds = 0;
        int memory_factor = 1;
        int extra_megabytes = 0;
    } allowance = {};

    bool is_native() const { return run == "{built}/program"; }
    bool is_c_or_cpp() const { return syntax == Syntax::C || syntax == Syntax::Cpp; }
    Limits limits_for(const Limits& problem) const;
};

const std::vector<Language>& languages();
const Language& language_named(std::string_view name);
const Language* language_of(const Path& source);

/// The language whose runtime a command or a `#!` line starts, for its allowances.
const Language* language_run_by(std::string_view command);

}  // namespace fuzz2048
