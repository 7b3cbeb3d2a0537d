// TypeScript is JavaScript once esbuild has taken its types out. They are not checked.
#include "tool/languages/compilation.h"
#include "tool/languages/javascript/javascript.h"
#include "tool/languages/javascript/node_test.h"
#include "tool/os/installation.h"

namespace fuzz2048 {
namespace {

void find_esbuild(Compilation& compilation) {
    const std::string esbuild = find_tool({"esbuild"}, "esbuild");
    if (compilation.sandbox) compilation.sandbox->add_program(esbuild);
}

const TestDialect* dialect_with_esbuild() {
    static const std::string program = replaced(
        std::string(kNodeTest.of_program), R"(node " + {shell_path} + ' <)",
        R"(esbuild --bundle --platform=node " + {shell_path} + ' > $d/run.cjs; node $d/run.cjs <)");
    static const std::string head = replaced(std::string(kNodeTest.head), R"(
    const {pathToFileURL} = await import('node:url');
    const exported = await import(pathToFileURL({path}));)",
                                             R"(
    const {execFileSync} = await import('node:child_process');
    const script = execFileSync('esbuild', [{path}, '--bundle', '--format=esm', '--platform=node']);
    const exported = await import('data:text/javascript;base64,' + script.toString('base64'));)");
    static TestDialect dialect = kNodeTest;
    dialect.of_program = program;
    dialect.head = head;
    return &dialect;
}

}  // namespace

Language typescript_language() {
    Language typescript = javascript_language();
    typescript.name = "typescript";
    typescript.extensions = ".ts .mts .cts .tsx";
    typescript.runtimes = {};
    typescript.media_type = "text/typescript";
    typescript.is_whole_program = nullptr;
    typescript.prepare = find_esbuild;
    typescript.builds = {"{tool} {support}/strip_types.cjs {source}"};
    typescript.debug_command = {};
    typescript.tests = dialect_with_esbuild();
    return typescript;
}

}  // namespace fuzz2048
