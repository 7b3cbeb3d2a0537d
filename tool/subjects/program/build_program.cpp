#include <unistd.h>

#include <fstream>

#include "tool/languages/companions.h"
#include "tool/languages/encoding.h"
#include "tool/languages/tokens.h"
#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"
#include "tool/os/machine.h"
#include "tool/read/documents/embedded_code.h"
#include "tool/subjects/build.h"
#include "tool/subjects/program/local_files/local_files.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kMaxSourceBytes = std::size_t{4} << 20;
constexpr int kUsualStackMegabytes = 512;

Limits limits_of(const Source& source, const Language* language) {
    Limits limits = source.problem->limits;
    if (language != nullptr) limits = language->limits_for(limits);
    limits.seconds = source.time_limit.value_or(limits.seconds);
    limits.megabytes = source.memory_limit.value_or(limits.megabytes);
    // A runtime needs a stack of its own, beside the program's.
    if (source.memory_limit || (language != nullptr && !language->is_native()))
        limits.stack_megabytes = std::nullopt;
    return limits;
}

/// The first line of a script, "" for a binary, and nothing for any other file.
std::optional<std::string> shebang_of(const Path& file) {
    std::string head(200, '\0');
    std::ifstream(file).read(head.data(), std::ssize(head));
    if (access(file.c_str(), X_OK) != 0) return std::nullopt;
    if (head.starts_with("\177ELF")) return "";
    return head.starts_with("#!") ? std::optional(first_lines(head, 1)) : std::nullopt;
}

/// An executable or a shell command needs no build.
Build as_it_is(const Source& source, std::string_view shebang) {
    const Language* language =
        source.language.empty() ? language_run_by(shebang) : &language_named(source.language);
    Build build{.command = {{"/bin/sh", "-c", source.command}},
                .limits = limits_of(source, language),
                .is_quick = language == nullptr || language->is_native(),
                .needs_callers_folder = !source.command.empty()};
    if (source.command.empty()) build.command.words = {absolute(source.file())};
    if (source.is_confined()) build.command.sandbox = sandbox_for(source.file(), shebang);
    return build;
}

std::string text_of(const Path& file, const std::string& name) {
    if (file_size(file) > kMaxSourceBytes)
        throw SubmissionError(Remark("error.too-large", name, kMaxSourceBytes >> 20));
    return to_text(read_file(file));
}

void preload_local_files(Build& build, Redirect redirect) {
    // LD_PRELOAD cannot hold a path with a space in it.
    const std::string_view others = build.command.sandbox ? "" : setting({"LD_LIBRARY_PATH"});
    Words& environment = build.command.environment;
    environment.push_back(fmt::format("LD_LIBRARY_PATH={}{}{}",
                                      support_file(local_files::kLibrary).parent_path().string(),
                                      others.empty() ? "" : ":", others));
    environment.push_back(fmt::format("LD_PRELOAD={}", local_files::kLibrary));
    environment.emplace_back("UV_USE_IO_URING=0");  // with which Node would go around the C library
    if (!build.copy.empty())
        environment.push_back(
            fmt::format("{}={}", local_files::kFolderSetting, build.copy.parent_path().string()));
    if (redirect == Redirect::ReadsAndWrites)
        environment.push_back(fmt::format("{}=1", local_files::kWritesSetting));
}

/// Returns whether there are any.
bool bring_companions(Compilation& compilation) {
    const Source& source = compilation.source;
    const Path home = absolute(source.file()).parent_path();
    Words names;
    for (const Path& companion : companions_of(source.file(), compilation.language)) {
        const auto holds_it = [&](const Path& place) { return lies_in(home / companion, place); };
        if (std::any_of(source.barred.begin(), source.barred.end(), holds_it))
            throw SubmissionError(Remark("error.borrows", source.name(), companion.string()));
        names.push_back(companion);
        compilation.files[companion] = text_of(home / companion, companion);
    }
    compilation.build.warnings.emplace_back("warning.companions", joined(names, ", "));
    return !names.empty();
}

/// Returns false where the purpose or a repair does not apply.
bool prepare(Compilation& compilation) {
    const Source& source = compilation.source;
    const Purpose purpose = compilation.purpose;
    Language& language = compilation.language;
    Blanks& blanks = compilation.blanks;
    if (source.brings_companions && (source.is_upload || !bring_companions(compilation)))
        return false;
    if (source.preloads_library()) {
        const bool opens_none = language.may_open_files != nullptr && compilation.files.empty() &&
                                !language.may_open_files(compilation.text);
        if (opens_none || language.is_always_static) return false;
    }
    if (source.redirect == Redirect::InSource) {
        compilation.text = with_files_redirected(compilation.text, language.has_hash_comments);
        if (compilation.text == compilation.build.text) return false;
    }
    if (purpose == Purpose::Sanitize && language.sanitizer_flags.empty()) return false;
    if (purpose == Purpose::Sanitize || purpose == Purpose::DebugWithSanitizers)
        compilation.flags = language.sanitizer_flags;
    if (purpose == Purpose::Watch) {
        if (language.watched_run.empty()) throw Unwatchable(Remark("unseen.language"));
        language.run = language.watched_run;
        language.kept_run = {};
    }
    compilation.use_toolchain();
    blanks["{source}"] = language.usual_file_name();
    blanks["{heap}"] = std::to_string(compilation.build.limits.megabytes);
    blanks["{stack}"] =
        std::to_string(source.problem->limits.stack_megabytes.value_or(kUsualStackMegabytes));
    if (language.prepare != nullptr) language.prepare(compilation);
    if (compilation.files.contains(blanks["{source}"])) blanks["{source}"].insert(0, "main_");
    compilation.files[blanks["{source}"]] = compilation.text;
    return true;
}

