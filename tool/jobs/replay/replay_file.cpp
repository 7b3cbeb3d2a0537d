#include "tool/jobs/replay/replay_file.h"

#include "board/helpers/error.h"
#include "board/text.h"
#include "oracle/fast.h"
#include "oracle/spec.h"
#include "tool/languages/languages.h"
#include "tool/languages/tokens.h"
#include "tool/os/outputs.h"
#include "tool/read/boards/reader.h"
#include "tool/store/findings.h"

namespace fuzz2048 {
namespace {

/// libFuzzer ends its names with a SHA-1, and the campaign its own with sixteen hex digits.
bool is_artifact(const Path& path) {
    const std::string name = path.filename();
    const std::size_t digits = name.size() - (name.find_last_not_of("0123456789abcdef") + 1);
    const bool marked = name.starts_with("crash-") || name.starts_with("timeout-") ||
                        name.starts_with("oom-") || name.starts_with("leak-");
    return digits >= 16 || (marked && !path.has_extension());
}

bool is_part_of_finding(const Path& path) {
    return is_listed(path.extension().string(), ".in .out .json .fuzz");
}

ReplayFile replay_file_at(const Path& path) {
    if (is_artifact(path)) return {path, std::nullopt, read_file(path)};
    const bool has_details =
        path.extension() == ".json" || exists(Path(path).replace_extension(".json"));
    if (!has_details || !is_part_of_finding(path)) return {path};
    Finding finding = load_finding(path);
    return {finding.path, finding};
}

constexpr int kRegressionMoves = 5;

bool holds_only_boards(const Path& file, const std::string& text) {
    if (language_of(file) != nullptr || is_part_of_finding(file) ||
        contains(text, std::string(1, '\0')) || text.starts_with("#!"))
        return false;
    const auto lines = lines_of(text);
    if (std::all_of(lines.begin(), lines.end(), [](std::string_view line) {
            return trimmed(line).empty() || line.starts_with("# ");
        }))
        return true;
    try {
        return !read_boards(text, file.string()).empty();
    } catch (const Error&) {
        return false;
    }
}

std::string right_answer_to(const Question& question) {
    if (question.is_search()) return std::to_string(fast::search(question.board, kRegressionMoves));
    const std::string rows = write_rows(spec::moved(question.board, question.direction()));
    return replaced(std::string(trimmed(rows)), "\n", " / ");
}

/// Each case with its title. A finding's moves stay together, since they may fail only in a row.
std::vector<std::pair<Case, std::string>> regressions_in(const ReplayFile& file) {
    if (file.artifact)
        throw Error("{} is raw bytes; only findings and board files can be kept as regressions",
                    file.path.string());
    if (const auto& finding = file.finding) {
        return {{finding->questions, finding->diagnosis.fault.empty()
                                         ? std::string(name_of(finding->kind()))
                                         : finding->diagnosis.fault}};
    }
    std::vector<std::pair<Case, std::string>> cases;
    for (const BoardEntry& entry : read_boards(read_file(file.path), file.path.string())) {
        const bool goes_on =
            entry.direction && !cases.empty() && !cases.back().first.back().is_search();
        if (!goes_on) cases.emplace_back(Case(), "Brought in a file");
        cases.back().first.push_back(entry.question(kRegressionMoves));
    }
    return cases;
}

}  // namespace

std::vector<ReplayFile> replay_files_at(const Path& path) {
    if (!is_directory(path)) return {replay_file_at(path)};
    std::vector<ReplayFile> files;
    for (const Path& file : files_in(is_directory(path / "findings") ? path / "findings" : path)) {
        const bool beside_input =
            file.extension() != ".in" && exists(Path(file).replace_extension(".in"));
        if (!beside_input && file.stem() != "README") files.push_back(replay_file_at(file));
    }
    if (files.empty()) throw Error("{} holds nothing to replay", path.string());
    return files;
}

std::vector<ReplayFile> reported_with(const ReplayFile& file) {
    std::vector<ReplayFile> others;
    for (const std::string& name : file.finding ? file.finding->reported_with : Words()) {
        const Path path = file.path.parent_path() / Path(name).filename();
        if (exists(path)) others.push_back(replay_file_at(path));
    }
    return others;
}

std::size_t save_regressions(const std::vector<ReplayFile>& files, const Path& file) {
    const std::string before = exists(file) && !is_stream(file) ? read_file(file) : "";
    if (!before.empty() && !holds_only_boards(file, before)) {
        throw Error(
            "--save-regression adds to a file of boards, and {} is something else; "
            "name another file",
            file.string());
    }
    std::string more;
    std::size_t added = 0;
    for (const ReplayFile& source : files) {
        for (const auto& regression : regressions_in(source)) {
            std::string entry = "\n";
            for (const Question& question : regression.first)
                entry +=
                    fmt::format("{}=> {}\n", write_case({question}), right_answer_to(question));
            if (regression.first.empty() || contains(before + more, entry)) continue;
            more += "\n# " + regression.second + entry;
            added += regression.first.size();
        }
    }
    if (added > 0) append_to_file(file, more);
    return added;
}

}  // namespace fuzz2048
