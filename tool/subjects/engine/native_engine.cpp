#include "tool/subjects/engine/native_engine.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "tool/languages/languages.h"
#include "tool/os/installation.h"
#include "tool/os/machine.h"

namespace fuzz2048 {
namespace {

struct Compiler {
    std::string command;
    std::string standard;  ///< for C++, unless the engine's flags name another
    bool has_libfuzzer = true;
};

/// An older Clang cannot read a newer libstdc++ as C++20, though it can as C++17.
std::vector<Compiler> clangs() {
    std::vector<Compiler> all;
    for (const char* standard : {"-std=gnu++20", "-std=gnu++17"}) {
        for (const std::string& clang : versions_of_tool("clang++"))
            all.push_back({clang, standard});
    }
    return all;
}

/// A sanitized program needs its compiler's libraries and symbolizer too.
Sandbox sandbox_around(const std::string& compiler) {
    const Path program = contains(compiler, "/") ? compiler : find_tool({compiler}, compiler);
    Sandbox sandbox = Sandbox::around_system(program.parent_path());
    sandbox.add_program(program);
    return sandbox;
}

ToolRun run_compiler(Words words, const Words& flags, const EngineSource& source,
                     const Scratch& scratch) {
    words.insert(words.end(), flags.begin(), flags.end());
    const Command command{words, {"TMPDIR=" + scratch.path().string()}};
    ToolRun run = run_tool(confined(command, source, sandbox_around(words[0]), scratch), 600);
    if (!run.succeeded() && interrupted()) throw Error("interrupted before the engine was built");
    return run;
}

/// Whether it suits the installed C++ library, and has its libFuzzer.
bool is_sound(const Compiler& compiler, const Scratch& scratch) {
    const Path probe = scratch.path() / "probe.cpp";
    write_file(probe,
               "#include <chrono>\n"
               "extern \"C\" int LLVMFuzzerTestOneInput(const char*, long) { return 0; }\n");
    return run_compiler({compiler.command, compiler.standard, "-fsanitize=fuzzer,address,undefined",
                         probe, "-o", scratch.path() / "probe"},
                        {}, {}, scratch)
        .succeeded();
}

bool counts_lines(const Compiler& compiler, const EngineSource& source) {
    return compiler.has_libfuzzer && source.purpose == EngineSource::Purpose::Coverage;
}

ToolRun compile(const Compiler& compiler, const Path& file, Words flags, const Path& object,
                const EngineSource& source, const Scratch& scratch) {
    const bool is_c = language_of(file)->syntax == Syntax::C;
    std::erase_if(flags, [&](const std::string& flag) {
        return flag.starts_with("-std=") && contains(flag, "++") == is_c;
    });
    // Newer compilers make errors of what older C leaves undeclared, even under -w.
    if (is_c) {
        flags.insert(flags.begin(), {"-Wno-implicit-function-declaration", "-Wno-implicit-int",
                                     "-Wno-int-conversion"});
    }
    if (compiler.has_libfuzzer)
        flags.insert(flags.begin(),
                     {"-fsanitize=fuzzer-no-link", "-fno-sanitize-coverage=trace-cmp,stack-depth"});
    if (counts_lines(compiler, source))
        flags.insert(flags.begin(), {"-fprofile-instr-generate", "-fcoverage-mapping", "-mllvm",
                                     "-runtime-counter-relocation"});
    // The counters would come before a function's arguments are in their places.
    if (source.purpose == EngineSource::Purpose::Debugging)
        flags.insert(flags.end(), {"-O0", "-fno-sanitize=fuzzer-no-link"});
    // The harness brings the main function; an engine's own is set aside.
    return run_compiler(
        {compiler.command, "-c", "-O2", "-gdwarf-4", "-w", "-fsanitize=address,undefined",
         "-fno-sanitize-recover=all", "-Dmain=fuzz2048_engine_main", "-I", include_folder(),
         is_c ? "-std=gnu17" : compiler.standard, "-o", object, "-x", is_c ? "c" : "c++", file},
        flags, source, scratch);
}

/// In place of libFuzzer's, which calls the same function first.
Path plain_main(const Scratch& scratch) {
    Path file = scratch.path() / "main.cpp";
    write_file(file,
               "extern \"C\" int LLVMFuzzerInitialize(int*, char***);\n"
               "int main() { return LLVMFuzzerInitialize(0, 0); }\n");
    return file;
}

/// Gives the step that failed, or else the last.
ToolRun build_with(const Compiler& compiler, const EngineSource& source, const Path& target,
                   const Scratch& scratch) {
    std::vector<Path> sources{source.adapter};
    Words flags;
    for (const std::string& extra : source.extras) {
        is_c_or_cpp(extra) && std::filesystem::is_regular_file(extra) ? sources.push_back(extra)
                                                                      : flags.push_back(extra);
    }
    // Where addresses are randomized widely, an older ASan may find a movable program in its way.
    Words link{compiler.command,
               "-w",
               "-fsanitize=address,undefined",
               "-no-pie",
               "-o",
               target,
               compiler.has_libfuzzer ? "-fsanitize=fuzzer" : plain_main(scratch).string()};
    const Path driver = support_file("libfuzz2048-engine.so");
    link.insert(link.end(), {driver, "-Xlinker", "-rpath", "-Xlinker", driver.parent_path()});
    if (counts_lines(compiler, source)) link.emplace_back("-fprofile-instr-generate");
    for (const Path& file : sources) {
        link.push_back(scratch.path() / fmt::format("{}.o", link.size()));
        ToolRun run = compile(compiler, file, flags, link.back(), source, scratch);
        if (!run.succeeded()) return run;
    }
    ToolRun run = run_compiler(link, flags, source, scratch);
    make_executable(target);
    return run;
}

/// Compilers are put to the test only once a build has failed, so the usual case costs nothing.
std::optional<ToolRun> build_with_clang(const EngineSource& source, const Path& target,
                                        const Scratch& scratch) {
    const std::vector<Compiler> all = clangs();
    if (all.empty()) return std::nullopt;
    ToolRun run = build_with(all.front(), source, target, scratch);
    if (run.succeeded()) return run;
    const auto sound = std::find_if(all.begin(), all.end(), [&](const Compiler& compiler) {
        return is_sound(compiler, scratch);
    });
    if (sound == all.end()) return std::nullopt;
    return sound == all.begin() ? run : build_with(*sound, source, target, scratch);
}

}  // namespace

bool is_c_or_cpp(const Path& path) {
    const Language* language = language_of(path);
    return language != nullptr && language->is_c_or_cpp();
}

EngineBuild build_native_engine(const EngineSource& source, const Scratch& scratch) {
    const Path target = scratch.path() / "engine";
    const auto serve = [&](const std::string& compiler) {
        Command command{{target}, sanitizer_environment()};
        command.environment.emplace_back("FUZZ2048_SERVE=1");
        return confined(command, source, sandbox_around(compiler), scratch);
    };
    const std::optional<ToolRun> by_clang = build_with_clang(source, target, scratch);
    if (by_clang && by_clang->succeeded()) return {serve(clangs().front().command), target};

    const std::string chosen(setting({"CXX"}));
    const bool is_chosen = !chosen.empty() && !contains(chosen, "clang");
    const std::string other = is_chosen ? chosen : "g++";
    std::optional<ToolRun> by_other;
    if (is_chosen || !versions_of_tool(other).empty())
        by_other = build_with({other, "-std=gnu++20", false}, source, target, scratch);
    if (by_other && by_other->succeeded()) return {serve(other), std::nullopt, other};

    const std::optional<ToolRun>& told = by_clang && !is_chosen ? by_clang : by_other;
    if (!told) {
        throw Error(
            "Clang with libFuzzer is not installed; on Debian or Ubuntu: sudo apt-get install "
            "clang libclang-rt-dev");
    }
    refuse_build(source, *told);
}

}  // namespace fuzz2048
