#include "tool/subjects/engine/staging.h"

#include "board/helpers/error.h"
#include "tool/languages/languages.h"
#include "tool/languages/source.h"
#include "tool/read/encoding.h"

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

/// javac looks for a class in the folders of its package, under its own name.
Path put_java(const Path& file, const Path& stage) {
    const std::string text = to_utf8(read_file(file));
    const JavaClasses classes = java_classes_in(text);
    Path place =
        stage / replaced(classes.package, ".", "/") /
        (classes.public_class.empty() ? file.filename().string() : classes.public_class + ".java");
    write_file(place, text);
    return place;
}

}  // namespace

EngineSource staged(const EngineSource& source, const Path& stage) {
    const Path& root = source.submission.files;
    const bool is_folder = is_directory(root);
    std::vector<Path> files;
    is_folder ? list_files(root, files) : files.push_back(root);
    if (files.size() > kMostFilesStaged)
        throw Error(Remark("error.over-count", source.name(), with_commas(kMostFilesStaged)));

    std::vector<Path> sources;
    for (const Path& file : files) {
        if (language_of(file) != nullptr) sources.push_back(file);
        if (file.extension() == ".java") {
            put_java(file, stage);
        } else {
            write_file(stage / (is_folder ? file.lexically_relative(root) : file.filename()),
                       read_file(file));
        }
    }
    // Learning platforms rename the files that are handed in.
    if (sources.size() == 1 && sources.front().extension() != ".java")
        write_file(stage / ("submission" + sources.front().extension().string()),
                   read_file(sources.front()));

    EngineSource copy = source;
    if (source.adapter.extension() == ".java") {
        copy.adapter = put_java(source.adapter, stage);
    } else {
        copy.adapter = stage / ("fuzz2048_adapter" + source.adapter.extension().string());
        write_file(copy.adapter, read_file(source.adapter));
    }
    for (std::string& extra : copy.extras) {
        if (Path(extra).is_relative() && exists(stage / extra)) extra = stage / extra;
    }
    return copy;
}

}  // namespace fuzz2048
