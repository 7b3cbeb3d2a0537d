#include "tool/jobs/check/known_right.h"

#include "harness/generate/suite.h"
#include "tool/subjects/program/program.h"

namespace fuzz2048 {
namespace {

struct KnownRight {
    std::string_view name;
    std::string_view source;
};

constexpr auto kKnownRight = std::to_array<KnownRight>({
    {
        "rotate.c",
#include "embedded/rotate.c"
    },
    {
        "solution.cpp",
#include "embedded/solution.cpp"
    },
    {
        "Main.java",
#include "embedded/Main.java"
    },
    {
        "solution.py",
#include "embedded/solution.py"
    },
    {
        "solution.js",
#include "embedded/solution.js"
    },
    {
        "solution.rs",
#include "embedded/solution.rs"
    },
    {
        "solution.go",
#include "embedded/solution.go"
    },
});

/// Languages that differ only in their runtime, or only in their extension, share a program.
Solution written_for(const Language& language, const Path& folder) {
    for (const KnownRight& right : kKnownRight) {
        const Language& own = *language_of(right.name);
        const bool shares_tool = own.tool == language.tool;
        if (!shares_tool && !contains(language.extensions, own.extensions)) continue;
        if (own.syntax != language.syntax) continue;
        write_file(folder / right.name, right.source);
        return {.path = right.name,
                .language = std::string(shares_tool ? own.name : language.name),
                .unpacked = folder / right.name};
    }
    throw Error("no right program is known in {}", language.name);
}

/// Empty if nothing goes wrong. A slow machine is no broken one.
Remark trouble_of(const Solution& right, const BuildOptions& options) try {
    const Problem& problem = problems().front();
    Program program(right.name(), build(right, problem, options).value(), problem);
    const Reply reply = program.ask_afresh(heaviest_case(problem.domain));
    return reply.breakdown && !reply.ends_in(Kind::TimeLimit) ? reply.breakdown->cause : Remark();
} catch (const MachineError& error) {
    return error.remark();
}

}  // namespace

void require_working_toolchain(const Solution& doubted, const Language& language,
                               const BuildOptions& options) {
    const Scratch scratch;
    Solution right = written_for(language, scratch.path());
    right.is_confined = doubted.is_confined;
    right.is_throwaway = doubted.is_throwaway;
    const Remark trouble = trouble_of(right, options);
    if (interrupted()) throw Error(Remark("error.interrupted"));
    if (!trouble.empty())
        throw MachineError(Remark("error.toolchain", doubted.name(), language.name, trouble));
}

}  // namespace fuzz2048
