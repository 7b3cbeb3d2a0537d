#include "harness/watch/watch.h"

#include <algorithm>

#include "board/text.h"
#include "harness/watch/moves/compass.h"
#include "harness/watch/moves/wrong_moves.h"
#include "harness/watch/search/review.h"
#include "harness/watch/search/starts.h"

namespace fuzz2048::watch {
namespace {

/// Its search meets gaps, triples, two pairs in a line and tiles that could merge twice, both ways.
Question varied_question(const Domain& domain) {
    return {{{2, 2, 4, 0}, {2, 0, 2, 2}, {0, 4, 2, 2}, {2, 2, 0, 8}}, Search{domain.moves}};
}

bool has_crashed(const Run& run) {
    return run.tape.trace().ending == Trace::Ending::Crashed && run.tape.length() > 0;
}

Sighting crash_in(const Session& session, const Run& run) {
    Sighting seen{.what = Departure::Crash,
                  .place = session.outline().place_of(run.tape.trace().crash_line),
                  .summary = Remark("seen.crash"),
                  .reason = Remark("line.crashed")};
    if (!run.question.is_search() && run.holds_input()) {
        seen.direction = run.question.direction();
        seen.before = run.question.board;
    } else if (!run.steps.empty() && run.steps.back().after == kNone && run.holds_input()) {
        const Slip move{&run, static_cast<int>(run.steps.size()) - 1, run.steps.back().origin};
        seen.before = move.before();
        const auto bearing = Compass(session, {}).bearing_of(move);
        if (bearing) seen.direction = bearing->direction;
    }
    const Sight& last = run.tape.boards_at(run.tape.length() - 1);
    if (seen.before.size() == 0 && !last.empty()) {
        seen.variable = run.tape.trace().names[last.front().name];
        seen.actual = run.tape.board(last.front().value);
    }
    if (seen.direction) seen.summary = Remark("seen.crash-moving", word_for(*seen.direction));
    return seen;
}

std::vector<Sighting> watch_search(Session& session, const Run& run) {
    std::vector<Sighting> seen;
    const auto add = [&](std::optional<Sighting> one) {
        if (one) seen.push_back(std::move(*one));
        return one.has_value();
    };
    // The start of a run shows few of a loop's moves, so the wrong variable may have been taken.
    if (!session.recurses() && !slips_in(session, false).wrong_moves.empty()) session.reconsider();
    const Runs runs = session.played();
    const bool misreads = std::any_of(runs.begin(), runs.end(), [&](const Run* one) {
        return add(misread_input(session, *one));
    });
    if (has_crashed(run)) add(crash_in(session, run));

    const Slips slips = slips_in(session, false);
    std::optional<Sighting> of_search;
    if (!misreads && slips.stale_starts.empty()) {
        for (const Run* one : runs) {
            if (!of_search) of_search = fault_of_search(session, *one, slips.wrong_moves.empty());
        }
    }
    // A move that does nothing at all shows only as a lost route.
    const bool has_lost_route = of_search && of_search->what == Departure::LostRoute;
    if (!slips.wrong_moves.empty() ||
        (has_lost_route && !slips_in(session, true).wrong_moves.empty())) {
        for (Sighting& move : wrong_moves_of_search(session)) add(std::move(move));
        if (has_lost_route && !seen.empty()) of_search.reset();
    }
    if (!slips.stale_starts.empty()) add(unrestored_board(session, slips.stale_starts));
    add(std::move(of_search));
    return seen;
}

void quote(Sighting& sighting, const Words& source) {
    constexpr std::size_t kMostBytesOfLine = 200;
    const auto text_of = [&](int line) {
        return line >= 1 && line <= std::ssize(source)
                   ? source[line - 1].substr(0, kMostBytesOfLine)
                   : "";
    };
    for (int line = sighting.place.from; line <= sighting.place.to; ++line)
        sighting.source.push_back(text_of(line));
    for (Stroke& stroke : sighting.strokes) stroke.source = text_of(stroke.line);
}

Remark why_nothing(const Session& session, const Run& run) {
    if (session.deadline().passed()) return Remark("unseen.no-time");
    if (run.reply.answers == right_answers({run.question}))
        return Remark(session.is_quick() ? "unseen.unset-variable" : "unseen.right-when-watched");
    if (!run.is_followed()) return Remark("unseen.not-followed");
    return Remark(run.tape.trace().ending == Trace::Ending::Cut ? "unseen.too-long"
                                                                : "unseen.by-the-rules");
}

}  // namespace

Watched watch(Recorder& recorder, const Question& question, const Domain& domain, int jobs,
              const Deadline& deadline) {
    Session session(recorder, domain, jobs, deadline);
    const bool can_follow = session.obstacle().empty();
    if (session.probes().empty()) return {{}, session.obstacle()};
    std::vector<Question> questions{question};
    if (can_follow && domain.searches()) questions.push_back(varied_question(domain));
    const Runs runs = session.play(questions);
    if (runs.empty()) return {{}, Remark("unseen.no-time")};

    const Run& run = *runs.front();
    Watched watched;
    if (can_follow && domain.searches()) {
        watched.seen = watch_search(session, run);
    } else if (auto input = session.obstacle().key() == "unseen.no-board" && run.answers_wrongly()
                                ? ignored_input(session)
                                : std::nullopt) {
        watched.seen = {std::move(*input)};
    } else if (has_crashed(run)) {
        watched.seen = {crash_in(session, run)};
    } else if (auto move = can_follow ? wrong_single_move(session, run) : std::nullopt) {
        watched.seen = {std::move(*move)};
    }
    for (Sighting& sighting : watched.seen) quote(sighting, recorder.source());
    if (watched.seen.empty())
        watched.obstacle = can_follow ? why_nothing(session, run) : session.obstacle();
    return watched;
}

}  // namespace fuzz2048::watch
