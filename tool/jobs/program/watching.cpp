#include "tool/jobs/program/tested_program.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "tool/watch/watch.h"

namespace fuzz2048 {
namespace {

/// The watched copy gets twice the limit, since it is slower. A program that has hit the limit gets
/// a few seconds at most, since the start of its run is enough.
double seconds_for_run(const Finding& finding, double limit) {
    constexpr double kSecondsOfProfile = 3;
    return finding.kind() == Kind::TimeLimit ? std::min(2 * limit, kSecondsOfProfile) : 2 * limit;
}

/// The watched copy of a program, and the runs that are made of it for one finding.
struct WatchedCopy {
    /// All runs together get this long, whatever `--time` is. An ordinary search in Python takes a
    /// third of it, so that only a hopeless case meets it.
    static constexpr double kMostSeconds = 60;

    WatchedCopy(const Finding& finding, const TestedProgram& tested, const Job& job)
        : program(tested.watched_copy(seconds_for_run(finding, tested.limits().seconds))),
          session(*program, job.source.problem->domain, job.options.jobs,
                  job.options.is_timed() ? Deadline(kMostSeconds) : Deadline()) {}

    std::unique_ptr<WatchedProgram> program;
    watch::Session session;
};

/// A crash's own sighting leads, and what an earlier finding has shown is left out.
Diagnosis watched(const Finding& finding, watch::Session& session, std::set<Departure>& shown) {
    const auto look = finding.kind() == Kind::TimeLimit ? watch::profile : watch::watch;
    watch::Watched result = look(session, finding.question());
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

std::optional<Sighting> seen_again(const Finding& stored, const TestedProgram& tested,
                                   const Job& job) {
    const Domain& domain = job.source.problem->domain;
    const std::vector<Sighting>& reported = stored.diagnosis.seen;
    std::vector<Question> boards;
    for (const Sighting& sighting : reported) {
        const Question question{sighting.before, Search{domain.moves}};
        if (sighting.what == Departure::WrongMove && domain.admits({question}))
            boards.push_back(question);
    }
    auto [program, session] = WatchedCopy(stored, tested, job);
    if (session.obstacle() != watch::Obstacle::None) throw Unwatchable(Remark());
    session.play(boards);
    for (Sighting& now : watch::watch(session, stored.question()).seen) {
        const auto is_alike = [&](const Sighting& then) { return then.what == now.what; };
        if (std::any_of(reported.begin(), reported.end(), is_alike)) return std::move(now);
    }
    return std::nullopt;
}

/// Whatever goes wrong with watching, the findings stand, and they say why nothing was seen.
void TestedProgram::explain(Job& job) {
    const RunOptions& options = job.options;
    std::set<Kind> kinds;
    std::set<Departure> shown;
    for (Finding& finding : job.outcome().findings) {
        if (!options.watches || interrupted() || !can_be_watched(finding.kind()) ||
            !finding.subject.was_run)
            continue;
        if (!kinds.insert(finding.kind()).second) continue;
        if (kinds.size() == 1) options.on_verdict(job.outcome());
        options.progress(Remark("progress.watching", finding.subject.name));
        try {
            WatchedCopy copy(finding, *this, job);
            finding.diagnosis = watched(finding, copy.session, shown);
            for (const Sighting& sighting : finding.diagnosis.seen) {
                if (finding.rule.empty()) finding.rule = sighting.rule;
            }
        } catch (const Unwatchable& obstacle) {
            finding.diagnosis.unseen = obstacle.remark();
        } catch (const std::exception& trouble) {
            finding.diagnosis.unseen = Remark("unseen.own-trouble", remark_of(trouble));
        }
        if (interrupted()) finding.diagnosis.unseen = {};
        if (!interrupted()) job.revise(finding);
    }
}

}  // namespace fuzz2048
