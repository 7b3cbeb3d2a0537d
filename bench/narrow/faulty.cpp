#include "bench/narrow/faulty.h"

#include <set>
#include <utility>

#include "oracle/answers.h"
#include "oracle/geometry.h"

namespace fuzz2048::narrow {
namespace {

bool strikes(const AtSite& hook, const Site& site) {
    return hook && hook(site);
}

void move_line(const Faulty& faulty, Board& board, Site site) {
    const LineCells line(board.shape(), site.direction, site.line);
    std::array<Tile, kMaxSize + 2> tiles{};
    std::array<int, kMaxSize + 2> cells{};
    for (int at = 0; at < line.length; ++at) {
        tiles[site.count] = std::exchange(board.cells()[line.cell(at)], 0);
        if (tiles[site.count] != 0) cells[site.count++] = at;
    }
    const auto result = [&](int place) -> Tile& { return board.cells()[line.cell(place)]; };
    for (int next = 0; next < site.count;) {
        site.read = next++;
        site.cell = cells[site.read];
        site.gap = next < site.count ? cells[next] - site.cell - 1 : 0;
        site.tile = tiles[site.read];
        if (strikes(faulty.drops_tile, site)) continue;
        Tile tile = site.tile;
        if (tiles[next] == tile && !strikes(faulty.skips_merge, site)) {
            tile += tiles[next++];
            if (tiles[next] == tile && strikes(faulty.takes_next, site)) {
                tile += tiles[next++];
            } else if (site.written > 0 && result(site.written - 1) == tile &&
                       strikes(faulty.joins_previous, site)) {
                tile += result(--site.written);
            }
        }
        result(site.written++) = tile;
    }
}

Board moved(const Faulty& faulty, Board board, Direction direction, int move) {
    for (int line = 0; line < board.size(); ++line)
        move_line(faulty, board, {board.size(), direction, move, line, 0, 0, 0, 0, 0, 0});
    return board;
}

class FaultySearch {
  public:
    FaultySearch(const Faulty& faulty, Board start, int moves)
        : faulty_(faulty), start_{std::move(start), {}}, moves_(moves) {
        start_.branch.size = start_.board.size();
    }

    bool reaches_along(const Route& route, Tile goal) const {
        std::optional<State> state = start_;
        for (Direction direction : route) {
            if (state) state = after(*state, direction);
        }
        return state && state->board.max_tile() >= goal;
    }

    /// Nothing if it would have to look at more boards than that after some first move.
    std::optional<bool> reaches(Tile goal, int most_boards) const {
        bool is_whole = true;
        searched_.clear();
        for (Direction direction : kDirections) {
            int boards_left = most_boards;
            if (reaches_from(after(start_, direction), goal, boards_left)) return true;
            is_whole &= boards_left > 0;
        }
        if (start_.board.max_tile() >= goal) return true;
        return is_whole ? std::optional(false) : std::nullopt;
    }

  private:
    struct State {
        Board board;
        Branch branch;
    };

    std::optional<State> after(const State& state, Direction direction) const {
        const int made = static_cast<int>(state.branch.route.size());
        if (made == moves_) return std::nullopt;
        State next{moved(faulty_, state.board, direction, made), state.branch};
        next.branch.route.push_back(direction);
        const bool merges = next.board.tile_count() < state.board.tile_count();
        next.branch.slides = merges ? 0 : next.branch.slides + 1;
        if (faulty_.prunes && faulty_.prunes(next.branch)) return std::nullopt;
        return next;
    }

    /// Unless the fault looks at the route, a board need be searched only once at each depth.
    bool is_known(const State& state) const {
        return !faulty_.prunes &&
               !searched_.emplace(hash_of(state.board), state.branch.route.size()).second;
    }

    /// The last direction goes first, since a gain mostly lies along one line.
    bool reaches_from(const std::optional<State>& state, Tile goal, int& boards_left) const {
        if (!state || is_known(*state) || --boards_left <= 0) return false;
        if (state->board.max_tile() >= goal) return true;
        const int left = moves_ - static_cast<int>(state->branch.route.size());
        const bool doubles_twice = faulty_.takes_next || faulty_.joins_previous;
        if (fast::upper_bound(state->board, doubles_twice ? 2 * left : left) < goal) return false;
        for (unsigned turn = 0; turn < kDirections.size(); ++turn) {
            const auto direction = static_cast<unsigned>(state->branch.route.back()) ^ turn;
            if (reaches_from(after(*state, Direction(direction)), goal, boards_left)) return true;
        }
        return false;
    }

    const Faulty& faulty_;
    State start_;
    int moves_;
    mutable std::set<std::pair<std::uint64_t, std::size_t>> searched_;
};

Board as_read(const Faulty& faulty, Board board) {
    if (faulty.misreads) faulty.misreads(board);
    return board;
}

bool searches_wrongly(const Faulty& faulty, const Solved& solved) {
    // The first is enough for every sequence of five moves.
    constexpr int kBoardsForGain = 400;
    constexpr int kBoardsForLoss = 20'000;
    const Question& question = solved.questions.front();
    const Tile right = solved.answers.front().largest;
    const Board board = as_read(faulty, question.board);
    const int moves =
        faulty.moves ? faulty.moves(board.size(), question.moves()) : question.moves();
    if (faulty.moves || faulty.misreads) {
        const bool is_as_given = moves == question.moves() && board == question.board;
        const bool has_other_hooks = faulty.skips_merge || faulty.takes_next ||
                                     faulty.joins_previous || faulty.drops_tile || faulty.prunes;
        if (!has_other_hooks) return !is_as_given && fast::search(board, moves) != right;
    }
    const FaultySearch search(faulty, board, moves);
    if (search.reaches(2 * right, kBoardsForGain) == true) return true;
    return !search.reaches_along(solved.route, right) &&
           search.reaches(right, kBoardsForLoss) == false;
}

}  // namespace

Solved::Solved(Case asked) : questions(std::move(asked)), answers(right_answers(questions)) {
    const Question& first = questions.front();
    if (first.is_search()) route = best_route(first.board, first.moves());
}

bool is_proved_wrong(const Faulty& faulty, const Solved& solved) {
    if (solved.questions.front().is_search()) return searches_wrongly(faulty, solved);
    for (std::size_t at = 0; at < solved.questions.size(); ++at) {
        const Question& question = solved.questions[at];
        if (moved(faulty, as_read(faulty, question.board), question.direction(), 0) !=
            solved.answers[at].board)
            return true;
    }
    return false;
}

}  // namespace fuzz2048::narrow
