#include "tool/languages/c/c.h"
#include "tool/languages/toolchain.h"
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

class NativeEngine {
  public:
    NativeEngine(Compilation& compilation, const Path& folder)
        : compilation_(compilation), folder_(folder) {
        for (const std::string& extra : compilation.source.extras) {
            const bool is_source = is_c_or_cpp(extra) && std::filesystem::is_regular_file(extra);
            (is_source ? sources_ : flags_).push_back(extra);
        }
    }

    /// Gives the step that failed, or else the last.
    ToolRun build_with(const Compiler& compiler) {
        confine_to(compiler);
        const Path driver = support_file("libfuzz2048-engine.so");
        // Without -no-pie, an older ASan may fail where addresses are randomized widely.
        Words link{compiler.command, "-w", "-fsanitize=address,undefined",
                   "-no-pie",        "-o", folder_ / "program"};
        append(link, {compiler.has_libfuzzer ? "-fsanitize=fuzzer" : plain_main(), driver,
                      "-Xlinker", "-rpath", "-Xlinker", driver.parent_path()});
        if (counts_lines(compiler)) link.emplace_back("-fprofile-instr-generate");
        for (const std::string& file : sources_) {
            link.push_back(folder_ / fmt::format("{}.o", link.size()));
            ToolRun step =
                compilation_.run(command_to_compile(compiler, file, link.back()), folder_);
            if (!step.succeeded()) return step;
        }
        append(link, flags_);
        return compilation_.run(link, folder_);
    }

    /// Compilers are put to the test only once a build has failed, so the usual case costs nothing.
    std::optional<ToolRun> build_with_clang() {
        const std::vector<Compiler> all = clangs();
        if (all.empty()) return std::nullopt;
        ToolRun step = build_with(all.front());
        if (step.succeeded()) return step;
        const auto working =
            std::find_if(all.begin(), all.end(), [&](const Compiler& one) { return works(one); });
        if (working == all.end()) return std::nullopt;
        return working == all.begin() ? step : build_with(*working);
    }

  private:
    /// A sanitized program needs its compiler's libraries and symbolizer too.
    void confine_to(const Compiler& compiler) {
        const std::string& name = compiler.command;
        compilation_.confine_to(
            toolchain_at(contains(name, "/") ? name : find_tool({name}, name)).sandbox);
    }

    /// Whether the compiler suits the installed C++ library, and has its libFuzzer.
    bool works(const Compiler& compiler) {
        confine_to(compiler);
        const Path probe = folder_ / "probe.cpp";
        write_file(probe,
                   "#include <chrono>\n"
                   "extern \"C\" int LLVMFuzzerTestOneInput(const char*, long) { return 0; }\n");
        const Words words{
            compiler.command, compiler.standard, "-fsanitize=fuzzer,address,undefined", probe, "-o",
            folder_ / "probe"};
        return compilation_.run(words, folder_).succeeded();
    }

    bool counts_lines(const Compiler& compiler) const {
        return compiler.has_libfuzzer && compilation_.purpose == Purpose::Cover;
    }

    Words command_to_compile(const Compiler& compiler, const Path& file, const Path& object) const {
        const bool is_c = language_of(file)->name == "c";
        // The harness brings the main function, so an engine's own is renamed.
        Words words = compilation_.filled(
            "-c -O2 -gdwarf-4 -w -fsanitize=address,undefined -fno-sanitize-recover=all "
            "-Dmain=fuzz2048_engine_main");
        words.insert(words.begin(), compiler.command);
        append(words, {"-I", include_folder(), is_c ? "-std=gnu17" : compiler.standard, "-o",
                       object, "-x", is_c ? "c" : "c++", file});
        // Newer compilers make errors of what older C leaves undeclared, even under -w.
        if (is_c)
            append(words, {"-Wno-implicit-function-declaration", "-Wno-implicit-int",
                           "-Wno-int-conversion"});
        if (compiler.has_libfuzzer)
            append(words,
                   {"-fsanitize=fuzzer-no-link", "-fno-sanitize-coverage=trace-cmp,stack-depth"});
        if (counts_lines(compiler))
            append(words, {"-fprofile-instr-generate", "-fcoverage-mapping", "-mllvm",
                           "-runtime-counter-relocation"});
        for (const std::string& flag : flags_) {
            const bool is_other_standard =
                flag.starts_with("-std=") && contains(flag, "++") == is_c;
            if (!is_other_standard) words.push_back(flag);
        }
        // libFuzzer's counters would stop a debugger before a function has its arguments.
        if (compilation_.is_for_debugger()) append(words, {"-O0", "-fno-sanitize=fuzzer-no-link"});
        return words;
    }

    /// Writes a main function that takes the place of libFuzzer's, and gives its file.
    std::string plain_main() const {
        write_file(folder_ / "main.cpp",
                   "extern \"C\" int LLVMFuzzerInitialize(int*, char***);\n"
                   "int main() { return LLVMFuzzerInitialize(0, 0); }\n");
        return folder_ / "main.cpp";
    }

    Compilation& compilation_;
    const Path& folder_;
    Words sources_{compilation_.source.path};
    Words flags_;
};

}  // namespace

void build_native_engine(Compilation& compilation, const Path& folder) {
    compilation.language.engine_run = "{built}/program";
    compilation.build.command.environment = sanitizer_environment();
    compilation.build.command.environment.emplace_back("FUZZ2048_SERVE=1");
    NativeEngine engine(compilation, folder);
    const std::optional<ToolRun> by_clang = engine.build_with_clang();
    if (by_clang && by_clang->succeeded()) {
        compilation.build.fuzz_target = folder / "program";
        return;
    }
    const std::string chosen(setting({"CXX"}));
    const bool is_chosen = !chosen.empty() && !contains(chosen, "clang");
    const std::string other = is_chosen ? chosen : "g++";
    compilation.build.plain_compiler = other;
    std::optional<ToolRun> by_other;
    if (is_chosen || !versions_of_tool(other).empty())
        by_other = engine.build_with({other, "-std=gnu++20", false});
    if (by_other && by_other->succeeded()) return;

    if (by_clang && !is_chosen) compilation.refuse(by_clang->output);
    if (by_other) compilation.refuse(by_other->output);
    throw Error(
        "Clang with libFuzzer is not installed; "
        "on Debian or Ubuntu: sudo apt-get install clang libclang-rt-dev");
}

}  // namespace fuzz2048
