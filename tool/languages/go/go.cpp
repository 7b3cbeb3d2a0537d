#include "tool/languages/compilation.h"
#include "tool/languages/toolchain.h"
#include "tool/os/machine.h"

namespace fuzz2048 {
namespace {

constexpr const char* kGoCache = "go-cache";

Toolchain go_at(const std::string& tool) {
    const Path root = output_of({tool, "env", "GOROOT"}, 1);
    Toolchain go = toolchain_at(exists(root / "bin/go") ? root / "bin/go" : Path(tool));
    go.sandbox.readable.push_back(root);
    go.sandbox.environment.push_back("GOROOT=" + root.string());
    return go;
}

/// Each confined build gets its own copy of the usual packages, which are compiled once. With a
/// shared cache, one student could spoil another's build.
void compile_go(Compilation compilation, const Path& folder) {
    // Go would start a thread for every core, and a process for its telemetry.
    compilation.environment = {"GO111MODULE=off", "GOMAXPROCS=4", "CGO_ENABLED=0",
                               "GO_TELEMETRY_CHILD=2"};
    if (compilation.sandbox) {
        const auto compile_packages = [&](const Path& own) {
            make_folder(own / kGoCache);
            compilation.environment.push_back("GOCACHE=" + (own / kGoCache).string());
            compilation.run_build("{tool} build -p 4 bufio fmt os sort strconv strings", own);
        };
        const BuildFolder packages(toolchain_for(compilation.language).identity, compile_packages);
        copy(packages.path() / kGoCache, folder / kGoCache,
             std::filesystem::copy_options::recursive);
    }
    if (compilation.sandbox || setting({"GOCACHE", "XDG_CACHE_HOME", "HOME"}).empty())
        compilation.environment.push_back("GOCACHE=" + (folder / kGoCache).string());
    compilation.try_each_build(folder);
    remove_all(folder / kGoCache);
}

}  // namespace

Language go_language() {
    return {
        .name = "go",
        .family = "go",
        .extensions = ".go",
        .media_type = "text/x-go",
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
