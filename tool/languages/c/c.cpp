#include "tool/languages/c/c.h"

#include <regex>

#include "tool/languages/c/google_test.h"
#include "tool/languages/companions.h"
#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"

namespace fuzz2048 {
namespace {

/// Small signs of C++ count too, since many people write it with C's headers alone.
bool needs_cpp(Tokens tokens) {
    if (has_any_word(tokens, "std namespace template operator nullptr constexpr auto")) return true;
    if (has_any_word(tokens, "bool") && !has_any_word(tokens, "stdbool typedef")) return true;
    if (has_any_word(tokens, "struct class") && !has_any_word(tokens, "typedef")) return true;
    for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
        if (tokens[at] == "include" && tokens[at + 1] == "<" && tokens[at + 3] == ">") return true;
        if (tokens[at] == "new" && tokens[at + 1] == "int") return true;
    }
    return has_phrase(tokens, "int &") || has_phrase(tokens, "int ( &");
}

bool is_whole_cpp(const Snippet& code) {
    return code.has("# include") && code.has("main (") && code.has("{");
}

/// A post's tag is often wrong, so it only settles what the code itself leaves open.
bool is_whole_c(const Snippet& code) {
    return is_whole_cpp(code) && !needs_cpp(code.tokens) &&
           !is_listed(code.tag, "c++ cpp cc cxx c++17 cpp17");
}

bool names_a_way_to_open_files(std::string_view source) {
    const auto tokens = tokens_of(source, false);
    return std::any_of(tokens.begin(), tokens.end(), [](std::string_view token) {
        return contains(token, "open") || contains(token, "fstream") || token == "creat";
    });
}

void add_implementation(CompanionSearch& search, Path header) {
    if (language_of(header) != nullptr) return;
    for (std::string_view extension : words_of(".c .cpp .cc .cxx")) {
        header.replace_extension(extension);
        for (const Path& file : {header, header.filename(), "src" / header.filename()})
            search.add_unless_main(file);
    }
}

void follow_includes(CompanionSearch& search, Tokens tokens, const Path& here) {
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (tokens[at] != "#" || tokens[at + 1] != "include") continue;
        const Path name = inside_quotes(tokens[at + 2]);
        const Path header = search.add(here / name) ? here / name : name;
        if (search.add(header)) add_implementation(search, header);
    }
}

/// With `-###`, GCC prints its version and the real compiler's command, with a wrapper's flags.
Toolchain gcc_at(const std::string& tool, const char* language) {
    Toolchain toolchain = toolchain_at(tool);
    const std::string plan = output_of({tool, "-###", "-E", "-x", language, "/dev/null"});
    toolchain.identity += plan;
    for (std::string_view line : lines_of(plan)) {
        if (!line.starts_with(" /")) continue;
        toolchain.identity += stamp_of(words_of(line).front());
        toolchain.sandbox.add_program(words_of(line).front());
    }
    return toolchain;
}

void add_native_recorder(Compilation& compilation) {
#ifndef __x86_64__
    throw Unwatchable(Remark("unseen.processor"));
#endif
    const Path support = support_file("runners").parent_path();
    if (!exists(support / "libfuzz2048-recorder.so"))
        throw Unwatchable(Remark("unseen.no-package", "libdw-dev"));
    compilation.blanks["{recorder}"] = support;
    compilation.flags +=
        " @{recorder}/recorder.flags -B{recorder} {recorder}/libfuzz2048-recorder.so";
    // With this pragma the variables would no longer lie in memory.
    compilation.text = std::regex_replace(
        compilation.text, std::regex(R"(#[ \t]*pragma[ \t]+GCC[ \t]+optimize)"), "//");
}

