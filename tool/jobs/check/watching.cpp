#include "tool/jobs/check/watching.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "tool/watch/overrule.h"
#include "tool/watch/watch.h"

namespace fuzz2048 {
namespace {

/// For all of a program's runs, after its build. A budget for the search does not shorten it.
Deadline time_to_watch(const RunOptions& options) {
    // An ordinary search in Python takes a third of this, so that only a hopeless case meets it.
    constexpr double kMostSeconds = 60;
    return options.is_timed() ? Deadline(kMostSeconds) : Deadline();
}

/// The copy is slower than the program that the limit is for. But one that has hit the limit may
/// only be waiting, and a start of its run is enough.
double seconds_for_run(const Finding& finding, double limit) {
    constexpr double kSecondsOfProfile = 3;
    return finding.kind() == Kind::TimeLimit ? std::min(2 * limit, kSecondsOfProfile) : 2 * limit;
}

/// A crash's own sighting leads, and what an earlier finding has shown is left out.
Diagnosis watched(const Finding& finding, const Candidate& candidate, const Domain& domain,
                  const RunOptions& options, std::set<Departure>& shown) {
    const std::unique_ptr<WatchedProgram> program =
        candidate.watched_twin(seconds_for_run(finding, candidate.limits().seconds));
    watch::Session session(*program, domain, options.jobs, time_to_watch(options));
    watch::Watched result = (finding.kind() == Kind::TimeLimit ? watch::profile : watch::watch)(
        session, finding.question());
    std::vector<Sighting>& seen = result.seen;
    std::erase_if(seen, [&](const Sighting& one) { return shown.contains(one.what); });
    std::stable_partition(seen.begin(), seen.end(), [&](const Sighting& one) {
        return one.what == Departure::Crash && finding.kind() == Kind::RuntimeError;
    });
    for (const Sighting& one : seen) shown.insert(one.what);
    Diagnosis diagnosis = watch::overruled(finding.diagnosis, std::move(seen));
    diagnosis.unseen = result.obstacle;
    return diagnosis;
}

}  // namespace

std::optional<Sighting> seen_again(const Finding& stored, const Candidate& candidate,
                                   const Domain& domain, const RunOptions& options) {
    const std::vector<Sighting>& reported = stored.diagnosis.seen;
    std::vector<Question> boards;
    for (const Sighting& sighting : reported) {
        const Question question{sighting.before, Search{domain.moves}};
        if (sighting.what == Departure::WrongMove && domain.admits({question}))
            boards.push_back(question);
    }
    const std::unique_ptr<WatchedProgram> program =
        candidate.watched_twin(seconds_for_run(stored, candidate.limits().seconds));
    watch::Session session(*program, domain, options.jobs, time_to_watch(options));
    if (session.obstacle() != watch::Obstacle::None) throw watch::Unwatchable(Remark());
    session.play(boards);
    for (Sighting& now : watch::watch(session, stored.question()).seen) {
        const auto is_alike = [&](const Sighting& then) { return then.what == now.what; };
        if (std::any_of(reported.begin(), reported.end(), is_alike)) return std::move(now);
    }
    return std::nullopt;
}

void watch_findings(const Candidate& candidate, const Domain& domain, const RunOptions& options,
                    Collector& collector) {
    std::set<Kind> kinds;
    std::set<Departure> shown;
    for (Finding& finding : collector.outcome().findings) {
        if (!options.watches || interrupted() || !can_be_watched(finding.kind()) ||
            Candidate::is_rejection(finding))
            continue;
        if (!kinds.insert(finding.kind()).second) continue;
        if (kinds.size() == 1) options.on_verdict(collector.verdict());
        options.progress(Remark("progress.watching", finding.subject.name));
        try {
            finding.diagnosis = watched(finding, candidate, domain, options, shown);
            for (const Sighting& sighting : finding.diagnosis.seen) {
                if (finding.rule.empty()) finding.rule = sighting.rule;
            }
        } catch (const watch::Unwatchable& obstacle) {
            finding.diagnosis.unseen = obstacle.remark();
        } catch (const std::exception& trouble) {
            finding.diagnosis.unseen = Remark("unseen.own-trouble", remark_of(trouble));
        }
        if (interrupted()) finding.diagnosis.unseen = {};
        if (!interrupted()) collector.revise(finding);
    }
}

}  // namespace fuzz2048
