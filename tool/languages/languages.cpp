#include "tool/languages/languages.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "board/helpers/lookup.h"
#include "board/text.h"

namespace fuzz2048 {

Limits Language::limits_for(const Limits& problem) const {
    return {problem.seconds * allowance.time_factor + allowance.extra_seconds,
            problem.megabytes * allowance.memory_factor + allowance.extra_megabytes,
            problem.stack_megabytes};
}

const std::vector<Language>& languages() {
    // Where addresses are randomized widely, an older ASan may find a movable program in its way.
    constexpr std::string_view kSanitize =
        "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -static-libasan "
        "-static-libubsan -no-pie -D_GLIBCXX_ASSERTIONS {support}/sanitizer_options.c";
    // A warm runtime compiles the solution anew for each board, so its optimizing compiler is off.
    static const std::vector<Language> table{
        {.name = "c",
         .syntax = Syntax::C,
         .extensions = ".c",
         .tool = "gcc",
         .package = "gcc",
         // From version 14, GCC needs -fpermissive to accept what the judge's GCC does.
         .builds = {"{tool} -std=gnu11 -O2 -static -w -fpermissive -DONLINE_JUDGE -DBOJ {source} "
                    "-o program -lm"},
         .run = "{built}/program",
         .lenient_builds = {"{tool} -std=gnu11 -O2 -static -w -fpermissive -DONLINE_JUDGE -DBOJ "
                            "-I. -include {support}/visual_studio.h {source} -o program -lm"},
         .sanitizer_flags = kSanitize},
        {.name = "c++",
         .syntax = Syntax::Cpp,
         .extensions = ".cpp .cc .cxx .c++",
         .tool = "g++",
         .package = "g++",
         .builds = {"{tool} -std=gnu++17 -O2 -static -w -DONLINE_JUDGE -DBOJ {source} -o program",
                    "{tool} -std=gnu++2b -O2 -static -w -DONLINE_JUDGE -DBOJ {source} -o program",
                    "{tool} -std=gnu++14 -O2 -static -w -DONLINE_JUDGE -DBOJ {source} -o program"},
         .run = "{built}/program",
         // All headers at once can clash with a program's own names, so they come second.
         .lenient_builds =
             {"{tool} -std=gnu++17 -O2 -static -w -fpermissive -DONLINE_JUDGE -DBOJ -I. -include "
              "{support}/visual_studio.h {source} -o program",
              "{tool} -std=gnu++20 -O2 -static -w -fpermissive -DONLINE_JUDGE -DBOJ -I. -include "
              "bits/stdc++.h -include {support}/visual_studio.h {source} -o program"},
         .sanitizer_flags = kSanitize},
        {.name = "java",
         .syntax = Syntax::Java,
         .extensions = ".java",
         .tool = "javac",
         .package = "default-jdk-headless",
         .builds = {"{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "
                    "-nowarn -encoding UTF-8 -d . {source} {support}/Fuzz2048Warm.java"},
         .run = "{java} -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m -Xmx{heap}m "
                "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {built} {class}",
         .warm_run = "{java} -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m -Xmx{heap}m "
                     "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 "
                     "-XX:TieredStopAtLevel=1 -cp {built} Fuzz2048Warm {built} {class}",
         .debug = "java -agentlib:jdwp=transport=dt_socket,server=y,address=127.0.0.1:5005 {file} "
                  "< {input}  # and then: jdb -attach 5005",
         .allowance = {2, 1, 2, 16}},
        {.name = "python",
         .syntax = Syntax::Python,
         .extensions = ".py",
         .tool = "python3",
         .package = "python3",
         .builds = {"{tool} -W ignore -m py_compile {source}"},
         .run = "{tool} -B -W ignore {built}/{source}",
         .warm_run = "{tool} -B -W ignore {support}/warm.py {built}/{source} {heap}",
         .allowance = {3, 2, 2, 32}},
        {.name = "pypy",
         .syntax = Syntax::Python,
         .extensions = ".py .pypy",
         .tool = "pypy3",
         .package = "pypy3",
         .builds = {"{tool} -W ignore -m py_compile {source}"},
         .run = "{tool} -B -W ignore {built}/{source}",
         .warm_run = "{tool} -B -W ignore {support}/warm.py {built}/{source} {heap}",
         .allowance = {3, 2, 2, 128}},
        {.name = "javascript",
         .syntax = Syntax::JavaScript,
         .extensions = ".cjs .js",
         .tool = "node",
         .package = "nodejs",
         .builds = {"{tool} --check {source}"},
         .run = "{tool} --stack-size=65536 --max-old-space-size={heap} {built}/{source}",
         .warm_run = "{tool} --stack-size=65536 --max-old-space-size={heap} --no-opt "
                     "{support}/warm.cjs {built}/{source} {heap}",
         .debug = "node --inspect-brk {file} < {input}  # and then: node inspect 127.0.0.1:9229",
         .allowance = {3, 2, 2, 0}},
        {.name = "javascript-module",
         .syntax = Syntax::JavaScript,
         .extensions = ".mjs",
         .tool = "node",
         .package = "nodejs",
         .builds = {"{tool} --check {source}"},
         .run = "{tool} --stack-size=65536 --max-old-space-size={heap} {built}/{source}",
         .debug = "node --inspect-brk {file} < {input}  # and then: node inspect 127.0.0.1:9229",
         .allowance = {3, 2, 2, 0}},
        {.name = "rust",
         .extensions = ".rs",
         .tool = "rustc",
         .package = "rustc",
         .builds = {"{tool} --edition 2021 -O -A warnings -C target-feature=+crt-static {source} "
                    "-o program",
                    "{tool} --edition 2018 -O -A warnings {source} -o program"},
         .run = "{built}/program",
         .debug = "rustc --edition 2021 -g --crate-name solution {file} -o {input}.program && "
                  "gdb -q -ex 'start < '{input} {input}.program"},
        {.name = "go",
         .extensions = ".go",
         .tool = "go",
         .package = "golang-go",
         .builds = {"{tool} build -p 4 -o program {source}"},
         .run = "{built}/program",
         .debug = "dlv debug {file} -r stdin:{input}",
         .allowance = {1, 2, 1, 512}},
    };
    return table;
}

const Language& language_named(std::string_view name) {
    return entry_named(languages(), &Language::name, name, "language");
}

const Language* language_of(const Path& source) {
    std::string extension = source.extension();
    if (extension == ".C") return &language_named("c++");
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    for (const Language& language : languages()) {
        const auto known = words_of(language.extensions);
        if (std::count(known.begin(), known.end(), extension) > 0) return &language;
    }
    return nullptr;
}

const Language* language_run_by(std::string_view command) {
    for (std::string_view word : words_of(command)) {
        std::string name = Path(word).filename();
        name.erase(name.find_last_not_of("0123456789.") + 1);
        if (name == "node" || name == "nodejs") return &language_named("javascript");
        if (name == "java" || name == "python" || name == "pypy") return &language_named(name);
    }
    return nullptr;
}

}  // namespace fuzz2048