std::shared_ptr<BuildFolder> compiled(const Compilation& compilation) {
    const auto compile = [&](const Path& folder) {
        for (const auto& [name, text] : compilation.files) write_file(folder / name, text);
        if (compilation.language.compile != nullptr)
            return compilation.language.compile(compilation, folder);
        compilation.try_each_build(folder);
    };
    if (!compilation.source.is_upload)
        return std::make_shared<BuildFolder>(compilation.recipe(), compile);
    auto folder = std::make_shared<BuildFolder>();
    compile(folder->path());
    return folder;
}

std::optional<Build> build_code(const Source& source, const Code& code, Purpose purpose) {
    Compilation compilation(source, *code.language, purpose);
    Build& build = compilation.build;
    compilation.text = build.text = code.text;
    build.limits = limits_of(source, code.language);
    build.is_quick = code.language->is_native();
    if (!prepare(compilation)) return std::nullopt;
    build.folder = compiled(compilation);
    const Path& folder = build.folder->path();
    compilation.blanks["{built}"] = folder;
    build.copy = folder / compilation.blanks["{source}"];
    if (exists(folder / kToleratedErrorFile))
        build.warnings.emplace_back(
            "warning.visual-studio",
            replaced(read_file(folder / kToleratedErrorFile), compilation.blanks["{source}"],
                     Path(source.path).filename().string()));
    if (compilation.sandbox) compilation.sandbox->readable.push_back(folder);
    build.command.words = compilation.filled(compilation.language.run);
    build.command.environment.emplace_back("LC_ALL=C.UTF-8");  // for names and output in Korean
    build.command.sandbox = compilation.sandbox;
    build.kept_run = compilation.filled(compilation.language.kept_run);
    return std::move(build);
}

/// The file may be a source, or a document that holds one.
std::optional<Build> build_file(const Source& source, const Language* language, Purpose purpose) {
    const std::string text = text_of(source.file(), source.name());
    if (trimmed(text).empty()) throw SubmissionError(Remark("error.empty", source.name()));
    if (const auto code =
            code_in(source.path, text, source.language.empty() ? nullptr : language)) {
        std::optional<Build> built = build_code(source, *code, purpose);
        if (built)
            built->notes.emplace_back(code->programs == 1 ? "note.embedded" : "note.embedded-last",
                                      code->language->name, code->text.find_first_not_of('\n') + 1,
                                      code->programs);
        return built;
    }
    if (language != nullptr) return build_code(source, {language, text}, purpose);
    throw SubmissionError(Remark("error.no-language", source.name()));
}

std::optional<Build> build_unredirected(const Source& source, Purpose purpose) {
    std::optional<std::string> shebang = source.command;
    if (source.command.empty()) {
        if (!is_regular_file(source.file())) throw Error(Remark("error.no-file", source.name()));
        const Language* language = language_for(source);
        shebang = language == nullptr ? shebang_of(source.file()) : std::nullopt;
        if (!shebang) return build_file(source, language, purpose);
    }
    if (purpose == Purpose::Watch) throw Unwatchable(Remark("unseen.no-source"));
    const bool needs_source = purpose == Purpose::Sanitize || source.brings_companions ||
                              source.redirect == Redirect::InSource;
    return needs_source ? std::nullopt : std::optional(as_it_is(source, *shebang));
}

}  // namespace

std::optional<Build> build_program(const Source& source, Purpose purpose) {
    std::optional<Build> built = build_unredirected(source, purpose);
    if (!built || source.redirect == Redirect::Nothing) return built;
    if (source.preloads_library()) preload_local_files(*built, source.redirect);
    built->warnings.emplace_back("warning.local-file");
    return built;
}

const Language* language_for(const Source& source) {
    if (!source.gym.empty()) return &language_named("python");
    if (!source.command.empty()) return nullptr;
    return source.language.empty() ? language_of(source.path) : &language_named(source.language);
}

bool may_need_repair(const Source& source) {
    const Language* language = language_for(source);
    if (language == nullptr || language->may_open_files == nullptr) return true;
    return language->may_open_files(text_of(source.file(), source.name())) ||
           (!source.is_upload && !companions_of(source.file(), *language).empty());
}

}  // namespace fuzz2048
