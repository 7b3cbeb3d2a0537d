#include "tool/jobs/merge/merge.h"

#include <map>

#include "board/helpers/error.h"
#include "tool/store/findings.h"
#include "tool/store/progress.h"
#include "tool/store/timeline.h"

namespace fuzz2048 {
namespace {

/// The shards of one sweep or campaign.
struct ShardGroup {
    int count = 0;
    std::map<int, Progress> records;

    Remark title() const {
        const Progress& record = records.begin()->second;
        return Remark(record.verb == "fuzz" ? "merge.campaign" : "merge.sweep", record.parameters);
    }

    /// A shard that stopped at a failure has done its job.
    Remarks gaps() const {
        constexpr std::size_t kMostNamed = 8;
        Remarks gaps;
        for (int index = 1; index <= count && gaps.size() <= kMostNamed; ++index) {
            const auto found = records.find(index);
            if (found != records.end() && (found->second.finished || found->second.failed))
                continue;
            const char* key = found == records.end() ? "merge.missing" : "merge.unfinished";
            gaps.emplace_back(gaps.size() == kMostNamed ? "merge.more" : key, index, count);
        }
        return gaps;
    }
};

std::size_t gather_corpora(const Path& shard, const Path& out) {
    std::size_t added = 0;
    for (const Path& corpus : folders_in(shard / "corpus")) {
        for (const Path& input : files_in(corpus)) {
            const Path copy = out / "corpus" / corpus.filename() / input.filename();
            if (exists(copy)) continue;
            write_file(copy, read_file(input));
            ++added;
        }
    }
    return added;
}

void gather_findings(const Path& shard, const Path& out, Outcome& outcome) {
    Words damage;
    for (Finding& finding : load_findings(shard, damage)) {
        finding.path = out / "findings" / Path(finding.path).filename();
        outcome.add(std::move(finding));
    }
    for (const std::string& line : damage) outcome.errors.push_back(Remark::quote(line));
}

void gather_records(const Path& folder, const Shard& shard,
                    std::map<std::string, ShardGroup>& groups, Outcome& outcome) {
    for (const Path& path : files_in(folder / "progress")) {
        if (path.extension() != ".json") continue;
        try {
            Progress record = Progress::load(path);
            ShardGroup& group = groups[fmt::format("{} {}", path.filename().string(), shard.count)];
            group.count = shard.count;
            group.records.emplace(shard.index, std::move(record));
        } catch (const Error& error) {
            outcome.errors.push_back(error.remark());
        }
    }
}

Remark sum_up(const ShardGroup& group, Outcome& outcome) {
    std::uint64_t runs = 0;
    bool complete = true;
    for (const auto& shard : group.records) {
        runs += shard.second.runs;
        complete &= shard.second.finished;
        if (shard.second.failed && outcome.findings.empty())
            outcome.errors.emplace_back("merge.finding-gone", shard.first);
    }
    outcome.runs += runs;
    const Remarks gaps = group.gaps();
    if (!gaps.empty())
        outcome.errors.emplace_back("merge.gaps", group.title(), Remark("list.commas", gaps));
    Remark state(complete ? "merge.complete" : "merge.stopped");
    if (!gaps.empty()) state = Remark("merge.not-complete");
    return Remark("tried.merge", group.title(), state, runs, group.records.size());
}

}  // namespace

Outcome as_shard(const std::string& parameters, const RunOptions& options,
                 const std::function<Outcome()>& campaign) {
    if (!options.shard) return campaign();
    Progress record{"fuzz", parameters};
    const Path path = record.path_in(options.own_folder());
    if (exists(path)) record.runs = Progress::load(path).runs;
    record.save(path);
    Outcome outcome = campaign();
    record.runs += outcome.runs;
    record.finished = !interrupted() && outcome.errors.empty();
    record.save(path);
    return outcome;
}

Outcome merge(const RunOptions& options) {
    const Stopwatch watch;
    Outcome outcome{.subject = options.out.string()};
    std::map<std::string, ShardGroup> groups;
    for (const Path& folder : folders_in(options.out / "shards")) {
        const std::optional<Shard> shard = Shard::of_folder(folder);
        if (!shard) continue;
        options.progress(Remark("progress.merging", folder.string()));
        outcome.figures["inputs_added"] += gather_corpora(folder, options.out);
        gather_findings(folder, options.out, outcome);
        gather_records(folder, *shard, groups, outcome);
    }
    for (const Finding& finding : outcome.findings) save(finding);
    Remarks lines;
    for (const auto& entry : groups) lines.push_back(sum_up(entry.second, outcome));
    if (!lines.empty()) outcome.tried = {Remark("list.semicolons", std::move(lines))};
    if (!outcome.errors.empty() && groups.size() > 1) outcome.errors.emplace_back("merge.unlike");
    if (groups.empty()) outcome.errors.emplace_back("merge.no-shard", options.out.string());
    if (const std::vector<RunLog> logs = load_run_logs(options.out);
        groups.size() == 1 && !logs.empty())
        outcome.timeline = timeline_of(logs, logs.front().subject);
    outcome.figures["complete"] = outcome.verdict() == Verdict::Pass ? 1 : 0;
    outcome.seconds = watch.seconds();
    return outcome;
}

}  // namespace fuzz2048
