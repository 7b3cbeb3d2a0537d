#include "tool/watch/recorders/instrument.h"

#include <regex>

#include "tool/os/installation.h"
#include "tool/os/process.h"
#include "tool/watch/steps/session.h"

namespace fuzz2048 {
namespace {

void instrument_native(Compilation& job, std::string& source) {
    const Path support = support_file("runners").parent_path();
    if (!exists(support / "libfuzz2048-recorder.so"))
        throw watch::Unwatchable(Remark("unseen.no-package", "libdw-dev"));
    job.more_words.push_back('@' + (support / "recorder.flags").string());
    job.more_words.push_back("-B" + support.string());
    job.more_words.push_back(support / "libfuzz2048-recorder.so");
    job.links_statically = false;
    // With this pragma the variables would no longer lie in memory.
    source =
        std::regex_replace(source, std::regex(R"(#[ \t]*pragma[ \t]+GCC[ \t]+optimize)"), "//");
}

/// The recorder's own classes are compiled once, and kept in the cache like any build. Only JDK 8
/// has a tools.jar, and the rest ignore it.
std::shared_ptr<BuildFolder> instrument_java(Compilation& job) {
    const Path jdk =
        std::filesystem::canonical(job.blanks.at("{tool}")).parent_path().parent_path();
    job.blanks["{tools}"] = jdk / "lib" / "tools.jar";
    Compilation recorder{job.language, "the recorder", job.blanks, {}, job.sandbox};
    recorder.language.builds = {
        "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -nowarn -proc:none "
        "-cp {tools} -d ."};
    for (const Path& file : files_in(support_file("runners"))) {
        if (file.filename().string().starts_with("Watch")) recorder.more_words.push_back(file);
    }
    auto folder = std::make_shared<BuildFolder>(recorder.recipe(),
                                                [&](const Path& path) { recorder.run_in(path); });
    job.blanks["{recorder}"] = folder->path();
    if (job.sandbox) job.sandbox->readable.push_back(folder->path());
    job.language.builds = {
        "{java} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto "
        "-cp {recorder}:{tools} fuzz2048.WatchBuild {recorder} {source}"};
    job.language.run =
        "{java} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto "
        "-XX:-DontCompileHugeMethods -Xss{stack}m -Xmx{heap}m -Dfile.encoding=UTF-8 "
        "-DONLINE_JUDGE=1 -DBOJ=1 -cp {built}:{recorder} {class}";
    return folder;
}

}  // namespace

std::shared_ptr<BuildFolder> instrument(Compilation& job, std::string& source) {
    job.language.warm_run = {};
    switch (job.language.syntax) {
        case Syntax::C:
        case Syntax::Cpp:
            instrument_native(job, source);
            return nullptr;
        case Syntax::Java:
            return instrument_java(job);
        case Syntax::Python:
            job.language.run = "{tool} -B -W ignore {support}/watch.py {built}/{source}";
            return nullptr;
        case Syntax::JavaScript:
            // Inlining the recorder into each line costs more than a short run gains.
            job.language.run =
                "{tool} --stack-size=65536 --max-old-space-size={heap} --no-turbo-inlining "
                "--expose-internals {support}/watch.cjs {built}/{source}";
            return nullptr;
        case Syntax::Other:
            break;
    }
    throw watch::Unwatchable(Remark("unseen.language"));
}

}  // namespace fuzz2048
