#include "tool/jobs/browser/tested_page.h"

#include "harness/report/sentences.h"
#include "tool/jobs/replay/replay.h"

namespace fuzz2048 {
namespace {

/// With no budget given, games are played until these are reached. A page that has failed needs
/// only enough moves to name the fault, and one that is too small for its win gets the most.
constexpr std::uint64_t kUsualMovesOnPage = 2000;
constexpr std::uint64_t kMovesAfterFailure = 400;
constexpr std::uint64_t kMostMovesOnPage = 6000;

Remark note_on(const Requests& requests) {
    constexpr std::size_t kMostNamed = 4;
    Words urls;
    for (const Requests::Failure& failure : requests.failures()) {
        const bool matters = failure.may_affect_scripts() || failure.type == "Stylesheet";
        if (matters && !contains(urls, failure.url) && urls.size() < kMostNamed)
            urls.push_back(failure.url);
    }
    return urls.empty() ? Remark() : Remark("browser.requests", joined(urls, ", "));
}

}  // namespace

TestedPage::TestedPage(const Source& source, Purpose purpose) : source_(source), game_(source) {
    game_.page.counts_lines = purpose == Purpose::Cover;
}

void TestedPage::play(Job& job, const std::function<void()>& games) try {
    job.options.progress(Remark("progress.reading", source_.name()));
    Remarks notes = game_.survey();
    if (const Remark requests = note_on(game_.page.requests()); !requests.empty())
        notes.push_back(requests);
    games();
    append(job.outcome().notes, notes);
} catch (const Unreadable& error) {
    const Path picture = job.options.own_folder() / "unread.png";
    write_file(picture, game_.page.screenshot(std::nullopt));
    const bool lacks_code = std::ranges::any_of(
        game_.page.requests().failures(),
        [&](const Requests::Failure& one) { return is_listed(one.type, "Script Document"); });
    const Remark reason = lacks_code && contains(error.remark().flattened(), "browser.still")
                              ? Remark("browser.lacks-code")
                              : error.remark();
    const Remark message("browser.unreadable", source_.name(), reason, picture.string());
    const Remark requests = note_on(game_.page.requests());
    throw Error(requests.empty() ? message
                                 : Remark("list.lines", message, Remark("story.note", requests)));
}

void TestedPage::hunt(const Domain& domain, GameHunt hunt, const Job& job, Ledger& ledger) {
    hunt.is_enough = [&](const Referee::Figures& figures) {
        if (figures.wrong_steps > 1) return figures.moves >= kMovesAfterFailure;
        return figures.moves >= (game_.has_won() ? kUsualMovesOnPage : kMostMovesOnPage);
    };
    const Domain sized = with_own_shape(domain, game_.grid()->shape(), source_.name());
    play_and_report(game_, sized, job, ledger, hunt,
                    [&] { return ledger.outcome().set_checked(game_.reported(), sized.rules); });
}

std::vector<Finding> TestedPage::confirmed(std::vector<Finding> findings, Job& job) {
    game_.page.add_lines_run(game_.lines_run);
    const CountedSources of_campaign = game_.lines_run;
    Remarks doubts;
    std::vector<Finding> standing;
    for (Finding& finding : findings) {
        job.options.progress(Remark("progress.confirming", source_.name()));
        const Remark doubt = confirm_in_real_time(game_, finding, job.options.watches);
        if (doubt.empty())
            standing.push_back(std::move(finding));
        else
            doubts.emplace_back("browser.doubt", source_.name(), in_brief(finding, {}), doubt);
    }
    game_.lines_run = of_campaign;
    append(standing.empty() ? job.outcome().errors : job.outcome().warnings, doubts);
    return standing;
}

void TestedPage::search(Job& job) {
    Monitor monitor(job);
    play(job, [&] {
        // Nothing is stored or announced before it is confirmed.
        Ledger ledger;
        ledger.outcome() = job.outcome();
        Domain domain = source_.domain;
        domain.rules.start_tiles = game_.start_tiles();
        hunt(domain, {.monitor = &monitor}, job, ledger);
        std::vector<Finding> findings = std::exchange(ledger.outcome().findings, {});
        job.outcome() = std::move(ledger.outcome());
        for (Finding& finding : confirmed(std::move(findings), job))
            job.record_final(std::move(finding));
    });
    monitor.finish();
}

void TestedPage::replay(Job& job, Replay& replay) {
    for (const ReplayFile& file : replay.files) {
        if (!depends_on_dice(file))
            throw Error("{} holds boards to set, and a page keeps its own", file.path.string());
    }
    play(job, [&] {
        hunt_again(replay.files, game_, job,
                   [&](const Domain& stored, const GameHunt& again, Ledger& ledger) {
                       hunt(stored, again, job, ledger);
                   });
        job.outcome().findings = confirmed(std::exchange(job.outcome().findings, {}), job);
    });
}

void TestedPage::measure_coverage(Job& job) {
    Coverage& coverage = job.outcome().coverage.emplace();
    for (const auto& [name, source] : game_.lines_run)
        coverage.push_back(covered_file(name, source));
}

std::string TestedPage::debug(const Finding&, const RunOptions&) {
    throw Error("--debug does not open a page; its report has the lines that ran, and screenshots");
}

}  // namespace fuzz2048
