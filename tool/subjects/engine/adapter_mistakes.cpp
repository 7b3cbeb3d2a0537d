#include "tool/subjects/engine/adapter_check.h"

#include <algorithm>
#include <bit>

#include "board/text.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// What a mistaken adapter would give for a resulting tile.
struct TileCoding {
    std::string_view mistake;
    Tile (*value)(Tile tile, bool merged);
    Tile empty = 0;
};

Tile exponent(Tile tile) {
    return std::countr_zero(tile);
}

constexpr auto kTileCodings = std::to_array<TileCoding>({
    {"", [](Tile tile, bool) { return tile; }},
    {"adapter.returns-exponents", [](Tile tile, bool) { return exponent(tile); }},
    {"adapter.adds-exponents", [](Tile tile, bool merged) { return merged ? tile / 2 + 1 : tile; }},
    {"adapter.raises-values",
     [](Tile tile, bool merged) { return Tile{1} << (merged ? tile / 2 + 1 : tile); }},
    {"adapter.passes-exponents",
     [](Tile tile, bool merged) { return merged ? 2 * exponent(tile / 2) : exponent(tile); }},
    {"adapter.empty-is-one", [](Tile tile, bool) { return tile; }, 1},
});

struct AnsweredMoves {
    Case probes = {};
    std::vector<Answer> answers = {};
    bool spawns = true;

    /// Whether every answer to `asked` is the move `made`, after this coding and this turn.
    bool fits(Direction asked, Direction made, const TileCoding& coding,
              const Symmetry& turn) const {
        for (std::size_t at = 0; at < probes.size(); ++at) {
            if (probes[at].direction() != asked) continue;
            Board board(probes[at].board.shape());
            std::fill(board.cells().begin(), board.cells().end(), coding.empty);
            for (const spec::Landing& landing : spec::trace(probes[at].board, made)) {
                board.cells()[landing.cell] =
                    coding.value(landing.tile, landing.second_source.has_value());
            }
            if (!matches(turn(board), answers[at].board)) return false;
        }
        return true;
    }

    /// Any one extra tile passes for a spawn, since the adapter codes a spawned tile too.
    bool matches(const Board& board, const Board& actual) const {
        if (board.shape() != actual.shape()) return false;
        int differences = 0;
        for (std::size_t at = 0; at < board.cells().size(); ++at) {
            if (board.cells()[at] != actual.cells()[at]) {
                differences += board.cells()[at] <= 1 ? 1 : 2;
            }
        }
        return differences <= (spawns ? 1 : 0);
    }

    /// The mistakes that account for everything, if some do; none if the adapter is right.
    std::optional<Remarks> mistakes_with(const TileCoding& coding, const Symmetry& turn) const {
        Remarks swaps;
        for (Direction asked : kDirections) {
            if (fits(asked, asked, coding, turn)) continue;
            const auto* made =
                std::find_if(kDirections.begin(), kDirections.end(),
                             [&](Direction other) { return fits(asked, other, coding, turn); });
            if (made == kDirections.end()) return std::nullopt;
            swaps.emplace_back("adapter.swap", word_for(asked), word_for(*made));
        }
        Remarks mistakes;
        if (!coding.mistake.empty()) mistakes.emplace_back(coding.mistake);
        if (&turn != kSymmetries.data()) {
            mistakes.emplace_back(turn.transposes ? "adapter.transposed" : "adapter.mirrored");
        } else if (!swaps.empty()) {
            const bool transposed = fits(Direction::Left, Direction::Up, coding, turn) &&
                                    fits(Direction::Up, Direction::Left, coding, turn);
            mistakes.emplace_back(transposed ? "adapter.transposes" : "adapter.mixes",
                                  Remark("list.commas", swaps));
        }
        return mistakes;
    }

