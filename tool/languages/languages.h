/// All that depends on a programming language. Each language fills in a `Language` in its own
/// folder, and has a line in `list.cpp`. Whatever it leaves empty, it does not offer.
#pragma once

#include "harness/problems/problem.h"
#include "tool/languages/tokens.h"
#include "tool/os/process.h"

namespace fuzz2048 {

class CompanionSearch;
struct Compilation;
struct TestDialect;
struct Toolchain;

/// Text that may be a program, with the tag of the block in which a post shows it.
struct Snippet {
    std::string_view text;
    Tokens tokens;
    std::string_view tag;

    bool has(std::string_view phrase) const { return has_phrase(tokens, phrase); }
};

/// Where a debugger is to stop.
struct Breakpoint {
    std::string function;
    std::size_t calls_before = 0;
    Path sources = {};  ///< a folder in which to look for them
};

/// How the lines that an engine runs are counted. A block counts whole as soon as it is entered.
enum class LineCounting : std::uint8_t { None, ByLine, ByBlock };

/// In commands, {tool} is the compiler or runtime, {source} the file that is built, {original} the
/// user's file, {built} the folder of the build, and {support} the folder of all runners. {heap}
/// and {stack} are the megabytes allowed. A language may add blanks of its own.
struct Language {
    std::string_view name = {};
    std::string_view family = {};      ///< shared with its dialects, as by C and C++
    std::string_view extensions = {};  ///< the first names the copy that is built
    std::string_view runtimes = {};    ///< the names that start it in a command or a `#!` line
    std::string_view media_type = {};  ///< by which CodeMirror knows it
    bool has_hash_comments = false;
    /// Whether it has what a judge needs: a main function or, in a script, input and output.
    bool (*is_whole_program)(const Snippet&) = nullptr;
    /// Adds the files that a source in `folder` includes or imports.
    void (*find_companions)(CompanionSearch&, Tokens, const Path& folder) = nullptr;
    /// Where this is false, no redirect of local files is tried.
    bool (*may_open_files)(std::string_view text) = nullptr;
    bool is_always_static = false;  ///< so that no library can be preloaded into its programs
    /// Throws a SubmissionError if the messages show a version that cannot be checked.
    void (*refuse_old_version)(const std::string& name, std::string_view messages) = nullptr;

    std::string_view tool = {};
    std::string_view package = {};  ///< of Debian, which has the tool
    Toolchain (*locate)(const std::string& tool) = nullptr;
    std::string right_program = {};  ///< a solution to the default problem, to test the toolchain

    /// What the judge allows it, from a problem's limits.
    struct Allowance {
        double time_factor = 1;
        double extra_seconds = 0;
        int memory_factor = 1;
        int extra_megabytes = 0;
    } allowance = {};

    /// Adjusts the build of a program to its source and its purpose.
    void (*prepare)(Compilation&) = nullptr;
    std::vector<std::string_view> builds = {};  ///< tried in turn; a judge offers each
    /// Takes the place of `Compilation::try_each_build`.
    void (*compile)(Compilation, const Path& folder) = nullptr;
    std::string_view sanitizer_flags = {};
    std::string_view run = "{built}/program";
    std::string_view kept_run = {};     ///< a runtime that stays up between boards
    std::string_view watched_run = {};  ///< with the recorder

    /// This command serves an engine over the line protocol, after any `build_engine`.
    std::string_view engine_run = {};
    void (*build_engine)(Compilation&, const Path& folder) = nullptr;
    /// Where a student's file must lie among the others, if that depends on its text.
    Path (*place_of)(const Path& file, const std::string& text) = nullptr;
    LineCounting line_counting = LineCounting::None;

    /// Runs a debugger in our terminal. A language without one prints `debug_command` instead.
    /// There {input} is the failing case and {arguments} are those of the run. {file} is a
    /// program's own file, and for an engine the same as {arguments}.
    void (*debug)(Command, const Path& input, const Breakpoint&) = nullptr;
    std::string_view debug_command = {};
    const TestDialect* tests = nullptr;

    bool is_native() const { return run == Language().run; }
    Limits limits_for(const Limits& problem) const;
    std::string usual_file_name() const;
};

/// Where several of them would take a file or a snippet, the first does.
const std::vector<Language>& languages();

const Language& language_named(std::string_view name);
/// These three give null if no language fits.
const Language* language_of(const Path& source);
const Language* language_of_program(std::string_view text, std::string_view tag = "");
const Language* language_run_by(std::string_view command);

}  // namespace fuzz2048