void prepare_for_gcc(Compilation& compilation) {
    for (const auto& [companion, text] : compilation.files) {
        const bool is_included = contains(compilation.text, companion.filename().string() + '"');
        if (language_of(companion) != nullptr && !is_included)
            compilation.more_files.push_back("." / companion);
    }
    // GCC adds the headers that it reads to this file.
    compilation.environment.push_back(fmt::format("SUNPRO_DEPENDENCIES={}", kInputsFile));
    // A static program starts sooner, but no library can be preloaded into it.
    const bool is_plain =
        compilation.purpose == Purpose::Run || compilation.purpose == Purpose::Debug;
    if (is_plain && !compilation.source.preloads_library()) compilation.flags += " -static";
    if (compilation.is_for_debugger())
        compilation.flags +=
            " -O0 -g -DFUZZ2048_IN_DEBUGGER -fdebug-prefix-map={source}={original}";
    if (compilation.purpose == Purpose::Watch) add_native_recorder(compilation);
}

/// GCC builds `void main` in C, and the exit status is then left to chance.
void prepare_c(Compilation& compilation) {
    if (with_int_main(compilation.text) != compilation.text) {
        compilation.text = with_int_main(compilation.text);
        compilation.build.warnings.emplace_back("warning.void-main");
    }
    prepare_for_gcc(compilation);
}

}  // namespace

bool is_c_or_cpp(const Path& path) {
    const Language* language = language_of(path);
    return language != nullptr && language->family == "c";
}

std::string with_int_main(std::string source) {
    const auto tokens = tokens_of(source, false);
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (tokens[at] != "void" || tokens[at + 1] != "main") continue;
        // The function stays void, so that a bare `return;` builds.
        const bool takes_none =
            at + 3 < tokens.size() && (tokens[at + 3] == ")" || tokens[at + 3] == "void");
        source.replace(tokens[at + 1].data() - source.data(), 4, "void_main");
        return source + (takes_none
                             ? "\nint main(void) { void_main(); return 0; }\n"
                             : "\nint main(int n, char** v) { void_main(n, v); return 0; }\n");
    }
    return source;
}

Language c_language() {
    return {
        .name = "c",
        .family = "c",
        .extensions = ".c",
        .media_type = "text/x-c++src",
        .is_whole_program = is_whole_c,
        .find_companions = follow_includes,
        .may_open_files = names_a_way_to_open_files,
        .tool = "gcc",
        .package = "gcc",
        .locate = [](const std::string& tool) { return gcc_at(tool, "c"); },
        .right_program =
#include "embedded/rotate.c"
            ,
        .prepare = prepare_c,
        // From version 14, GCC needs -fpermissive to accept what the judge's GCC does.
        .builds =
            {"{tool} -std=gnu11 -O2 -w -fpermissive -DONLINE_JUDGE -DBOJ {source} -o program -lm"},
        .compile = compile_with_gcc,
        // Without -no-pie, an older ASan may fail where addresses are randomized widely.
        .sanitizer_flags =
            "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -static-libasan "
            "-static-libubsan -no-pie -D_GLIBCXX_ASSERTIONS {support}/sanitizer_options.c",
        .watched_run = "{built}/program",
        .build_engine = build_native_engine,
        .line_counting = LineCounting::ByBlock,
        .debug = run_gdb,
        .tests = &kGoogleTest};
}

Language cpp_language() {
    Language cpp = c_language();
    cpp.name = "c++";
    cpp.extensions = ".cpp .cc .cxx .c++ .C";
    cpp.is_whole_program = is_whole_cpp;
    cpp.tool = cpp.package = "g++";
    cpp.locate = [](const std::string& tool) { return gcc_at(tool, "c++"); };
    cpp.right_program =
#include "embedded/solution.cpp"
        ;
    cpp.prepare = prepare_for_gcc;
    cpp.builds = {"{tool} -std=gnu++17 -O2 -w -DONLINE_JUDGE -DBOJ {source} -o program",
                  "{tool} -std=gnu++2b -O2 -w -DONLINE_JUDGE -DBOJ {source} -o program",
                  "{tool} -std=gnu++14 -O2 -w -DONLINE_JUDGE -DBOJ {source} -o program"};
    return cpp;
}

}  // namespace fuzz2048
