// Plays a game again from its seed and its moves, and looks for a shorter one that fails alike.
#include "harness/games/games.h"

#include "harness/shrink/loop.h"

namespace fuzz2048 {
namespace {

/// These limit the search for a shorter game. Without a deadline they alone end it.
constexpr std::uint64_t kMostMovesToShorten = 30'000;
constexpr std::uint64_t kMostFreshGames = 600;
/// A move and a start of an engine that is not quick count as so many moves.
constexpr std::uint64_t kCostOfSlowMove = 40;
constexpr std::uint64_t kCostOfSlowStart = 1000;

bool repeats(Playable& engine, const Domain& domain, const Finding& finding) {
    for (int times = 0; times < 2; ++times) {
        Ledger unused;
        Referee referee(finding.subject, domain, unused);
        engine.restart();
        play_script(engine, finding.moment->shape, *finding.moment->script, referee);
        const Finding* again = referee.shortest_like(finding);
        if (again == nullptr || again->questions != finding.questions ||
            again->actual_board != finding.actual_board)
            return false;
    }
    return true;
}

std::vector<Script> without_a_run(const Script& script, std::size_t length) {
    std::vector<Script> scripts;
    for (std::size_t at = 0; at + length < script.moves.size(); at += length) {
        Route& moves = scripts.emplace_back(script).moves;
        moves.erase(moves.begin() + at, moves.begin() + at + length);
    }
    return scripts;
}

/// Its referee keeps the shortest of all the games that it plays.
class Shortener {
  public:
    Shortener(Playable& engine, const Domain& domain, const Finding& first,
              const Deadline& deadline)
        : engine_(engine),
          domain_(domain.with_shape(first.moment->shape)),
          first_(first),
          deadline_(deadline),
          referee_(first.subject, domain_, unused_) {
        play(*first.moment->script);
    }

    Finding run() && {
        // It also tries other seeds, since cutting one move changes every later spawn anyway.
        cut_moves(kMostMovesToShorten / 3);
        for (std::uint64_t round = 0; round < kMostFreshGames / 20 && goes_on(); ++round)
            play_games(engine_, domain_,
                       {.seed = round,
                        .games = 20,
                        .deadline = deadline_,
                        .goes_on = [&](std::uint64_t) { return goes_on(); },
                        .most_moves = length() - 1},
                       referee_);
        cut_moves(2 * kMostMovesToShorten);
        return shortest();
    }

  private:
    const Finding& shortest() const {
        const Finding* own = referee_.shortest_like(first_);
        return own != nullptr ? *own : first_;
    }
    std::size_t length() const { return shortest().moment->move; }
    bool goes_on(std::uint64_t most_moves = kMostMovesToShorten) const {
        const Referee::Figures& played = referee_.figures();
        const std::uint64_t cost =
            engine_.is_quick() ? played.moves
                               : kCostOfSlowMove * played.moves + kCostOfSlowStart * played.games;
        return length() > 1 && cost < most_moves && !deadline_.passed();
    }
    void play(const Script& script) {
        play_script(engine_, first_.moment->shape, script, referee_);
    }

    /// Leaves out runs of moves, long ones first. The last move stays.
    void cut_moves(std::uint64_t most_moves) {
        const auto take_first = [&](const std::vector<Script>& scripts, std::size_t at) {
            for (; at < scripts.size() && goes_on(most_moves); ++at) {
                play(scripts[at]);
                if (length() <= scripts[at].moves.size()) return std::optional(at);
            }
            return std::optional<std::size_t>();
        };
        for (std::size_t run = length() / 2; run > 0 && goes_on(most_moves); run /= 2)
            shrink_greedily([&] { return without_a_run(*shortest().moment->script, run); },
                            take_first);
    }

    Playable& engine_;
    Domain domain_;
    const Finding& first_;
    Deadline deadline_;
    Ledger unused_;
    Referee referee_;
};

}  // namespace

void play_script(Playable& engine, Shape shape, const Script& script, Referee& referee) {
    engine.seed(script.seed);
    referee.start(shape, engine.start(shape), script.seed);
    for (Direction direction : script.moves) {
        if (referee.is_game_over() || interrupted()) return;
        referee.step(direction, engine.play(direction));
    }
}

Finding shortened(Playable& engine, const Domain& domain, Finding finding, const Finding& shortest,
                  const Deadline& deadline) {
    if (interrupted() || !repeats(engine, domain, shortest)) return finding;
    // Each game that hangs costs a whole time limit.
    Finding least =
        is_limit(finding.kind()) ? shortest : Shortener(engine, domain, shortest, deadline).run();
    if (least.moment->move == shortest.moment->move || !repeats(engine, domain, least))
        least = shortest;
    least.diagnosis = std::move(finding.diagnosis);
    least.cause.note = std::move(finding.cause.note);
    least.also_moving = finding.also_moving;
    return least;
}

}  // namespace fuzz2048
