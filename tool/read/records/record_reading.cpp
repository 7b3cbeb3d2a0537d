#include "tool/read/records/record_reading.h"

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

/// Greater is better: the right boards, the right scores, the right sums, and the right cells.
std::array<int, 4> fit_of(const RecordReading& reading, std::span<const LoggedBoard> boards) {
    std::array<int, 4> fit{};
    for (std::size_t at = 1; at < boards.size(); ++at) {
        const auto step = reading.step(boards[at - 1], boards[at]);
        if (!step) continue;
        const Board& before = boards[at - 1].answer.board;
        const Board& after = step->second.board;
        const Answer right = spec::play(before, step->first);
        const Tile growth = after.sum() - before.sum();
        fit[0] += spawns_on(right.board, after) == (reading.spawns && *right.moved ? 1 : 0) ? 1 : 0;
        fit[1] += step->second.score == right.score ? 1 : 0;
        fit[2] += *right.moved && (growth == 2 || growth == 4) == reading.spawns ? 1 : 0;
        for (std::size_t cell = 0; cell < after.cells().size(); ++cell)
            fit[3] += after.cells()[cell] == right.board.cells()[cell] ? 1 : 0;
    }
    return fit;
}

/// Those that have the most of the record's letters.
std::vector<Keys> keys_for(std::span<const LoggedBoard> boards) {
    const auto known_to = [&](const Keys& keys) {
        return std::count_if(boards.begin(), boards.end(), [&](const LoggedBoard& board) {
            return board.move && board.move->by(keys);
        });
    };
    std::vector<Keys> best;
    for (const Keys& keys : kKeys) {
        if (!best.empty() && known_to(keys) > known_to(best.front())) best.clear();
        if (best.empty() || known_to(keys) == known_to(best.front())) best.push_back(keys);
    }
    return best;
}

/// The steps in which the tiles slid by the rules, whatever spawned.
int slides_by(const RecordReading& reading, std::span<const LoggedBoard> boards) {
    int slides = 0;
    for (std::size_t at = 1; at < boards.size(); ++at) {
        const auto step = reading.step(boards[at - 1], boards[at]);
        if (step &&
            spawns_on(spec::moved(boards[at - 1].answer.board, step->first), step->second.board))
            ++slides;
    }
    return slides;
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
    // Such a line does not say which board its score and its status belong to.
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
    const bool has_letters =
        std::any_of(opening.begin(), opening.end(),
                    [](const LoggedBoard& board) { return board.move && !board.move->direction; });
    std::vector<std::pair<int, RecordReading>> by_keys;
    for (const Keys& keys : all_keys) {
        std::optional<std::pair<std::array<int, 4>, RecordReading>> best;
        for (int choices = 0; choices < (may_name_next_move ? 8 : 4); ++choices) {
            const RecordReading reading{keys, has_letters && all_keys.size() > 1,
                                        declared.spawns || (choices & 1) == 0, (choices & 4) != 0,
                                        (choices & 2) != 0};
            const auto fit = fit_of(reading, opening);
            if (!best || fit > best->first) best = {fit, reading};
        }
        by_keys.emplace_back(slides_by(best->second, opening), best->second);
    }
    const auto& best = *std::max_element(
        by_keys.begin(), by_keys.end(),
        [](const auto& one, const auto& other) { return one.first < other.first; });
    for (const auto& rival : by_keys) {
        if (rival.first == best.first)
            require_one_meaning(best.second.keys, rival.second.keys, opening, source);
    }
    return best.second;
}

}  // namespace fuzz2048
