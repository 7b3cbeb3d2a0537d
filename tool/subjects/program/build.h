/// Builds a copy of somebody's solution. The user's file is never changed.
#pragma once

#include <algorithm>

#include "board/helpers/remark.h"
#include "tool/languages/languages.h"
#include "tool/os/process.h"
#include "tool/subjects/program/cache.h"
#include "tool/subjects/program/compile.h"

namespace fuzz2048 {

/// A program as the user names it.
struct Solution {
    Path path = {};
    std::string command = {};   ///< in place of a path: a shell command
    std::string language = {};  ///< where the extension does not tell
    std::optional<double> seconds = std::nullopt;
    std::optional<int> megabytes = std::nullopt;
    bool is_confined = true;        ///< a command never is
    std::vector<Path> barred = {};  ///< other students' work, which it may not bring along
    Path unpacked = {};             ///< where it lies, if `path` leads through an archive
    bool is_throwaway = false;      ///< it is never cached, and brings no other file along

    std::string name() const { return command.empty() ? path.string() : command; }
    const Path& file() const { return unpacked.empty() ? path : unpacked; }
};

struct Build {
    Words run = {};
    Words warm_run = {};  ///< empty if there is no such way
    Words environment = {};
    std::optional<Sandbox> sandbox = std::nullopt;
    Limits limits = {};
    bool is_quick = true;
    bool needs_callers_folder = false;
    const Language* language = nullptr;  ///< of a source
    Path copy = {};                      ///< the source as the program's errors name it
    std::string source = {};             ///< as the user wrote it
    Remarks warnings = {};               ///< what was tolerated and a judge would reject
    Remarks notes = {};
    std::shared_ptr<BuildFolder> folder = {};
    std::shared_ptr<BuildFolder> recorder = {};  ///< where it needs a build of its own

    /// Nearer the limit on memory, only a plain run can tell.
    Command warm_command() const {
        return {warm_run, environment, {}, sandbox, limits.megabytes * 3 / 4 + 1};
    }

    /// Judges let the stack take all the memory. A little less lets runaway recursion crash as what
    /// it is, and more than a gigabyte would leave a sanitizer no room.
    int stack_megabytes() const {
        return limits.stack_megabytes.value_or(std::clamp(limits.megabytes - 8, 8, 1024));
    }
};

/// How a program's local files become its standard input and output.
enum class Redirect : std::uint8_t {
    Nothing,
    Reads,  ///< as it runs
    ReadsAndWrites,
    InSource,  ///< for static binaries, such as Go's, whose calls cannot be caught
};

struct BuildOptions {
    bool brings_companions = false;  ///< the headers, modules and classes that lie beside it
    Redirect redirect = Redirect::Nothing;
    bool sanitizes = false;
    bool debugs = false;  ///< C or C++ is not optimized, and has debug information
    /// For watching: changes the job and the source, and gives any folder that it has built
    /// besides.
    std::shared_ptr<BuildFolder> (*instrument)(Compilation& job, std::string& source) = nullptr;
};

/// Throws an Error with the compiler's first lines. Gives nothing where the options do not apply,
/// as sanitizers do not to Python, or would change nothing.
std::optional<Build> build(const Solution& solution, const Problem& problem,
                           BuildOptions options = {});

/// False for C and C++ that opens no file, for which a redirect would cost a build in vain.
bool may_need_repair(const Solution& solution);

}  // namespace fuzz2048
