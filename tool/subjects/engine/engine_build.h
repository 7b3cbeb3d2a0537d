/// Turns an engine's adapter into a command that speaks the line protocol.
#pragma once

#include <optional>

#include "board/board.h"
#include "board/helpers/remark.h"
#include "tool/languages/languages.h"
#include "tool/os/process.h"
#include "tool/os/scratch.h"
#include "tool/subjects/coverage.h"

namespace fuzz2048 {

/// A Gymnasium environment. What is left empty is worked out by playing it.
struct GymSource {
    std::string entry = {};  ///< MODULE:CLASS
    std::string actions = {};
    std::string encoding = {};
    std::string reward = {};
};

/// What one student handed in.
struct Work {
    Path name = {};
    Path files = {};  ///< one source, or the folder that holds them all
};

/// An engine as the user names it.
struct EngineSource {
    Path adapter = {};
    std::string command = {};  ///< in place of an adapter: a shell command
    Words extras = {};         ///< more sources and compiler flags, for C, C++ and Java
    double seconds_a_move = 1;
    GymSource gym = {};    ///< in place of an adapter
    Work submission = {};  ///< a copy of the adapter is run among its files

    bool trusts_adapter = false;
    bool confines = true;  ///< a submission; the user's own project is never confined
    enum class Purpose : std::uint8_t { Fuzzing, Coverage, Debugging } purpose = Purpose::Fuzzing;

    EngineSource built_for(Purpose other) const {
        EngineSource copy = *this;
        copy.purpose = other;
        return copy;
    }
    /// Syntax::Other for a command.
    Syntax syntax() const;
    /// Whether the lines that it runs can be counted.
    bool is_measurable() const { return syntax() != Syntax::Java && syntax() != Syntax::Other; }
    bool is_confined() const { return confines && !submission.name.empty(); }
    bool given() const { return !adapter.empty() || !command.empty() || !gym.entry.empty(); }
    std::string name() const {
        return !submission.name.empty() ? submission.name.string()
                                        : adapter.string() + command + gym.entry;
    }
};

struct EngineBuild {
    Command serve;
    /// For C and C++: the same binary, under libFuzzer.
    std::optional<Path> fuzz_target = std::nullopt;
    std::string plain_compiler = {};  ///< for C and C++ that Clang could not build
    /// What was worked out about an environment.
    std::optional<Shape> only_shape = std::nullopt;
    Remarks notes = {};
    Remarks warnings = {};
    std::optional<CoverageMeter> meter = std::nullopt;  ///< if it was built for coverage
    Path stage = {};  ///< where a submission's files and the adapter were copied to
};

/// For a submission, `command` in a sandbox that reads `toolchain` and what the extras name, and
/// writes `scratch`. Otherwise it is as it was.
Command confined(Command command, const EngineSource& source, const Sandbox& toolchain,
                 const Scratch& scratch);

[[noreturn]] void refuse_build(const EngineSource& source, const ToolRun& compiler);

/// Not cached, since nothing here knows which headers an engine includes.
EngineBuild build_engine(const EngineSource& given, const Scratch& scratch);

/// For every sanitized binary that the harness starts. LeakSanitizer is off: it needs /proc, and
/// under load it takes a thread of libFuzzer's that is just starting for a leak.
Words sanitizer_environment();

}  // namespace fuzz2048
