#include "tool/store/findings.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

Path with_extension(Path path, const char* extension) {
    return path.replace_extension(extension);
}

}  // namespace

Json load_versioned(const Path& path) {
    const auto limit_depth = [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > kMaxJsonDepth)
            throw Error("{} is damaged: its brackets are nested over {} deep", path.string(),
                        kMaxJsonDepth);
        return true;
    };
    Json json = Json::parse(read_file(path), limit_depth, false);
    if (!json.is_object() || !json["format"].is_number_integer()) {
        throw Error("{} is cut short or damaged: it is not a whole JSON object with a format",
                    path.string());
    }
    if (json["format"] > kFormatVersion) {
        throw Error("{} has format {}, from a newer fuzz2048; this one reads up to format {}",
                    path.string(), dump(json["format"]), kFormatVersion);
    }
    return json;
}

Path path_for(const Finding& finding, const Path& out) {
    const std::string key =
        fmt::format("{}\n{}\n{}\n{}", finding.subject.name, finding.subject.problem,
                    name_of(finding.kind()), finding.text.input);
    // Failures with no move share their input, which is an empty board.
    const std::string cause =
        finding.moment && finding.questions.empty() ? finding.symptom().mark : "";
    return out / "findings" / (digest_of(key + cause).substr(0, 8) + ".in");
}

void save(const Finding& finding) {
    Json details{{"format", kFormatVersion}};
    details.update(to_json(finding));
    const bool ends_line = finding.text.expected.empty() || finding.text.expected.ends_with('\n');
    write_file(finding.path, finding.text.input);
    write_file(with_extension(finding.path, ".out"),
               finding.text.expected + (ends_line ? "" : "\n"));
    write_file(with_extension(finding.path, ".json"), dump(details, 2) + '\n');
}

Finding load_finding(const Path& path) {
    const Path details = with_extension(path, ".json");
    const Json json = load_versioned(details);
    Finding finding;
    try {
        finding = finding_from(json);
    } catch (const std::exception& cause) {
        throw Error("{} is damaged: {}", details.string(), cause.what());
    }
    finding.path = with_extension(path, ".in");
    const std::string input = read_file(finding.path);
    if (finding.questions.empty()) finding.text.input = input;
    if (words_of(input) != words_of(finding.text.input)) {
        throw Error("{} is cut short or changed: it is not the input that {} records", finding.path,
                    details.filename().string());
    }
    return finding;
}

std::vector<Finding> load_findings(const Path& out, std::vector<std::string>& damage) {
    std::vector<Finding> findings;
    for (const Path& path : files_in(out / "findings")) {
        try {
            if (path.extension() == ".json") findings.push_back(load_finding(path));
        } catch (const Error& error) {
            damage.emplace_back(error.what());
        }
    }
    std::stable_sort(findings.begin(), findings.end(), listed_before);
    return findings;
}

}  // namespace fuzz2048
