#include "tool/watch/judge/moves.h"

#include <algorithm>

#include "harness/shrink/edits.h"
#include "harness/shrink/loop.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

/// This is fixed, so that the witnesses do not depend on the number of cores.
constexpr std::size_t kBoardsAtOnce = 2;
/// Shrinking leaves this much time for recording the witnesses in detail.
constexpr double kSecondsInReserve = 2;

/// Boards with one line that the move got wrong, and no other. Lines seldom depend on each other,
/// so such a board usually fails too.
edits::Boards wrong_lines_of(const DirectedMove& move) {
    const Board& board = move.before();
    edits::Boards boards;
    for (int line = 0; line < board.size(); ++line) {
        Board alone(board.size());
        set_line(alone, move.direction, line, line_of(board, move.direction, line));
        const Board right = move.turn(spec::moved(alone, move.direction));
        const auto is_kept = [](Tile tile, Tile actual) { return tile == 0 || tile == actual; };
        if (std::ranges::equal(right.cells(), move.after().cells(), is_kept)) continue;
        const edits::Boards lower = edits::lower_values(alone);
        if (!lower.empty()) boards.push_back(lower.front());
        boards.push_back(alone);
    }
    return boards;
}

Board with_distinct_tiles(Board board) {
    Tile tile = 1;
    for (Tile& cell : board.cells()) {
        if (cell == 0) continue;
        tile *= 2;
        cell = tile;
    }
    return board;
}

/// The list has the boldest changes first.
edits::Boards smaller_than(const Board& board) {
    edits::Boards boards{with_distinct_tiles(board)};
    const auto add = [&](const edits::Boards& more, std::ptrdiff_t most) {
        boards.insert(boards.end(), more.begin(), more.begin() + std::min(std::ssize(more), most));
    };
    edits::Boards cropped = edits::smaller_sizes(board);
    std::erase_if(cropped, [&](const Board& one) { return one.tile_count() < board.tile_count(); });
    add(edits::one_tile_cleared(board), 8);
    add(edits::lower_values(board), 2);
    add(cropped, 2);
    return boards;
}

/// Plays the first `most` of the boards that are new and that the problem allows.
WatchedRuns play_new(Session& session, const edits::Boards& boards, std::size_t most) {
    std::vector<Question> questions;
    for (const WatchedRun* run : session.played()) questions.push_back(run->question);
    for (const Board& board : boards) {
        const Question question{board, Search{session.domain().moves}};
        if (board.size() > 1 && session.domain().admits({question}) &&
            !contains(questions, question))
            questions.push_back(question);
    }
    questions.erase(questions.begin(), questions.begin() + std::ssize(session.played()));
    const bool has_time = session.deadline().seconds_left() >= kSecondsInReserve;
    questions.resize(has_time ? std::min(questions.size(), most) : 0);
    return session.play(questions);
}

void add_if_smaller(edits::Boards& boards, const edits::Boards& more, const Board& limit) {
    std::ranges::copy_if(more, std::back_inserter(boards), [&](const Board& board) {
        return complexity_of(board) < complexity_of(limit);
    });
}

/// Smaller boards for the smallest witness, and that witness turned to face the other walls.
edits::Boards boards_to_try(const std::vector<DirectedMove>& witnesses) {
    edits::Boards boards;
    for (const DirectedMove& move : witnesses) {
        const DirectedMove& least = witnesses.front();
        const Board& board = move.before();
        add_if_smaller(boards, {turn_between(least.direction, move.direction)(least.before())},
                       board);
        if (&move != &least && least.complexity() == move.complexity()) continue;
        add_if_smaller(boards, wrong_lines_of(move), board);
        add_if_smaller(boards, smaller_than(board), board);
    }
    return boards;
}

/// A round costs milliseconds in C, and up to half a second in the other languages.
int rounds_for(const Session& session) {
    return session.is_quick() ? 12 : 5;
}

/// Each round plays new boards from `candidates`, whose next call sees what those runs showed.
void play_smaller_boards(Session& session, int rounds,
                         const std::function<edits::Boards()>& candidates) {
    shrink_greedily(candidates, [&](const edits::Boards& boards, std::size_t) {
        --rounds;
        const bool has_played = rounds >= 0 && !play_new(session, boards, kBoardsAtOnce).empty();
        return has_played ? std::optional<std::size_t>(0) : std::nullopt;
    });
}

}  // namespace

Symmetry turn_between(Direction from, Direction to) {
    return *std::ranges::find(kSymmetries, to, [&](const Symmetry& turn) { return turn(from); });
}

void shrink_wrong_moves(Session& session) {
    std::optional<JudgedMoves> moves;
    play_smaller_boards(session, rounds_for(session),
                        [&] { return boards_to_try(moves.emplace(session).witnesses()); });
    edits::Boards turned;
    for (Direction direction : kDirections) {
        if (moves->wrong.empty() || moves->wrong.contains(direction)) continue;
        const DirectedMove least = moves->witnesses().front();
        turned.push_back(turn_between(least.direction, direction)(least.before()));
    }
    play_new(session, turned, turned.size());
}

const WatchedRun& shrunk(Session& session, const WatchedRun& run,
                         const std::function<bool(const WatchedRun&)>& shows_it) {
    const WatchedRun* least = &run;
    play_smaller_boards(session, rounds_for(session) / 2, [&] {
        for (const WatchedRun* other : session.played()) {
            if (complexity_of(other->question.board) < complexity_of(least->question.board) &&
                shows_it(*other))
                least = other;
        }
        const Board& board = least->question.board;
        edits::Boards boards;
        // Every move changes the first of these two.
        add_if_smaller(boards, {Board{{0, 0, 0}, {0, 2, 0}, {0, 0, 0}}, Board{{2, 0}, {0, 4}}},
                       board);
        if (board.tile_count() > 1) add_if_smaller(boards, edits::many_tiles_cleared(board), board);
        add_if_smaller(boards, smaller_than(board), board);
        return boards;
    });
    return *least;
}

}  // namespace fuzz2048::watch
