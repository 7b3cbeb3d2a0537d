#include "tool/watch/watch.h"

#include <algorithm>

#include "tool/watch/judge/moves.h"
#include "tool/watch/show/sightings.h"

namespace fuzz2048::watch {
namespace {

/// A search of this board meets gaps, triples, two pairs in a line and tiles that could merge
/// twice, in rows and in columns.
Question varied_question(const Domain& domain) {
    return {{{2, 2, 4, 0}, {2, 0, 2, 2}, {0, 4, 2, 2}, {2, 2, 0, 8}}, Search{domain.moves}};
}

/// Gathers what a search does wrong. What happens on the failing board comes first.
class SearchWatcher {
  public:
    SearchWatcher(Session& session, const WatchedRun& failing)
        : session_(session), failing_(failing) {}

    std::vector<Sighting> sightings() && {
        // A wrong move in a loop may come from a wrong pattern, since a probe shows few of a loop's
        // moves. So the pattern is chosen again, now from whole runs.
        if (!session_.recurses() && !mistakes_in(session_, false).wrong_moves.empty())
            session_.choose_pattern();
        const WatchedRun& varied = *session_.played().back();
        const bool misreads = add_misread_input();
        if (failing_.has_crashed()) add(crash_in(session_, failing_));

        const Mistakes mistakes = mistakes_in(session_, false);
        const bool moves_wrongly_here =
            std::ranges::count(mistakes.wrong_moves, &failing_, &SeenMove::run) > 0;
        const bool can_be_reviewed = !misreads && mistakes.stale_starts.empty();
        std::optional<Sighting> of_search;
        if (can_be_reviewed) of_search = fault_of_search(session_, failing_, !moves_wrongly_here);
        // A wrong move that does nothing shows at first only as a lost route. If such a move is
        // found, it is reported instead of the route.
        const bool has_lost_route = of_search && of_search->what == Departure::LostRoute;
        const bool has_wrong_moves =
            (has_lost_route || !mistakes.wrong_moves.empty()) && add_wrong_moves();
        if (!mistakes.stale_starts.empty()) add_stale_start(mistakes.stale_starts.front());
        if (can_be_reviewed && !of_search) add_fault_of_search(varied);
        if (!has_lost_route || !has_wrong_moves) add(std::move(of_search));
        std::stable_partition(seen_.begin(), seen_.end(), [&](const Sighting& one) {
            return one.way.front() == failing_.question.board;
        });
        return std::move(seen_);
    }

  private:
    void add(std::optional<Sighting> sighting) {
        if (sighting) seen_.push_back(std::move(*sighting));
    }

    bool add_misread_input() {
        for (const WatchedRun* run : session_.played()) {
            if (std::optional<Sighting> sighting = misread_input(session_, *run)) {
                add(std::move(sighting));
                return true;
            }
        }
        return false;
    }

    bool add_wrong_moves() {
        if (mistakes_in(session_, true).wrong_moves.empty()) return false;
        const std::vector<Sighting> moves = wrong_moves_of_search(session_, failing_);
        append(seen_, moves);
        return !moves.empty();
    }

    /// A run's earliest stale start is shown, since the later ones begin from boards that it
    /// spoilt.
    void add_stale_start(const StaleStart& first) {
        const auto sighting_in = [&](const WatchedRun& run) -> std::optional<Sighting> {
            for (const StaleStart& stale : mistakes_in(session_, false).stale_starts) {
                if (stale.move.run != &run) continue;
                if (auto sighting = unrestored_board(session_, stale)) return sighting;
            }
            return std::nullopt;
        };
        const auto shows_it = [&](const WatchedRun& run) { return sighting_in(run).has_value(); };
        if (shows_it(failing_)) return add(sighting_in(failing_));
        const std::optional<Sighting> elsewhere =
            sighting_in(shrunk(session_, *first.move.run, shows_it));
        const std::optional<Sighting> here =
            elsewhere ? on_failing_board(*elsewhere) : std::nullopt;
        add(here ? here : elsewhere);
    }

    /// A stale start that another board has proved, where the same line spoils the same variable.
    std::optional<Sighting> on_failing_board(const Sighting& proved) const {
        constexpr std::size_t kMostStartsTried = 8;
        std::vector<StaleStart> starts = starts_from_leftovers(failing_);
        starts.resize(session_.recurses() ? std::min(starts.size(), kMostStartsTried) : 0);
        for (const StaleStart& stale : starts) {
            std::optional<Sighting> sighting = unrestored_board(session_, stale);
            if (sighting && sighting->line == proved.line && sighting->variable == proved.variable)
                return sighting;
        }
        return std::nullopt;
    }

    void add_fault_of_search(const WatchedRun& varied) {
        const bool moves_rightly = mistakes_in(session_, false).wrong_moves.empty();
        const std::optional<Sighting> first = fault_of_search(session_, varied, moves_rightly);
        if (!first) return;
        const auto shows_it = [&](const WatchedRun& run) {
            const std::optional<Sighting> own = fault_of_search(session_, run, moves_rightly);
            return own && own->what == first->what;
        };
        add(fault_of_search(session_, shrunk(session_, varied, shows_it), moves_rightly));
    }

    Session& session_;
    const WatchedRun& failing_;
    std::vector<Sighting> seen_;
};

/// What can be seen without following a search: of one move, or where no moves were found.
std::optional<Sighting> only_sighting(Session& session, const WatchedRun& run) {
    if (run.has_crashed()) return crash_in(session, run);
    if (!run.answers_wrongly()) return std::nullopt;
    switch (session.obstacle()) {
        case Obstacle::None:
            return wrong_single_move(session, run);
        case Obstacle::NoBoard:
            return ignored_input(session);
        case Obstacle::NoMoves:
            return lack_of_moves(session, run);
    }
    return std::nullopt;
}

Remark why_nothing(const Session& session, const WatchedRun& run) {
    if (session.obstacle() == Obstacle::NoBoard) return Remark("unseen.no-board");
    if (session.obstacle() == Obstacle::NoMoves) return Remark("unseen.no-moves");
    if (run.reply.answers == right_answers({run.question}))
        return Remark(session.is_quick() ? "unseen.unset-variable" : "unseen.right-when-watched");
    if (!run.is_followed()) return Remark("unseen.not-followed");
    return Remark(run.is_whole() ? "unseen.by-the-rules" : "unseen.too-long");
}

}  // namespace

Watched watch(Session& session, const Question& question) {
    const bool follows_search = session.obstacle() == Obstacle::None && question.is_search();
    std::vector<Question> questions{question};
    if (follows_search) questions.push_back(varied_question(session.domain()));
    const WatchedRuns runs = session.play(questions);

    Watched watched;
    if (follows_search) {
        watched.seen = SearchWatcher(session, *runs.front()).sightings();
    } else if (auto sighting = only_sighting(session, *runs.front())) {
        watched.seen = {std::move(*sighting)};
    }
    if (watched.seen.empty()) watched.obstacle = why_nothing(session, *runs.front());
    return watched;
}

Watched profile(Session& session, const Question& question) {
    std::optional<Sighting> sighting = slowness_on(session, question);
    if (sighting) return {{std::move(*sighting)}};
    return {{}, Remark("unseen.no-busy-line")};
}

}  // namespace fuzz2048::watch
