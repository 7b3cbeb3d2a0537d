/// What is to be tested, as the user names it. `tool/cli/source_flags.cpp` fills it in.
#pragma once

#include "harness/hunt/finding.h"
#include "tool/languages/languages.h"

namespace fuzz2048 {

/// What counts as a failure besides a wrong answer, a crash and a limit.
enum class Strictness : std::uint8_t {
    Lenient,  ///< nothing
    Usual,    ///< what the program does wrong: extra lines of output, and undefined behaviour
    Strict,   ///< also how its file was saved, where the judge would reject that
};

/// How a program's local files become its standard input and output.
enum class Redirect : std::uint8_t {
    Nothing,
    Reads,  ///< through a preloaded library, like the next
    ReadsAndWrites,
    InSource,  ///< for static binaries, whose calls cannot be caught
};

/// A browser game. The last four are CSS selectors, which are found out where they are empty.
struct PageChoice {
    std::string address = {};  ///< a file, a folder or a URL
    bool is_offline = false;
    std::string click = {};
    std::string board = {};
    std::string score = {};
    std::string over = {};
};

struct Source {
    Origin role = Origin::Program;
    std::string path = {};     ///< of a program, an engine's adapter or a record
    std::string command = {};  ///< a shell command in place of a path
    std::optional<double> time_limit = std::nullopt;
    bool is_trusted = false;  ///< it runs outside the sandbox
    Words flags = {};         ///< those that `Again:` repeats

    // These describe a program.
    const Problem* problem = &problems().front();
    Strictness strictness = Strictness::Usual;
    std::string language = {};  ///< where the extension does not tell
    std::optional<int> memory_limit = std::nullopt;
    bool is_upload = false;          ///< it is never cached, and brings no companion along
    bool brings_companions = false;  ///< the headers, modules and classes that lie beside it
    Redirect redirect = Redirect::Nothing;

    // These describe an engine, and the first two also a record.
    Domain domain = {};
    Route actions = {};  ///< the four directions in the order of their numbers, or none
    Words extras = {};   ///< more sources and compiler flags
    bool trusts_adapter = false;
    std::string gym = {};       ///< MODULE:CLASS, in place of an adapter
    PageChoice page = {};       ///< in place of an adapter
    std::string function = {};  ///< of the file, in place of an adapter's `move` or `merge`
    std::string encoding = {};
    std::string reward = {};
    std::string submission = {};  ///< one student's work, on which the adapter is run

    // These describe the built-in implementations. An empty list stands for all.
    std::string plant = {};
    Words targets = {};
    Words implementations = {};

    // These are for work that was found in a class.
    Path unpacked = {};             ///< where the program or the submission lies
    std::vector<Path> barred = {};  ///< other students' work, which it may not bring along

    std::string name() const {
        if (role == Origin::BuiltIn)
            return plant.empty() ? "built-in implementations" : "planted " + plant;
        if (role == Origin::Record && path == "-") return "standard input";
        return submission.empty() ? operand() + command + gym + page.address : submission;
    }
    /// "game.py", or "game.py:slide"
    std::string operand() const { return function.empty() ? path : path + ':' + function; }
    /// The opposite of `operand`. A file may have a colon in its own name.
    void name_engine(const std::string& text) {
        const std::size_t colon = text.rfind(':');
        const std::string name = colon == std::string::npos ? "" : text.substr(colon + 1);
        function = !exists(Path(text)) && std::ranges::all_of(name, is_name_character) ? name : "";
        path = function.empty() ? text : text.substr(0, colon);
    }
    /// By its flag or its extension. It is null if neither tells.
    const Language* stated_language() const {
        return language.empty() ? language_of(path) : &language_named(language);
    }
    /// Where the program or the adapter can be read.
    Path file() const { return unpacked.empty() || !submission.empty() ? Path(path) : unpacked; }
    bool preloads_library() const {
        return redirect == Redirect::Reads || redirect == Redirect::ReadsAndWrites;
    }
    /// A command is never confined, and nor is the user's own engine.
    bool is_confined() const {
        return !is_trusted && (role == Origin::Program ? command.empty() : !submission.empty());
    }
};

}  // namespace fuzz2048
