#include "subjects/engine/engine_build.h"

#include "base/encoding.h"
#include "base/error.h"
#include "os/installation.h"
#include "subjects/engine/gym.h"
#include "subjects/engine/native_engine.h"
#include "subjects/engine/staging.h"
#include "subjects/languages.h"
#include "subjects/program/source.h"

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
    const Path javac = tool_for(language_named("java"));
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
        (holds_classes ? class_path : words).push_back(extra);
    }
    make_folder(class_path.front());
    words.insert(words.end(), {"-Xprefer:source", "-cp", joined(class_path, ":")});
    if (const ToolRun run = run_tool({words}, 600); !run.succeeded()) refuse_build(source, run);
    // Without its stack trace, one exception would pass for two.
    return {{{canonical(javac).replace_filename("java"), "-XX:+UseSerialGC", "-XX:-UsePerfData",
              "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true", "-cp",
              joined(class_path, ":"), "Fuzz2048Engine",
              (package.empty() ? "" : package + '.') + source.adapter.stem().string()}}};
}

}  // namespace

Words sanitizer_environment(bool detects_leaks) {
    return {fmt::format("ASAN_OPTIONS=detect_leaks={}:handle_abort=1:quarantine_size_mb=16:malloc_"
                        "context_size=2",
                        detects_leaks ? 1 : 0),
            "UBSAN_OPTIONS=print_stacktrace=0"};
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
    const EngineSource source =
        given.submission.name.empty() ? given : staged(given, scratch.path() / "submission");
    if (is_c_or_cpp(source.adapter)) return build_native_engine(source, scratch);
    const Language* language = language_of(source.adapter);
    const Syntax syntax = language != nullptr ? language->syntax : Syntax::Other;
    if (syntax == Syntax::Java) return build_java_engine(source, scratch);
    if (!source.extras.empty()) {
        throw Error("\"{}\": only a C or C++ engine, or one in Java, takes more sources and flags",
                    source.extras.front());
    }
    if (!source.gym.entry.empty()) return survey_gym(source.gym);
    if (!source.command.empty()) return {{{"/bin/sh", "-c", source.command}}};
    const std::string adapter = std::filesystem::absolute(source.adapter);
    if (syntax == Syntax::Python)
        return {{{tool_for(*language), "-B", support_file("runners/engine.py"), adapter}}};
    if (syntax == Syntax::JavaScript)
        return {{{tool_for(*language), support_file("runners/engine.cjs"), adapter}}};
    throw Error(
        "{} is not C, C++, Java, Python or JavaScript; use --engine-cmd for other languages",
        given.adapter.string());
}

}  // namespace fuzz2048
