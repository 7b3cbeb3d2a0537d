#include "tool/read/records/record_reading.h"

#include <algorithm>
#include <tuple>

#include "board/helpers/error.h"
#include "board/text.h"
#include "harness/compare/compare.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// A record may go straight on into the next game, with the last board of this one left out.
bool is_restart(const Board& before, const Board& after) {
    const std::optional<int> tiles = spawns_on(Board(after.shape()), after);
    return tiles && *tiles >= 1 && *tiles <= 2 && before.tile_count() > 4 && before.sum() > 16;
}

/// How well a reading explains a record.
struct RecordFit {
    RecordReading reading;
    int slides = 0;  ///< steps in which the tiles slid by the rules, whatever spawned
    int boards = 0;  ///< This and the rest count what is right, and matter in this order.
    int scores = 0;
    int sums = 0;
    int cells = 0;

    auto rank() const { return std::tuple(boards, scores, sums, cells); }
};

RecordFit fit_of(const RecordReading& reading, std::span<const LoggedBoard> boards) {
    RecordFit fit{reading};
    for (std::size_t at = 1; at < boards.size(); ++at) {
        const auto step = reading.step(boards[at - 1], boards[at]);
        if (!step) continue;
        const Board& before = boards[at - 1].answer.board;
        const Board& after = step->second.board;
        const Answer right = spec::play(before, step->first);
        const std::optional<int> spawned = spawns_on(right.board, after);
        const Tile growth = after.sum() - before.sum();
        if (spawned) ++fit.slides;
        if (spawned == (reading.spawns && *right.moved ? 1 : 0)) ++fit.boards;
        if (step->second.score == right.score) ++fit.scores;
        if (*right.moved && (growth == 2 || growth == 4) == reading.spawns) ++fit.sums;
        for (std::size_t cell = 0; cell < after.cells().size(); ++cell) {
            if (after.cells()[cell] == right.board.cells()[cell]) ++fit.cells;
        }
    }
    return fit;
}

/// The sets of keys that know the most of the record's letters.
std::vector<Keys> keys_for(std::span<const LoggedBoard> boards) {
    const auto known_to = [&](const Keys& keys) {
        return std::ranges::count_if(
            boards, [&](const LoggedBoard& board) { return board.move && board.move->by(keys); });
    };
    std::vector<Keys> best;
    for (const Keys& keys : kKeys) {
        if (!best.empty() && known_to(keys) > known_to(best.front())) best.clear();
        if (best.empty() || known_to(keys) == known_to(best.front())) best.push_back(keys);
    }
    return best;
}

/// Two sets of keys that fit equally must agree on every letter of the record.
void require_one_meaning(const Keys& one, const Keys& other, std::span<const LoggedBoard> boards,
                         std::string_view source) {
    for (const LoggedBoard& board : boards) {
        const auto first = board.move ? board.move->by(one) : std::nullopt;
        const auto second = board.move ? board.move->by(other) : std::nullopt;
        if (first && second && first != second)
            throw Error(Remark("error.record-keys", fmt::format("{}:{}", source, board.line),
                               board.move->letter, word_for(*first), word_for(*second)));
    }
}

}  // namespace

std::optional<std::pair<Direction, Answer>> RecordReading::step(const LoggedBoard& before,
                                                                const LoggedBoard& after) const {
    const Board& from = before.answer.board;
    const std::optional<NamedMove>& move = moves_come_early ? before.move : after.move;
    const std::optional<Direction> direction = move ? move->by(keys) : std::nullopt;
    if (!direction || from.shape() != after.answer.board.shape() || !from.is_valid() ||
        is_restart(from, after.answer.board))
        return std::nullopt;
    // A line that names the next move does not say which board its score and status belong to.
    if (moves_come_early) return std::pair(*direction, Answer{.board = after.answer.board});
    Answer answer = after.answer;
    if (scores_add_up && answer.score) {
        answer.score = before.answer.score ? std::optional(*answer.score - *before.answer.score)
                                           : std::nullopt;
    }
    return std::pair(*direction, std::move(answer));
}

RecordReading reading_of(std::span<const LoggedBoard> opening, const Rules& declared,
                         bool may_name_next_move, std::string_view source) {
    const std::vector<Keys> all_keys = keys_for(opening);
    const bool has_letters = std::ranges::any_of(
        opening, [](const LoggedBoard& board) { return board.move && !board.move->direction; });
    std::vector<RecordFit> by_keys;
    for (const Keys& keys : all_keys) {
        std::vector<RecordFit> fits;
        for (int choices = 0; choices < (may_name_next_move ? 8 : 4); ++choices) {
            const RecordReading reading{.keys = keys,
                                        .had_other_keys = has_letters && all_keys.size() > 1,
                                        .spawns = declared.spawns || (choices & 1) == 0,
                                        .moves_come_early = (choices & 4) != 0,
                                        .scores_add_up = (choices & 2) != 0};
            fits.push_back(fit_of(reading, opening));
        }
        by_keys.push_back(*std::ranges::max_element(fits, {}, &RecordFit::rank));
    }
    const RecordFit best = *std::ranges::max_element(by_keys, {}, &RecordFit::slides);
    for (const RecordFit& rival : by_keys) {
        if (rival.slides == best.slides)
            require_one_meaning(best.reading.keys, rival.reading.keys, opening, source);
    }
    return best.reading;
}

}  // namespace fuzz2048
