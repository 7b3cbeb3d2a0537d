#include "tool/store/progress.h"

#include <nlohmann/json.hpp>

#include "board/helpers/error.h"
#include "board/text.h"
#include "tool/store/findings.h"

namespace fuzz2048 {

Path Progress::path_in(const Path& folder) const {
    return folder / "progress" /
           fmt::format("{}-{}.json", verb, digest_of(parameters + build).substr(0, 8));
}

void Progress::save(const Path& path) const {
    const Json json{{"format", kFormatVersion}, {"verb", verb},     {"parameters", parameters},
                    {"build", build},           {"runs", runs},     {"chunks_done", chunks_done},
                    {"finished", finished},     {"failed", failed}, {"items_done", items_done}};
    write_file(path, dump(json, 2) + '\n');
}

Progress Progress::load(const Path& path) {
    const Json json = load_versioned(path);
    try {
        return {json.at("verb"),        json.at("parameters"),
                json.at("build"),       json.at("runs"),
                json.at("chunks_done"), json.at("finished"),
                json.at("failed"),      json.value("items_done", std::uint64_t{0})};
    } catch (const Json::exception& cause) {
        throw Error("{} is damaged: {}", path.string(), cause.what());
    }
}

}  // namespace fuzz2048
