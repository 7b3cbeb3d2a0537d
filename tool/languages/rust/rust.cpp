#include "tool/languages/toolchain.h"

namespace fuzz2048 {

Language rust_language() {
    return {.name = "rust",
            .family = "rust",
            .extensions = ".rs",
            .media_type = "text/x-rustsrc",
            .is_whole_program = [](const Snippet& code) { return code.has("fn main ("); },
            .is_always_static = true,
            .tool = "rustc",
            .package = "rustc",
            .locate =
                [](const std::string& tool) {
                    return toolchain_at(output_of({tool, "--print", "sysroot"}, 1) + "/bin/rustc");
                },
            .right_program =
#include "embedded/solution.rs"
                ,
            .builds = {"{tool} --edition 2021 -O -A warnings -C target-feature=+crt-static "
                       "{source} -o program",
                       "{tool} --edition 2018 -O -A warnings {source} -o program"},
            .debug_command =
                "rustc --edition 2021 -g --crate-name solution {file} -o {input}.program && "
                "gdb -q -ex 'start < '{input} {input}.program"};
}

}  // namespace fuzz2048
