#include "tool/subjects/engine/engine_build.h"

#include "board/helpers/error.h"
#include "tool/languages/languages.h"
#include "tool/languages/source.h"
#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"
#include "tool/read/encoding.h"
#include "tool/subjects/engine/gym.h"
#include "tool/subjects/engine/native_engine.h"
#include "tool/subjects/engine/staging.h"

namespace fuzz2048 {
namespace {

/// javac finds the engine's other classes from the root of the adapter's package, and from the
/// folders and jars among the extras.
EngineBuild build_java_engine(const EngineSource& source, const Scratch& scratch) {
    const std::string package = java_classes_in(to_utf8(read_file(source.adapter))).package;
    Path root = absolute(source.adapter).parent_path();
    Words class_path{scratch.path() / "classes", root};
    for (auto levels = package.empty() ? 0 : std::count(package.begin(), package.end(), '.') + 1;
         levels > 0; --levels)
        root = root.parent_path();
    class_path.push_back(root);
    const Toolchain& jdk = toolchain_for(language_named("java"));
    const Path javac = jdk.tool;
    Words words{javac,
                "-J-XX:TieredStopAtLevel=1",
                "-nowarn",
                "-g",
                "-encoding",
                "UTF-8",
                "-d",
                class_path.front(),
                absolute(source.adapter),
                support_file("runners/Fuzz2048Engine.java")};
    for (const std::string& extra : source.extras) {
        const bool holds_classes = extra.ends_with(".jar") || std::filesystem::is_directory(extra);
        holds_classes ? class_path.push_back(std::filesystem::absolute(extra))
                      : words.push_back(extra);
    }
    make_folder(class_path.front());
    words.insert(words.end(), {"-Xprefer:source", "-cp", joined(class_path, ":")});
    const ToolRun run = run_tool(confined({words}, source, jdk.sandbox, scratch), 600);
    if (!run.succeeded()) refuse_build(source, run);
    // Without its stack trace, one exception would pass for two.
    const Command serve{{canonical(javac).replace_filename("java"), "-XX:+UseSerialGC",
                         "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow",
                         "-Djava.awt.headless=true", "-cp", joined(class_path, ":"),
                         "Fuzz2048Engine",
                         (package.empty() ? "" : package + '.') + source.adapter.stem().string()}};
    return {confined(serve, source, jdk.sandbox, scratch)};
}

EngineBuild build_in_place(const EngineSource& source, const Scratch& scratch) {
    if (is_c_or_cpp(source.adapter)) return build_native_engine(source, scratch);
    const Syntax syntax = source.syntax();
    if (syntax == Syntax::Java) return build_java_engine(source, scratch);
    if (!source.extras.empty()) {
        throw Error("\"{}\": only a C or C++ engine, or one in Java, takes more sources and flags",
                    source.extras.front());
    }
    if (!source.gym.entry.empty()) return survey_gym(source.gym, source.seconds_a_move);
    if (!source.command.empty()) return {{{"/bin/sh", "-c", source.command}}};
    if (syntax != Syntax::Python && syntax != Syntax::JavaScript) {
        const bool is_typescript = source.adapter.extension().string().ends_with("ts");
        throw Error("{} is not C, C++, Java, Python or JavaScript; {}", source.name(),
                    is_typescript ? "compile it first, as with `npx tsc`, and name the .js file"
                                  : "use --engine-cmd for other languages");
    }
    const Toolchain& runtime = toolchain_for(*language_of(source.adapter));
    Words words = syntax == Syntax::Python
                      ? Words{runtime.tool, "-B", support_file("runners/engine.py")}
                      : Words{runtime.tool, support_file("runners/engine.cjs")};
    words.push_back(absolute(source.adapter));
    return {confined({words}, source, runtime.sandbox, scratch)};
}

void add_meter(EngineBuild& build, const EngineSource& source, const Scratch& scratch) {
    if (!source.is_measurable())
        throw Error(
            "--coverage needs an engine in C, C++, Python or JavaScript, given by --engine or "
            "--gym");
    if (!build.plain_compiler.empty())
        throw Error("coverage needs Clang, and {} was built by {}", source.name(),
                    build.plain_compiler);
    build.meter = {scratch.path() / "coverage", build.fuzz_target, build.serve.sandbox};
    make_folder(build.meter->folder);
    build.serve.environment.push_back(build.meter->setting());
}

}  // namespace

Syntax EngineSource::syntax() const {
    const Language* language = language_of(adapter);
    return !gym.entry.empty()    ? Syntax::Python
           : language != nullptr ? language->syntax
                                 : Syntax::Other;
}

Words sanitizer_environment() {
    // GCC's runtime would refuse to start behind a library that the user preloads.
    return {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=16:malloc_context_size=2"
        ":verify_asan_link_order=0",
        "UBSAN_OPTIONS=print_stacktrace=0"};
}

Command confined(Command command, const EngineSource& source, const Sandbox& toolchain,
                 const Scratch& scratch) {
    if (!source.is_confined()) return command;
    command.sandbox = toolchain;
    for (const std::string& extra : source.extras) {
        const bool names_folder = extra.starts_with("-I") || extra.starts_with("-L");
        const Path path = extra.substr(names_folder ? 2 : 0);
        if (!path.empty()) command.sandbox->readable.push_back(path);
    }
    command.use_scratch(scratch.path());
    return command;
}

void refuse_build(const EngineSource& source, const ToolRun& compiler) {
    throw Error("{} does not build:\n{}", source.name(),
                trimmed(first_lines(compiler.output.substr(0, 4000), 12)));
}

EngineBuild build_engine(const EngineSource& given, const Scratch& scratch) {
    if (is_directory(given.adapter))
        throw Error("{} is a folder; name the adapter's file in it", given.adapter.string());
    if (!given.adapter.empty() && !is_regular_file(given.adapter))
        throw Error("cannot read {}: there is no such file", given.adapter.string());
    const Path stage = given.submission.name.empty() ? "" : scratch.path() / "submission";
    EngineBuild build = build_in_place(stage.empty() ? given : staged(given, stage), scratch);
    build.stage = stage;
    if (given.purpose == EngineSource::Purpose::Coverage) add_meter(build, given, scratch);
    if (given.is_confined()) build.serve.folder = stage;
    if (given.is_confined() && landlock_abi() == 0) build.notes.emplace_back("note.no-landlock");
    return build;
}

}  // namespace fuzz2048
