#include "harness/watch/moves/moves.h"

#include <algorithm>

#include "faults/model.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

constexpr std::size_t kMostMovesWeighed = 400;
constexpr std::size_t kFewestMovesForName = 6;

MovesByDirection by_direction(std::vector<Slip> slips, const Compass& compass, bool are_wrong) {
    std::stable_sort(slips.begin(), slips.end(), is_smaller);
    MovesByDirection moves;
    for (const Slip& slip : std::span(slips).first(std::min(slips.size(), kMostMovesWeighed))) {
        const std::optional<Bearing> bearing = compass.bearing_of(slip);
        if (bearing && Move{slip, *bearing}.is_wrong() == are_wrong)
            moves[bearing->direction].push_back({slip, *bearing});
    }
    return moves;
}

}  // namespace

Board Move::expected() const {
    return bearing.turn(spec::moved(slip.before(), bearing.direction));
}

MovesByDirection wrong_moves_in(const Slips& slips, const Compass& compass) {
    const std::vector<Slip>& wrong = slips.wrong_moves;
    MovesByDirection moves = by_direction(wrong, compass, true);
    const std::optional<Slip> least = slips.plainest_wrong_move();
    if (!moves.empty() || !least) return moves;
    // The nearest move still leads to the line, though it is not told as the direction.
    const Move move{*least, compass.nearest_to(*least), false};
    if (move.is_wrong()) moves[move.bearing.direction] = {move};
    return moves;
}

MovesByDirection right_moves_in(const Compass& compass) {
    return by_direction(compass.right_moves(), compass, false);
}

std::vector<Move> witnesses_among(const MovesByDirection& moves) {
    std::vector<Move> witnesses;
    for (const auto& entry : moves) witnesses.push_back(entry.second.front());
    std::stable_sort(witnesses.begin(), witnesses.end(), [](const Move& one, const Move& other) {
        return is_smaller(one.slip, other.slip);
    });
    return witnesses;
}

bool skips_edge_line(const std::vector<Move>& wrong, const std::vector<Move>& right) {
    std::vector<Move> moves = wrong;
    moves.insert(moves.end(), right.begin(), right.end());
    const auto skips = [&](bool is_last) {
        return std::all_of(moves.begin(), moves.end(), [&](const Move& move) {
            const Board& before = move.slip.before();
            const Direction direction = move.bearing.direction;
            const int line = is_last ? before.size() - 1 : 0;
            Board board = spec::moved(before, direction);
            set_line(board, direction, line, line_of(before, direction, line));
            return move.bearing.turn(board) == move.slip.after();
        });
    };
    // Without other lines that did move, a move that does nothing would fit as well.
    const auto is_idle = [](const Move& move) { return move.slip.is_idle(); };
    return wrong.size() >= kFewestMovesForName &&
           !std::all_of(moves.begin(), moves.end(), is_idle) && (skips(false) || skips(true));
}

bool skips_far_cells(const std::vector<Move>& wrong, const std::vector<Move>& right) {
    const auto far_cells = [](const Move& move, const Board& turned) {
        std::vector<Tile> cells;
        for (int line = 0; line < turned.size(); ++line)
            cells.push_back(
                line_of(turned, move.bearing.turn(move.bearing.direction), line).back());
        return cells;
    };
    const auto keeps_them = [&](const Move& move, const Board& after) {
        return far_cells(move, move.bearing.turn(move.slip.before())) == far_cells(move, after);
    };
    // A move that only mirrors the board counts as idle, and may be of another direction.
    const auto kept = [&](const Move& move) {
        return move.slip.is_idle() || keeps_them(move, move.slip.after());
    };
    const auto should_not = [&](const Move& move) { return !keeps_them(move, move.expected()); };
    const auto moves_others = [&](const Move& move) {
        return should_not(move) && !move.slip.is_idle();
    };
    return std::all_of(wrong.begin(), wrong.end(), kept) &&
           std::all_of(right.begin(), right.end(), kept) &&
           std::any_of(wrong.begin(), wrong.end(), moves_others) &&
           std::count_if(wrong.begin(), wrong.end(), should_not) >= 3;
}

std::string fault_behind(const std::vector<Move>& wrong, const std::vector<Move>& right) {
    std::set<Shape> distinct;
    for (const Move& move : wrong) distinct.insert(shape_of(move.slip.before()));
    if (distinct.size() < kFewestMovesForName) return "";
    std::set<std::string_view> ids;
    for (const Model& model : move_models()) {
        const auto predicts = [&](const Move& move) {
            const Case question{{move.slip.before(), move.bearing.direction}};
            return move.bearing.turn(model.answer(question).front().board) == move.slip.after();
        };
        if (std::all_of(wrong.begin(), wrong.end(), predicts) &&
            std::all_of(right.begin(), right.end(), predicts))
            ids.insert(model.fault->id);
    }
    return ids.size() == 1 ? std::string(*ids.begin()) : "";
}

}  // namespace fuzz2048::watch