    std::optional<Remarks> mistakes() const {
        for (const Symmetry& turn : kSymmetries) {
            for (const TileCoding& coding : kTileCodings) {
                if (auto found = mistakes_with(coding, turn)) return found;
            }
        }
        return std::nullopt;
    }
};

/// In whole games we cannot set a board, so a coding must be undone on the boards that come back.
struct BoardCoding {
    std::string_view mistake;
    Tile (*decoded)(Tile cell);
};

constexpr auto kBoardCodings = std::to_array<BoardCoding>({
    {"", [](Tile cell) { return cell; }},
    {"adapter.empty-is-one", [](Tile cell) { return cell == 1 ? 0 : cell; }},
    {"adapter.returns-exponents",
     [](Tile cell) { return cell == 0 || cell > 40 ? cell : Tile{1} << cell; }},
});

/// Gives nothing unless every board is valid once it is decoded.
std::optional<AnsweredMoves> steps_of(const std::vector<PlayedGame>& games,
                                      const BoardCoding& coding) {
    AnsweredMoves steps;
    for (PlayedGame game : games) {
        for (Answer& answer : game.answers) {
            for (Tile& cell : answer.board.cells()) cell = coding.decoded(cell);
            if (!answer.board.is_valid()) return std::nullopt;
        }
        for (std::size_t at = 0; at < game.directions.size(); ++at) {
            steps.probes.push_back({game.answers[at].board, game.directions[at]});
            steps.answers.push_back(game.answers[at + 1]);
        }
    }
    return steps;
}

/// Whether each score is a running total, which may also run on from game to game.
bool scores_add_up(const std::vector<PlayedGame>& games) {
    int telling = 0;
    for (const PlayedGame& game : games) {
        for (std::size_t at = 1; at < game.directions.size(); ++at) {
            const Answer& before = game.answers[at];
            const auto gain = spec::play(before.board, game.directions[at]).score;
            if (!before.score || game.answers[at + 1].score != *before.score + *gain) return false;
            telling += *before.score > 0 ? 1 : 0;
        }
    }
    return telling >= 8;
}

}  // namespace

Remark mistake_in_moves(const Case& moves, const std::vector<Answer>& answers, bool spawns) {
    if (const auto mistakes = AnsweredMoves{moves, answers, spawns}.mistakes())
        return mistakes->empty() ? Remark() : Remark("adapter.mistakes", *mistakes);
    const auto unchanged = [](const Question& probe, const Answer& answer) {
        return probe.board == answer.board;
    };
    if (std::equal(moves.begin(), moves.end(), answers.begin(), unchanged))
        return Remark("adapter.unchanged");
    return {};
}

/// Nearly every move that changes the board adds a 2 or a 4 to its sum, however it moves the tiles.
bool seems_to_spawn(const Case& moves, const std::vector<Answer>& answers) {
    std::size_t changed = 0;
    std::size_t grown = 0;
    for (std::size_t at = 0; at < moves.size(); ++at) {
        const Board& before = moves[at].board;
        const Board& after = answers[at].board;
        changed += after != before ? 1 : 0;
        grown += after.sum() == before.sum() + 2 || after.sum() == before.sum() + 4 ? 1 : 0;
    }
    return changed >= std::min<std::size_t>(12, moves.size() / 4) && grown * 10 >= changed * 9;
}

Remark mistake_in_games(const std::vector<PlayedGame>& games) {
    constexpr std::size_t kFewestSteps = 32;
    for (const BoardCoding& coding : kBoardCodings) {
        const std::optional<AnsweredMoves> steps = steps_of(games, coding);
        if (!steps) continue;
        if (steps->probes.size() < kFewestSteps) return {};
        if (!coding.mistake.empty()) {
            if (steps->mistakes()) return Remark(coding.mistake);
            continue;
        }
        Remark mistake = mistake_in_moves(steps->probes, steps->answers, true);
        return mistake.empty() && scores_add_up(games) ? Remark("adapter.total-score") : mistake;
    }
    return {};
}

}  // namespace fuzz2048
