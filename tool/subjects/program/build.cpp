#include "tool/subjects/program/build.h"

#include <unistd.h>

#include <fstream>

#include "board/helpers/error.h"
#include "tool/languages/source.h"
#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"
#include "tool/os/machine.h"
#include "tool/read/classes/companions.h"
#include "tool/read/documents/embedded_code.h"
#include "tool/read/encoding.h"
#include "tool/subjects/program/compile.h"
#include "tool/subjects/program/local_files/local_files.h"
#include "tool/subjects/program/precompiled.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kMaxSourceBytes = std::size_t{4} << 20;
constexpr int kUsualJavaStack = 512;

Limits limits_of(const Solution& solution, const Language* language, const Problem& problem) {
    Limits limits = language != nullptr ? language->limits_for(problem.limits) : problem.limits;
    limits.seconds = solution.seconds.value_or(limits.seconds);
    limits.megabytes = solution.megabytes.value_or(limits.megabytes);
    // A runtime needs a stack of its own, beside the program's.
    if (solution.megabytes || (language != nullptr && !language->is_native()))
        limits.stack_megabytes = std::nullopt;
    return limits;
}

/// Null for a command, an executable, or a document that may hold code.
const Language* language_for(const Solution& solution) {
    if (!solution.command.empty()) return nullptr;
    return solution.language.empty() ? language_of(solution.path)
                                     : &language_named(solution.language);
}

/// The first line of a script, "" for a binary, and nothing for any other file.
std::optional<std::string> starter_of(const Path& file) {
    std::string head(200, '\0');
    std::ifstream(file).read(head.data(), std::ssize(head));
    if (access(file.c_str(), X_OK) != 0) return std::nullopt;
    if (head.starts_with("\177ELF")) return "";
    return head.starts_with("#!") ? std::optional(first_lines(head, 1)) : std::nullopt;
}

Build as_it_is(const Solution& solution, std::string_view starter, const Problem& problem) {
    const Language* language =
        solution.language.empty() ? language_run_by(starter) : &language_named(solution.language);
    return {.run = solution.command.empty() ? Words{absolute(solution.file())}
                                            : Words{"/bin/sh", "-c", solution.command},
            .sandbox = solution.command.empty() && solution.is_confined
                           ? std::optional(sandbox_for(solution.file(), starter))
                           : std::nullopt,
            .limits = limits_of(solution, language, problem),
            .is_quick = language == nullptr || language->is_native(),
            .needs_callers_folder = !solution.command.empty()};
}

std::string text_of(const Path& file, const std::string& name) {
    if (file_size(file) > kMaxSourceBytes)
        throw SubmissionError(Remark("error.too-large", name, kMaxSourceBytes >> 20));
    return to_text(read_file(file));
}

