#include "tool/jobs/fuzz/corpus.h"

#include <unistd.h>
#include <set>

#include "harness/generate/codec.h"
#include "harness/generate/suite.h"

namespace fuzz2048 {

Corpus::Corpus(const Target& target, const RunOptions& options)
    : folders_{options.own_folder() / "corpus" / target.name} {
    const Path own = folders_.front();
    make_folder(own);
    confirm_stored();
    const Path lock = own.string() + ".lock";
    // Other shards read this folder without its lock, so a shard never deletes from it.
    if (const auto alone = FileLock::on_file(lock, FileLock::Mode::Exclusive);
        alone && !options.shard && options.is_timed()) {
        thin(target, options.budget().search());
    }
    in_use_ = FileLock::on_file(lock, FileLock::Mode::Shared);
    for (const Case& questions : target.domain ? seeds_for(*target.domain) : std::vector<Case>()) {
        const std::string seed = encode(questions, *target.domain);
        if (const Path path = own / ("seed-" + digest_of(seed)); !exists(path))
            write_file(path, seed);
    }
    if (target.first_corpus) folders_.push_back(*target.first_corpus);
    if (!options.shard || options.runs) return;
    std::vector<Path> others = folders_in(options.out / "shards");
    others.push_back(options.out);
    for (const Path& other : others) {
        const Path folder = other / "corpus" / target.name;
        if (folder != own && is_directory(folder)) folders_.push_back(folder);
    }
}

std::size_t Corpus::confirm_stored() const {
    const Path probe = folders_.front().parent_path() / fmt::format(".probe-{}", getpid());
    write_file(probe, "written\n");
    remove(probe);
    return files_in(folders_.front()).size();
}

void Corpus::thin(const Target& target, const Deadline& deadline) const {
    constexpr std::size_t kSmallestWorthThinning = 200;
    const Path& own = folders_.front();
    const Path record = own.string() + ".merged";
    const std::vector<Path> inputs = files_in(own);
    const std::size_t merged_size =
        exists(record) ? number_in(trimmed(read_file(record))).value_or(0) : 0;
    if (inputs.size() < std::max(kSmallestWorthThinning, 2 * merged_size)) return;

    // An input that crashes is left out of a merge, so mismatches are set aside rather than fatal.
    const Scratch scratch;
    const Path kept = scratch.path() / "kept";
    make_folder(kept);
    Command merge = target.command({"-merge=1", kept, absolute(own)}, scratch.path());
    merge.folder = scratch.path();
    merge.use_scratch(scratch.path());
    const ToolRun run = run_tool(merge, deadline.seconds_left() / 10);
    if (!run.succeeded() || contains(run.output, "Test unit written to")) return;
    std::set<std::string> useful;
    for (const Path& input : files_in(kept)) useful.insert(read_file(input));
    if (useful.empty()) return;
    for (const Path& input : inputs) {
        if (!useful.contains(read_file(input))) remove(input);
    }
    write_file(record, std::to_string(useful.size()) + '\n');
}

}  // namespace fuzz2048
