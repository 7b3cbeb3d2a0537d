#include "tool/jobs/replay/replay_file.h"

#include <set>

#include "board/helpers/error.h"
#include "board/text.h"
#include "oracle/fast.h"
#include "oracle/spec.h"
#include "tool/jobs/built_in/built_ins.h"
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
    return digits >= 16 || is_named_as_failure(path);
}

bool is_part_of_finding(const Path& path) {
    return is_listed(path.extension().string(), ".in .out .json .fuzz");
}

bool is_corpus(const Path& folder) {
    const std::string name = folder.filename();
    return name.starts_with(kEngineTargetPrefix) || contains(built_in_target_names(), name);
}

ReplayFile artifact_at(const Path& path) {
    const Path folder = path.parent_path();
    return {path, std::nullopt, read_file(path), is_corpus(folder) ? folder.filename() : ""};
}

ReplayFile replay_file_at(const Path& path) {
    if (is_artifact(path)) return artifact_at(path);
    const bool has_details =
        path.extension() == ".json" || exists(Path(path).replace_extension(".json"));
    if (!has_details || !is_part_of_finding(path)) return {path};
    Finding finding = load_finding(path);
    return {finding.path, finding};
}

void add_files_in(const Path& folder, std::vector<ReplayFile>& files) {
    for (const Path& file : files_in(folder)) {
        const bool is_beside_input =
            file.extension() != ".in" && exists(Path(file).replace_extension(".in"));
        const bool is_beside_corpus = is_corpus(file.stem()) && is_directory(folder / file.stem());
        if (!is_beside_input && !is_beside_corpus && file.stem() != "README")
            files.push_back(replay_file_at(file));
    }
}

void add_corpora_in(const Path& folder, std::vector<ReplayFile>& files) {
    for (const Path& corpus : folders_in(folder)) {
        if (is_corpus(corpus))
            std::ranges::transform(files_in(corpus), std::back_inserter(files), artifact_at);
    }
}

/// A merge leaves copies of the shards' files, and each is taken once.
std::vector<ReplayFile> files_of_output_folder(const Path& out) {
    std::vector<Path> folders = folders_in(out / "shards");
    folders.insert(folders.begin(), out);
    std::vector<ReplayFile> files;
    for (const Path& folder : folders) add_files_in(folder / "findings", files);
    for (const Path& folder : folders) {
        // A campaign that was killed may have left failures which it had not yet looked at.
        for (const Path& subject : folders_in(folder / "pending")) {
            for (const Path& run : folders_in(subject)) add_corpora_in(run, files);
        }
        add_corpora_in(folder / "corpus", files);
    }
    std::set<Path> taken;
    std::erase_if(files, [&](const ReplayFile& file) {
        return !taken.insert(file.corpus / file.path.filename()).second;
    });
    return files;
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

bool is_named_as_failure(const Path& path) {
    const std::string name = path.filename();
    return !path.has_extension() && contains(name, "-") &&
           is_listed(name.substr(0, name.find('-')), "crash timeout oom leak mismatch");
}

std::vector<ReplayFile> replay_files_at(const Path& path) {
    if (!is_directory(path)) return {replay_file_at(path)};
    std::vector<ReplayFile> files = files_of_output_folder(path);
    if (files.empty()) {
        add_files_in(path, files);
        add_corpora_in(path, files);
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
