#include "board/text.h"
#include "tool/languages/encoding.h"
#include "tool/subjects/build.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

constexpr std::uintmax_t kLargestFileStaged = 4 << 20;
constexpr std::size_t kMostFilesStaged = 2000;

void list_files(const Path& folder, std::vector<Path>& files) {
    for (const Path& file : files_in(folder)) {
        if (!is_symlink(file) && file_size(file) <= kLargestFileStaged) files.push_back(file);
    }
    for (const Path& inner : folders_in(folder)) {
        const bool is_environment =
            inner.filename() == "node_modules" || exists(inner / "pyvenv.cfg");
        if (!is_symlink(inner) && !is_environment && files.size() <= kMostFilesStaged)
            list_files(inner, files);
    }
}

/// Copies a file to `name` in the stage, unless its language wants it in another place.
Path put_on_stage(const Path& file, const Path& name, const Path& stage) {
    const Language* language = language_of(file);
    const bool is_placed = language != nullptr && language->place_of != nullptr;
    const std::string bytes = is_placed ? to_utf8(read_file(file)) : read_file(file);
    Path place = stage / (is_placed ? language->place_of(file, bytes) : name);
    write_file(place, bytes);
    return place;
}

/// Puts a copy of the adapter among a copy of one student's files. Nothing else from the adapter's
/// folder comes along, so a model solution there cannot stand in for a file that is missing.
Source staged(Source source, const Path& stage) {
    const Path& root = source.unpacked;
    std::vector<Path> files;
    if (is_folder(root)) {
        list_files(root, files);
    } else {
        files = {root};
    }
    if (files.size() > kMostFilesStaged)
        throw Error(Remark("error.over-count", source.name(), with_commas(kMostFilesStaged)));
    for (const Path& file : files)
        put_on_stage(file, file == root ? file.filename() : file.lexically_relative(root), stage);
    // Learning platforms rename the files that are handed in.
    std::erase_if(files, [](const Path& file) { return language_of(file) == nullptr; });
    if (files.size() == 1)
        put_on_stage(files.front(), Path("submission") += files.front().extension(), stage);
    source.path =
        put_on_stage(source.path, Path(kStagedAdapter) += Path(source.path).extension(), stage);
    for (std::string& extra : source.extras) {
        if (Path(extra).is_relative() && exists(stage / extra)) extra = stage / extra;
    }
    return source;
}

/// Plays a Gymnasium environment once, to work out how to read it. The survey's last line is
/// "@reading SHAPE JSON", and the runner that serves takes that JSON.
void survey_environment(const Source& source, Build& build) {
    constexpr std::string_view kReadingMark = "@reading ";
    build.command.words.push_back(source.gym);
    build.command.environment = {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
                                 "MPLBACKEND=Agg"};
    Words actions;
    for (Direction direction : source.actions) actions.emplace_back(name_of(direction));
    Command survey = build.command;
    append(survey.words, {joined(actions, ","), source.encoding, source.reward,
                          std::to_string(source.time_limit.value_or(kUsualSecondsAMove))});
    const ToolRun run = run_tool(survey, 60);
    if (interrupted()) throw Error(Remark("error.interrupted"));
    for (std::string_view line : lines_of(run.output)) {
        if (const auto told = read_remark(line)) {
            if (told->sort == RunnerRemark::Refusal) throw Error(told->remark);
            (told->sort == RunnerRemark::Note ? build.notes : build.warnings)
                .push_back(told->remark);
        } else if (line.starts_with(kReadingMark)) {
            line.remove_prefix(kReadingMark.size());
            build.only_shape = shape_in(line.substr(0, line.find(' ')));
            build.command.words.emplace_back(line.substr(line.find(' ') + 1));
        }
    }
    if (!run.status) throw Error(Remark("error.gym-hangs", source.gym));
    if (!build.only_shape)
        throw Error(Remark("error.gym-fails", source.gym, trimmed(last_lines(run.output, 8))));
}

void require_usable(const Source& source, const Language* language) {
    if (is_folder(source.path))
        throw Error("{} is a folder; name the adapter's file in it", source.path);
    if (!source.path.empty() && !is_regular_file(source.file()))
        throw Error(Remark("error.no-file", source.path));
    const bool is_compiled = language != nullptr && language->build_engine != nullptr;
    if (!is_compiled && !source.extras.empty())
        throw Error("\"{}\": only a C or C++ engine, or one in Java, takes more sources and flags",
                    source.extras.front());
    if (!source.function.empty() &&
        (language == nullptr || !contains(language->engine_run, "{function}")))
        throw Error("{}: a function can be named only in Python, JavaScript or TypeScript",
                    source.name());
    if (!source.function.empty() && source.domain.rules.games)
        throw Error("{}: one function cannot play whole games", source.name());
    if (is_compiled || !source.command.empty()) return;
    if (language == nullptr || language->engine_run.empty())
        throw Error(
            "{} is not C, C++, Java, Python, JavaScript or TypeScript; use --browser for a page, "
            "and --engine-cmd for other languages",
            source.name());
}

}  // namespace

Build build_engine(const Source& given, Purpose purpose) {
    const Language* language = language_for(given);
    require_usable(given, language);
    const auto folder = std::make_shared<BuildFolder>();
    if (language == nullptr)
        return {.command = {{"/bin/sh", "-c", given.command}}, .folder = folder};
    const Path stage = folder->path() / kStageFolder;
    const Source source = given.submission.empty() ? given : staged(given, stage);

    Compilation compilation(source, *language, purpose);
    compilation.blanks["{built}"] = folder->path();
    compilation.blanks["{source}"] = compilation.blanks["{original}"];
    compilation.blanks["{function}"] = source.function;
    if (!source.gym.empty()) compilation.language.engine_run = "{tool} -B {support}/gym_engine.py";
    if (!compilation.language.engine_run.empty()) compilation.use_toolchain();
    if (language->build_engine != nullptr) language->build_engine(compilation, folder->path());

    Build& build = compilation.build;
    build.folder = folder;
    build.command.words = compilation.filled(compilation.language.engine_run);
    std::erase(build.command.words, "");
    if (!source.gym.empty()) survey_environment(source, build);
    if (source.is_confined()) {
        build.command.sandbox = compilation.sandbox;
        build.command.use_scratch(folder->path());
        build.command.folder = stage;
        if (landlock_abi() == 0) build.notes.emplace_back("note.no-landlock");
    }
    return std::move(build);
}

}  // namespace fuzz2048