void preload_local_files(Build& build, Redirect redirect) {
    // LD_PRELOAD cannot hold a path with a space in it.
    const std::string_view others = build.sandbox ? "" : setting({"LD_LIBRARY_PATH"});
    Words& environment = build.environment;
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

class Builder {
  public:
    Builder(const Solution& solution, Code code, const Problem& problem)
        : solution_(solution),
          language_(*code.language),
          source_(std::move(code.text)),
          build_{.limits = limits_of(solution, &language_, problem),
                 .is_quick = language_.is_native(),
                 .language = &language_,
                 .source = source_},
          job_{language_,
               solution.name(),
               {{"{tool}", toolchain_for(language_).tool},
                {"{source}", "solution" + std::string(words_of(language_.extensions).front())},
                {"{support}", support_file("runners")},
                {"{stack}",
                 std::to_string(problem.limits.stack_megabytes.value_or(kUsualJavaStack))},
                {"{heap}", std::to_string(build_.limits.megabytes)}},
               {},
               solution.is_confined ? std::optional(toolchain_for(language_).sandbox)
                                    : std::nullopt} {
        // GCC builds this in C, and the exit status is then left to chance.
        if (language_.syntax == Syntax::C && with_int_main(source_) != source_) {
            source_ = with_int_main(std::move(source_));
            build_.warnings.emplace_back("warning.void-main");
        }
        if (language_.syntax == Syntax::Java) name_java_classes(problem);
    }

    std::optional<Build> run(const BuildOptions& options) && {
        if (options.brings_companions && (solution_.is_throwaway || !bring_companions()))
            return std::nullopt;
        if (options.redirect != Redirect::Nothing && !prepare_to_redirect(options.redirect))
            return std::nullopt;
        if (options.sanitizes && !sanitize()) return std::nullopt;
        if (options.debugs && language_.is_c_or_cpp())
            job_.more_words.insert(job_.more_words.end(),
                                   {"-O0", "-g",
                                    fmt::format("-fdebug-prefix-map={}={}", job_.blanks["{source}"],
                                                absolute(solution_.file()).string())});
        if (options.debugs && language_.syntax == Syntax::Java) job_.more_words.emplace_back("-g");
        if (options.instrument != nullptr) build_.recorder = options.instrument(job_, source_);
        add_file(job_.blanks["{source}"], source_);
        const auto compile = [&](const Path& folder) {
            compile_in(folder, options.instrument != nullptr);
        };
        build_.folder = solution_.is_throwaway
                            ? std::make_shared<BuildFolder>(compile)
                            : std::make_shared<BuildFolder>(job_.recipe(), compile);
        const Path& folder = build_.folder->path();
        if (const auto complaint = Compilation::complaint_in(folder)) {
            build_.warnings.emplace_back(
                "warning.visual-studio",
                replaced(*complaint, job_.blanks["{source}"], solution_.path.filename().string()));
        }
        job_.blanks["{built}"] = folder;
        build_.sandbox = job_.sandbox;
        if (build_.sandbox) build_.sandbox->readable.push_back(folder);
        build_.copy = folder / job_.blanks["{source}"];
        build_.run = filled(job_.language.run, job_.blanks);
        build_.warm_run = filled(job_.language.warm_run, job_.blanks);
        // UTF-8 is for names and output in Korean. The rest would make Python kinder than at the
        // judge.
        build_.environment = {"LC_ALL=C.UTF-8", "PYTHONUNBUFFERED=", "PYTHONOPTIMIZE=",
                              "PYTHONIOENCODING=", "PYTHONINSPECT="};
        return std::move(build_);
    }

  private:
    void compile_in(const Path& folder, bool records) const {
        Compilation job = job_;
        // The recorder's flags make a header of their own not worth its room.
        const bool is_usual = language_.syntax == Syntax::Cpp && !records;
        const auto header = is_usual ? precompiled_header_for(job) : nullptr;
        if (header) {
            job.more_words.push_back("-I" + header->path().string());
            job.sandbox->readable.push_back(header->path());
        }
        if (language_.name == "go") supply_go_packages(job, folder);
        job.run_in(folder);
        remove_all(folder / kGoCache);
    }

    void add_file(const Path& name, std::string text) {
        job_.files[name] = language_.syntax == Syntax::Python ? without_coding_line(std::move(text))
                                                              : std::move(text);
    }

    void name_java_classes(const Problem& problem) {
        const JavaClasses classes = java_classes_in(source_);
        Blanks& blanks = job_.blanks;
        const Path java = std::filesystem::canonical(blanks["{tool}"]).replace_filename("java");
        blanks["{java}"] = exists(java) ? java.string() : find_tool({"java"}, language_.package);
        blanks["{source}"] =
            (classes.public_class.empty() ? "Main" : classes.public_class) + ".java";
        blanks["{class}"] =
            classes.package + (classes.package.empty() ? "" : ".") + classes.main_class;
        if (!classes.package.empty()) build_.warnings.emplace_back("warning.package");
        if (!problem.java_class.empty() && classes.main_class != problem.java_class) {
            build_.warnings.emplace_back("warning.class-name", problem.java_class,
                                         classes.main_class);
        }
    }

    bool bring_companions() {
        const Path home = absolute(solution_.file()).parent_path();
        Words names;
        for (const Path& companion : companions_of(solution_.file(), language_)) {
            const auto holds_it = [&](const Path& place) {
                return lies_in(home / companion, place);
            };
            if (std::any_of(solution_.barred.begin(), solution_.barred.end(), holds_it))
                throw SubmissionError(
                    Remark("error.borrows", solution_.name(), companion.string()));
            names.push_back(companion);
            add_file(companion, text_of(home / companion, companion));
            const bool is_compiled =
                language_.syntax == Syntax::Java ||
                (language_.is_c_or_cpp() && language_of(companion) != nullptr &&
                 !contains(source_, companion.filename().string() + '"'));
            if (is_compiled) job_.more_words.push_back("." / companion);
        }
        if (job_.files.contains(job_.blanks["{source}"]))
            job_.blanks["{source}"].insert(0, "main_");
        build_.warnings.emplace_back("warning.companions", joined(names, ", "));
        return !names.empty();
    }

    bool prepare_to_redirect(Redirect redirect) {
        const bool hash_comments = language_.syntax == Syntax::Python;
        if (redirect == Redirect::InSource) {
            std::string redirected = with_files_redirected(source_, hash_comments);
            return std::exchange(source_, redirected) != redirected;
        }
        job_.links_statically = !language_.is_c_or_cpp();
        if (language_.syntax == Syntax::Java) plant_resources();
        return language_.syntax != Syntax::Other &&
               (!language_.is_c_or_cpp() || !job_.files.empty() || may_open_files(source_));
    }

    /// Java opens a resource only if it is there, so each data file that the source names gets one.
    void plant_resources() {
        if (!contains(source_, "getResource")) return;
        const Path package = replaced(java_classes_in(source_).package, ".", "/");
        for (const std::string& name : data_files_named_in(source_)) {
            job_.files[name.starts_with('/') ? Path(name).relative_path() : package / name] = "";
        }
    }

    bool sanitize() {
        for (const std::string& flag : filled(language_.sanitizer_flags, job_.blanks))
            job_.more_words.push_back(flag);
        job_.links_statically = false;
        return !language_.sanitizer_flags.empty();
    }

    const Solution& solution_;
    const Language& language_;
    std::string source_;
    Build build_;
    Compilation job_;
};

std::optional<Build> build_source(const Solution& solution, const Language* language,
                                  const Problem& problem, const BuildOptions& options) {
    std::string text = text_of(solution.file(), solution.name());
    if (trimmed(text).empty()) throw SubmissionError(Remark("error.empty", solution.name()));
    if (auto embedded =
            code_in(solution.path, text, solution.language.empty() ? nullptr : language)) {
        const Remark note(embedded->programs == 1 ? "note.embedded" : "note.embedded-last",
                          embedded->language->name, embedded->text.find_first_not_of('\n') + 1,
                          embedded->programs);
        std::optional<Build> built = Builder(solution, std::move(*embedded), problem).run(options);
        if (built) built->notes.push_back(note);
        return built;
    }
    if (language == nullptr) throw SubmissionError(Remark("error.no-language", solution.name()));
    return Builder(solution, {language, std::move(text)}, problem).run(options);
}

std::optional<Build> build_unredirected(const Solution& solution, const Problem& problem,
                                        const BuildOptions& options) {
    std::optional<std::string> starter = solution.command;
    if (solution.command.empty()) {
        if (!is_regular_file(solution.file()))
            throw Error(Remark("error.no-file", solution.name()));
        const Language* language = language_for(solution);
        starter = language == nullptr ? starter_of(solution.file()) : std::nullopt;
        if (!starter) return build_source(solution, language, problem, options);
    }
    if (options.instrument != nullptr || options.brings_companions || options.sanitizes ||
        options.redirect == Redirect::InSource)
        return std::nullopt;
    return as_it_is(solution, *starter, problem);
}

}  // namespace

std::optional<Build> build(const Solution& solution, const Problem& problem, BuildOptions options) {
    std::optional<Build> built = build_unredirected(solution, problem, options);
    if (!built || options.redirect == Redirect::Nothing) return built;
    if (options.redirect != Redirect::InSource) preload_local_files(*built, options.redirect);
    built->warnings.emplace_back("warning.local-file");
    return built;
}

bool may_need_repair(const Solution& solution) {
    const Language* language = language_for(solution);
    if (language == nullptr || !language->is_c_or_cpp()) return true;
    return may_open_files(text_of(solution.file(), solution.name())) ||
           (!solution.is_throwaway && !companions_of(solution.file(), *language).empty());
}

}  // namespace fuzz2048
