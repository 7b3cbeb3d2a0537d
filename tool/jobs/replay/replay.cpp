#include "tool/jobs/replay/replay.h"

#include "harness/generate/codec.h"
#include "harness/generate/generate.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

/// What failed by chance before is given many chances again.
constexpr int kChances = 20;

/// Turns the case to each other direction that the report named. A search is turned every way.
std::vector<Case> turned_as_reported(const Finding& finding) {
    Words named = names_of(finding.also_moving);
    append(named, finding.diagnosis.directions);
    const Question& own = finding.question();
    if (!own.is_search()) std::erase(named, name_of(own.direction()));
    std::vector<Case> cases;
    for (int symmetry = 1; symmetry < std::ssize(kSymmetries); ++symmetry) {
        Case image = turned(finding.questions, symmetry);
        const Question& question = image.at(finding.mismatch.question);
        if (question.board.shape() != own.board.shape()) continue;
        if (own.is_search()) {
            if (named.size() > 1) cases.push_back(std::move(image));
        } else if (std::erase(named, name_of(question.direction())) > 0) {
            cases.push_back(std::move(image));
        }
    }
    return cases;
}

/// The cases of a file for somebody's program or engine.
UserCases cases_of(const ReplayFile& file, const Problem& problem, const Domain& domain,
                   const std::string& subject) {
    if (file.artifact)
        return {{(domain.caps_results ? decode_with_variations : decode)(*file.artifact, domain)}};
    if (!file.finding) return read_cases(file.path, problem, domain);
    if (const auto objection = domain.objection_to(file.finding->questions)) {
        throw Error("{} is not a case for {}: {}", file.path.string(), subject, *objection);
    }
    return {{file.finding->questions}};
}

}  // namespace

Outcome replay(const Source& source, const RunOptions& options,
               const std::vector<ReplayFile>& files) {
    return run_job(source, options, [&](TestedCode& code, Job& job) {
        Replay replay(files, job);
        code.replay(job, replay);
        replay.finish();
    });
}

bool Replay::run(const ReplayFile& file, const std::function<bool()>& fails) {
    ++cases_;
    if (made_ == job_.options.runs || interrupted()) return false;
    ++job_.outcome().runs;
    job_.replay_from(file.path);
    ++made_;
    job_.options.frequent_progress(Remark("progress.runs", file.path.string(), made_));
    return fails();
}

void Replay::run_each(const ReplayFile& file, const UserCases& brought,
                      const std::function<bool(const Case&)>& fails) {
    append(job_.outcome().warnings, brought.warnings);
    bool failed = false;
    for (const Case& questions : brought.cases)
        failed |= run(file, [&] { return fails(questions); });
    std::vector<Case> more = brought.sequences;
    if (file.finding) append(more, turned_as_reported(*file.finding));
    for (const Case& questions : more)
        failed = failed || run(file, [&] { return fails(questions); });
}

void Replay::run_each(const ReplayFile& file, const Problem& problem, Hunt& hunt,
                      const std::function<void(const Case&)>& prepare) {
    const Domain& domain = hunt.examiner().domain();
    const bool by_chance =
        domain.rules.spawns || (file.finding && file.finding->kind() == Kind::Flaky);
    run_each(file, cases_of(file, problem, domain, job_.source.name()), [&](const Case& questions) {
        prepare(questions);
        bool failed = false;
        for (int tries = by_chance ? kChances : 1; tries > 0 && !failed && !interrupted(); --tries)
            failed = hunt.try_afresh(questions);
        hunt.finish();
        return failed;
    });
}

void Replay::finish() {
    Outcome& outcome = job_.outcome();
    if (made_ > 0 || outcome.tried.empty())
        outcome.tried.insert(outcome.tried.begin(), Remark("tried.replay", made_, files.size()));
    if (interrupted()) outcome.errors.emplace_back("error.interrupted");
    if (!interrupted() && made_ < cases_)
        outcome.cut_short(Remark("warning.cases-cut", made_, cases_));
}

}  // namespace fuzz2048
