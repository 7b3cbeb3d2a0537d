#include "tool/languages/cache.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "board/helpers/strings.h"
#include "tool/os/machine.h"

namespace fuzz2048 {
namespace {

namespace fs = std::filesystem;

std::optional<Path> cache_folder() {
    const Path chosen = setting({"XDG_CACHE_HOME"});
    const Path home = setting({"HOME"});
    if (chosen.empty() && home.empty()) return std::nullopt;
    const Path folder = absolute((chosen.empty() ? home / ".cache" : chosen) / "fuzz2048");
    std::error_code ignored;
    create_directories(folder, ignored);
    return access(folder.c_str(), W_OK) == 0 ? std::optional(folder) : std::nullopt;
}

std::uintmax_t bytes_in(const Path& folder) {
    std::uintmax_t bytes = 0;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(folder, gone), end; !gone && entry != end;
         entry.increment(gone)) {
        std::error_code no_file;
        const std::uintmax_t size = entry->file_size(no_file);
        bytes += no_file ? 0 : size;
    }
    return bytes;
}

bool is_build(const Path& folder) {
    const std::string name = folder.filename();
    return name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

constexpr const char* kManifestFile = ".manifest";

std::size_t checksum_of(const Path& file) {
    std::string block(1 << 16, '\0');
    std::size_t sum = 0;
    for (std::ifstream in(file); in.read(block.data(), std::ssize(block)).gcount() > 0;)
        sum = sum * 31 + std::hash<std::string_view>()({block.data(), std::size_t(in.gcount())});
    return sum;
}

std::string text_in(const Path& file) {
    return is_file(file) && access(file.c_str(), R_OK) == 0 ? read_file(file) : "";
}

/// A manifest holds the whole recipe, since somebody could make two recipes with one digest.
std::string manifest_of(const Path& folder, const std::string& recipe) {
    std::set<std::string> lines;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(folder, gone), end; !gone && entry != end;
         entry.increment(gone)) {
        const Path name = entry->path().lexically_relative(folder);
        if (name == kManifestFile || !entry->is_regular_file(gone)) continue;
        lines.insert(fmt::format("{} {:o} {:x}\n", name.string(),
                                 static_cast<unsigned>(entry->status(gone).permissions()),
                                 checksum_of(*entry)));
    }
    const std::string inputs = text_in(folder / kInputsFile);
    for (std::string_view input : words_of(inputs)) {
        if (input.starts_with('/')) lines.insert(stamp_of(input));
    }
    return joined({lines.begin(), lines.end()}, "") + recipe;
}

void remove_if_unused(const Path& build) {
    std::error_code ignored;
    if (const auto unused = FileLock::take(build, FileLock::Mode::Exclusive))
        remove_all(build, ignored);
}

}  // namespace

BuildFolder::BuildFolder(const std::string& recipe, const std::function<void(const Path&)>& fill) {
    const std::optional<Path> cache = cache_folder();
    const bool is_kept = cache && !recipe.empty();
    std::error_code ignored;
    if (is_kept) {
        path_ = *cache / digest_of(recipe);
        in_use_ = FileLock::take(path_, FileLock::Mode::Shared);
        last_write_time(path_, fs::file_time_type::clock::now(), ignored);
        if (text_in(path_ / kManifestFile) == manifest_of(path_, recipe)) return;
        in_use_.reset();
        remove_if_unused(path_);
    }
    const Path& made = scratch_.emplace(cache.value_or(Scratch::temporary_folder())).path();
    fill(made);
    if (is_kept) {
        write_file(made / kManifestFile, manifest_of(made, recipe));
        // The scratch folder's lock goes with it. The rename fails if another run was quicker.
        rename(made, path_, ignored);
        trim_cache(*cache, kMaxCacheBytes);
    }
    if (exists(made)) path_ = made;
}

void trim_cache(const Path& cache, std::uintmax_t bytes) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, Path>> builds;
    for (const Path& folder : folders_in(cache)) {
        if (is_build(folder)) builds.emplace_back(last_write_time(folder, ignored), folder);
    }
    std::sort(builds.begin(), builds.end(), std::greater());
    std::uintmax_t total = 0;
    for (const auto& build : builds) {
        total += bytes_in(build.second);
        if (total > bytes) remove_if_unused(build.second);
    }
}

}  // namespace fuzz2048
