#include "tool/languages/javascript/javascript.h"

#include "tool/languages/companions.h"
#include "tool/languages/compilation.h"
#include "tool/languages/javascript/node_test.h"
#include "tool/languages/toolchain.h"

namespace fuzz2048 {
namespace {

bool prints_with_node(const Snippet& code) {
    return code.has("console . log (") || code.has("process . stdout");
}

bool is_whole_module(const Snippet& code) {
    return prints_with_node(code) && code.has("import") && code.has("from");
}

bool is_whole_script(const Snippet& code) {
    if (!prints_with_node(code)) return false;
    return code.has("require (") || (code.has("process . stdin") && !is_whole_module(code));
}

void follow_requires(CompanionSearch& search, Tokens tokens, const Path& here) {
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const std::string name(inside_quotes(tokens[at]));
        const std::string_view verb = tokens[at >= 2 && tokens[at - 1] == "(" ? at - 2 : at - 1];
        if (!name.starts_with('.') || !is_listed(verb, "require import from")) continue;
        for (const char* ending :
             {"", ".js", ".cjs", ".mjs", ".json", "/index.js", ".ts", "/index.ts"}) {
            if (search.add(here / (name + ending))) break;
        }
    }
}

/// Older versions of Node know a module only by its extension.
void prepare_script(Compilation& compilation) {
    const auto tokens = tokens_of(compilation.text, false);
    const auto starts_import = [](std::string_view word, std::string_view next) {
        return word == "import" && !is_listed(next, "( . : , ; )");
    };
    if (std::ranges::adjacent_find(tokens, starts_import) == tokens.end()) return;
    compilation.blanks["{source}"] = "solution.mjs";
    compilation.language.kept_run = {};
}

}  // namespace

Language javascript_language() {
    return {.name = "javascript",
            .family = "javascript",
            .extensions = ".cjs .js",
            .runtimes = "node nodejs",
            .media_type = "text/javascript",
            .is_whole_program = is_whole_script,
            .find_companions = follow_requires,
            .tool = "node",
            .package = "nodejs",
            .locate =
                [](const std::string& tool) {
                    return toolchain_at(output_of({tool, "-p", "process.execPath"}, 1));
                },
            .right_program =
#include "embedded/solution.js"
                ,
            .allowance = {3, 2, 2, 0},
            .prepare = prepare_script,
            .builds = {"{tool} --check {source}"},
            .run = "{tool} --stack-size=65536 --max-old-space-size={heap} {built}/{source}",
            // The optimizing compiler is off, since each board loads the solution anew.
            .kept_run =
                "{tool} --stack-size=65536 --max-old-space-size={heap} --no-opt "
                "{support}/warm.cjs {built}/{source} {heap}",
            // Inlining the recorder into each line costs more than a short run gains.
            .watched_run =
                "{tool} --stack-size=65536 --max-old-space-size={heap} --no-turbo-inlining "
                "--expose-internals {support}/watch.cjs {built}/{source}",
            .engine_run = "{tool} --enable-source-maps {support}/engine.cjs {source} {function}",
            .line_counting = LineCounting::ByBlock,
            .debug_command =
                "node --inspect-brk {file} < {input}  # and then: node inspect 127.0.0.1:9229",
            .tests = &kNodeTest};
}

Language javascript_module_language() {
    Language module = javascript_language();
    module.name = "javascript-module";
    module.extensions = ".mjs";
    module.is_whole_program = is_whole_module;
    module.right_program.insert(
        0, "import {createRequire} from 'module'; const require = createRequire(import.meta.url);");
    module.kept_run = {};
    return module;
}

}  // namespace fuzz2048
