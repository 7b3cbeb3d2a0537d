#include "tool/jobs/options.h"

#include "board/helpers/error.h"
#include "harness/generate/random.h"

namespace fuzz2048 {
namespace {

constexpr Tile kMaxShards = 100'000;

std::optional<Shard> shard_in(std::string_view text, std::string_view separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return std::nullopt;
    const Tile index = number_in(text.substr(0, at)).value_or(0);
    const Tile count = number_in(text.substr(at + separator.size())).value_or(0);
    if (index < 1 || index > count || count > kMaxShards) return std::nullopt;
    return Shard{static_cast<int>(index), static_cast<int>(count)};
}

}  // namespace

Shard Shard::parse(std::string_view text) {
    if (const auto shard = shard_in(text, "/")) return *shard;
    throw Error("--shard takes I/N with I from 1 to N and N up to {}, not \"{}\"", kMaxShards,
                text);
}

std::optional<Shard> Shard::of_folder(const Path& folder) {
    return shard_in(folder.filename().string(), "-of-");
}

std::string Shard::folder_name() const {
    return fmt::format("{}-of-{}", index, count);
}

std::uint64_t RunOptions::own_seed() const {
    return shard ? Random(seed, shard->index).next() : seed;
}

}  // namespace fuzz2048
