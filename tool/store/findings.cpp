#include "tool/store/findings.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"
#include "harness/generate/codec.h"
#include "harness/report/phrases.h"
#include "harness/run/implementations.h"

namespace fuzz2048 {
namespace {

Path with_extension(Path path, const char* extension) {
    return path.replace_extension(extension);
}

Json parse_versioned(std::string_view text, const Path& path) {
    const auto limit_depth = [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > kMaxJsonDepth)
            throw Error("{} is damaged: its brackets are nested over {} deep", path.string(),
                        kMaxJsonDepth);
        return true;
    };
    Json json = Json::parse(text, limit_depth, false);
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

/// Visits the key of each remark, all of which lie below fields named `facts`.
void for_each_phrase_key(Json& json, const std::function<void(std::string&)>& visit,
                         bool is_in_facts = false) {
    if (is_in_facts && json.is_array() && !json.empty() && json[0].is_string())
        visit(json[0].get_ref<std::string&>());
    if (!json.is_structured()) return;
    for (const auto& part : json.items()) {
        if (part.key() != "arguments")
            for_each_phrase_key(part.value(), visit, is_in_facts || part.key() == "facts");
    }
}

/// A finding holds the wording of its phrases, so that a later release need not keep their keys.
Json wording_in(Json details) {
    Json wording = Json::object();
    for_each_phrase_key(details, [&](std::string& key) {
        if (!wording_of(key).empty()) wording[key] = wording_of(key);
    });
    return wording;
}

/// Where this release no longer has a phrase, the stored wording is added to its key.
void restore_retired_wording(Json& details) {
    Json wording = details.value("wording", Json::object());
    // Older findings have no wording. Their only retired key is the clue's, whose sentence they
    // hold.
    const Json key_of_clue = details.flatten().value("/facts/clue/0", Json());
    if (key_of_clue.is_string() && details.at("clue").is_string())
        wording[key_of_clue.get<std::string>()] = details.at("clue");
    for_each_phrase_key(details, [&](std::string& key) {
        if (wording_of(key).empty() && wording.contains(key))
            key += " = " + wording.at(key).get<std::string>();
    });
}

/// Writes the file with which `fuzz-move ID.fuzz` fails too. A text target needs only ID.in.
void save_target_input(const Finding& finding) {
    if (finding.subject.origin != Origin::BuiltIn || finding.moment || finding.questions.empty())
        return;
    const Domain& domain = fuzzed_domain_of(finding.question());
    const std::string bytes = encode(finding.questions, domain);
    if (decode(bytes, domain) == finding.questions)
        write_file(with_extension(finding.path, ".fuzz"), bytes);
}

}  // namespace

Json load_versioned(const Path& path) {
    return parse_versioned(read_file(path), path);
}

Finding finding_in(std::string_view details, const Path& path) {
    Json json = parse_versioned(details, path);
    try {
        restore_retired_wording(json);
        return finding_from(json);
    } catch (const std::exception& cause) {
        throw Error("{} is damaged: {}", path.string(), cause.what());
    }
}

Path path_for(const Finding& finding, const Path& out) {
    const std::string key =
        fmt::format("{}\n{}\n{}\n{}", finding.subject.name, finding.subject.problem,
                    name_of(finding.kind()), finding.text.input);
    // Failures with no move all have an empty board as their input, so the symptom tells them
    // apart.
    const std::string cause =
        finding.moment && finding.questions.empty() ? finding.symptom().detail : "";
    return out / "findings" / (digest_of(key + cause).substr(0, 8) + ".in");
}

void save(const Finding& finding) {
    Json details{{"format", kFormatVersion}};
    details.update(finding_json(finding));
    details["wording"] = wording_in(details);
    const bool ends_line = finding.text.expected.empty() || finding.text.expected.ends_with('\n');
    write_file(finding.path, finding.text.input);
    write_file(with_extension(finding.path, ".out"),
               finding.text.expected + (ends_line ? "" : "\n"));
    save_target_input(finding);
    for (std::size_t at = 0; at < finding.screenshots.size(); ++at)
        write_file(finding.paths_of_screenshots()[at], finding.screenshots[at]);
    write_file(with_extension(finding.path, ".json"), dump(details, 2) + '\n');
}

Finding load_finding(const Path& path) {
    const Path details = with_extension(path, ".json");
    Finding finding = finding_in(read_file(details), details);
    finding.path = with_extension(path, ".in");
    for (std::size_t at = 0; at < finding.screenshots.size(); ++at) {
        const Path picture = finding.paths_of_screenshots()[at];
        if (is_file(picture)) finding.screenshots[at] = read_file(picture);
    }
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
