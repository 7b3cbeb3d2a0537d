#include <fstream>

#include "tool/languages/compilation.h"
#include "tool/languages/encoding.h"
#include "tool/languages/java/classes.h"
#include "tool/languages/java/junit.h"
#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"

namespace fuzz2048 {
namespace {

bool is_whole_java(const Snippet& code) {
    return code.has("void main (") && code.has("class") && code.has("System");
}

/// javac is asked for its JDK only if it is a wrapper script, since a JVM is slow to start.
Toolchain jdk_at(const std::string& tool) {
    constexpr std::string_view kHome = "java.home = ";
    const bool is_script = std::ifstream(tool).get() == '#';
    const std::string settings =
        is_script ? output_of({tool, "-J-XshowSettings:properties", "-version"}) : "";
    const std::size_t at = settings.find(kHome);
    if (at == std::string::npos) return toolchain_at(std::filesystem::canonical(tool));
    const Path home = trimmed(first_lines(settings.substr(at + kHome.size()), 1));
    return toolchain_at((home.filename() == "jre" ? home.parent_path() : home) / "bin/javac");
}

/// javac looks for a class in the folders of its package, under its own name.
Path place_of_class(const Path& file, const std::string& text) {
    const JavaClasses classes = java_classes_in(text);
    return classes.folder() / (classes.public_class.empty() ? file.filename().string()
                                                            : classes.public_class + ".java");
}

void find_runtime(Compilation& compilation) {
    const Path java =
        std::filesystem::canonical(compilation.blanks.at("{tool}")).replace_filename("java");
    compilation.blanks["{java}"] =
        exists(java) ? java.string() : find_tool({"java"}, compilation.language.package);
}

/// Java opens a resource only if it is there, so each data file that the source names gets one.
void add_empty_resources(Compilation& compilation, const Path& package) {
    for (std::string_view token : tokens_of(compilation.text, false)) {
        const Path name = inside_quotes(token);
        if (is_listed(name.extension().string(), ".txt .in") && !contains(token, ".."))
            compilation.files[name.is_absolute() ? name.relative_path() : package / name] = "";
    }
}

/// The recorder's own classes are compiled once, and kept in the cache like any build. Only JDK 8
/// has a tools.jar, and the rest ignore it.
void add_java_recorder(Compilation& compilation) {
    const Path jdk =
        std::filesystem::canonical(compilation.blanks.at("{tool}")).parent_path().parent_path();
    compilation.blanks["{tools}"] = jdk / "lib" / "tools.jar";
    Compilation recorder = compilation;
    recorder.files = {};
    recorder.more_files = {};
    recorder.blanks.erase("{built}");
    recorder.language.builds = {
        "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -nowarn -proc:none "
        "-cp {tools} -d {built}"};
    for (const Path& file : files_in(support_file("runners"))) {
        if (file.filename().string().starts_with("Watch")) recorder.more_files.push_back(file);
    }
    compilation.build.recorder =
        std::make_shared<BuildFolder>(recorder.recipe(), [&](const Path& folder) {
            recorder.blanks["{built}"] = folder;
            recorder.try_each_build(folder);
        });
    compilation.blanks["{recorder}"] = compilation.build.recorder->path();
    if (compilation.sandbox)
        compilation.sandbox->readable.push_back(compilation.build.recorder->path());
}

void prepare_java(Compilation& compilation) {
    find_runtime(compilation);
    const JavaClasses classes = java_classes_in(compilation.text);
    compilation.blanks["{source}"] = place_of_class("Main.java", compilation.text).filename();
    compilation.blanks["{class}"] = classes.full_name(classes.main_class);
    if (!classes.package.empty()) compilation.build.warnings.emplace_back("warning.package");
    const std::string_view wanted = compilation.source.problem->java_class;
    if (!wanted.empty() && classes.main_class != wanted)
        compilation.build.warnings.emplace_back("warning.class-name", wanted, classes.main_class);
    for (const auto& companion : compilation.files)
        compilation.more_files.push_back("." / companion.first);
    if (compilation.source.preloads_library() && contains(compilation.text, "getResource"))
        add_empty_resources(compilation, classes.folder());
    if (compilation.is_for_debugger()) compilation.flags = "-g";
    if (compilation.purpose != Purpose::Watch) return;
    add_java_recorder(compilation);
    compilation.language.builds = {
        "{java} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto "
        "-cp {recorder}:{tools} fuzz2048.WatchBuild {recorder} {source}"};
}

/// javac finds the engine's other classes from the root of the adapter's package, and from the
/// folders and jars among the extras.
void build_java_engine(Compilation& compilation, const Path& folder) {
    find_runtime(compilation);
    const Path adapter = compilation.blanks.at("{source}");
    const JavaClasses classes = java_classes_in(to_utf8(read_file(adapter)));
    Path root = adapter.parent_path();
    for ([[maybe_unused]] const Path& level : classes.folder()) root = root.parent_path();
    Words class_path{folder / "classes", adapter.parent_path(), root};
    for (const std::string& extra : compilation.source.extras) {
        if (extra.ends_with(".jar") || is_folder(extra)) {
            class_path.push_back(std::filesystem::absolute(extra));
            for (const Path& file : files_in(extra)) {
                if (file.extension() == ".jar") class_path.push_back(absolute(file));
            }
        } else {
            compilation.more_files.push_back(extra);
        }
    }
    make_folder(class_path.front());
    compilation.blanks["{class}"] = classes.full_name(adapter.stem());
    compilation.language.builds = {
        "{tool} -J-XX:TieredStopAtLevel=1 -nowarn -g -encoding UTF-8 -d {built}/classes "
        "-Xprefer:source -cp {classes} {source} {support}/Fuzz2048Engine.java"};
    if (compilation.purpose == Purpose::Cover) {
        add_java_recorder(compilation);
        class_path.push_back(compilation.blanks.at("{recorder}"));
        compilation.language.builds = {
            "{java} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -cp "
            "{recorder}:{tools} "
            "fuzz2048.WatchLines {built} {classes} {support}/Fuzz2048Engine.java {source}"};
    }
    compilation.blanks["{classes}"] = joined(class_path, ":");
    compilation.try_each_build(folder);
}

}  // namespace

Language java_language() {
    return {.name = "java",
            .family = "java",
            .extensions = ".java",
            .runtimes = "java",
            .media_type = "text/x-java",
            .is_whole_program = is_whole_java,
            .find_companions = follow_classes,
            .tool = "javac",
            .package = "default-jdk-headless",
            .locate = jdk_at,
            .right_program =
#include "embedded/Main.java"
                ,
            .allowance = {2, 1, 2, 16},
            .prepare = prepare_java,
            .builds = {"{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "
                       "-nowarn -encoding UTF-8 -d . {source} {support}/Fuzz2048Warm.java"},
            .run =
                "{java} -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m -Xmx{heap}m "
                "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {built} {class}",
            // The optimizing compiler is off, since each board loads the solution anew.
            .kept_run =
                "{java} -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m -Xmx{heap}m "
                "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 "
                "-XX:TieredStopAtLevel=1 -cp {built} Fuzz2048Warm {built} {class}",
            .watched_run =
                "{java} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto "
                "-XX:-DontCompileHugeMethods -Xss{stack}m -Xmx{heap}m -Dfile.encoding=UTF-8 "
                "-DONLINE_JUDGE=1 -DBOJ=1 -cp {built}:{recorder} {class}",
            // Without its stack trace, one exception would pass for two.
            .engine_run =
                "{java} -XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow "
                "-Djava.awt.headless=true -cp {classes} Fuzz2048Engine {class}",
            .build_engine = build_java_engine,
            .place_of = place_of_class,
            .line_counting = LineCounting::ByLine,
            .debug_command =
                "java -agentlib:jdwp=transport=dt_socket,server=y,address=127.0.0.1:5005 "
                "{arguments} < {input}  # and then: jdb -attach 5005",
            .tests = &kJUnit};
}

}  // namespace fuzz2048
