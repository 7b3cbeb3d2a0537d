#include "tool/languages/compilation.h"
#include "tool/languages/toolchain.h"
#include "tool/os/machine.h"

namespace fuzz2048 {
namespace {

constexpr const char* kGoCache = "go-cache";

Toolchain go_at(const std::string& tool) {
    const Path root = answer_of({tool, "env", "GOROOT"}, 1);
    Toolchain go = toolchain_at(exists(root / "bin/go") ? root / "bin/go" : Path(tool));
    go.sandbox.readable.push_back(root);
    go.sandbox.environment.push_back("GOROOT=" + root.string());
    return go;
}

/// A cache that confined builds shared would let one student spoil another's. So each gets its own
/// copy of the usual packages, which are compiled once.
void compile_go(Compilation job, const Path& folder) {
    // Go would start a thread for every core, and a process for its telemetry.
    job.environment = {"GO111MODULE=off", "GOMAXPROCS=4", "CGO_ENABLED=0", "GO_TELEMETRY_CHILD=2"};
    if (job.sandbox) {
        const BuildFolder packages(toolchain_for(job.language).identity, [&](const Path& own) {
            make_folder(own / kGoCache);
            job.environment.push_back("GOCACHE=" + (own / kGoCache).string());
            job.run_build("{tool} build -p 4 bufio fmt os sort strconv strings", own);
        });
        copy(packages.path() / kGoCache, folder / kGoCache,
             std::filesystem::copy_options::recursive);
    }
    if (job.sandbox || setting({"GOCACHE", "XDG_CACHE_HOME", "HOME"}).empty())
        job.environment.push_back("GOCACHE=" + (folder / kGoCache).string());
    job.try_each_build(folder);
    remove_all(folder / kGoCache);
}

}  // namespace

Language go_language() {
    return {
        .name = "go",
        .family = "go",
        .extensions = ".go",
        .is_whole_program =
            [](const Snippet& code) { return code.has("package main") && code.has("func main ("); },
        .is_always_static = true,
        .tool = "go",
        .package = "golang-go",
        .locate = go_at,
        .right_program =
#include "embedded/solution.go"
            ,
        .allowance = {1, 2, 1, 512},
        .builds = {"{tool} build -p 4 -o program {source}"},
        .compile = compile_go,
        .debug_command = "dlv debug {file} -r stdin:{input}"};
}

}  // namespace fuzz2048
