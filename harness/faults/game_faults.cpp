// The catalogue's faults that show only in whole games, or over many spawns.
#include <algorithm>

#include "harness/faults/fault.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

Cells none_after_full_board(const Turn& turn) {
    return turn.before.is_full() ? Cells() : free_cells(turn);
}

Cells as_many_as_before(const Turn& turn) {
    Cells cells = free_cells(turn);
    cells.resize(turn.before.shape().cells() - turn.before.tile_count());
    return cells;
}

Cells free_before_too(const Turn& turn) {
    Cells cells = free_cells(turn);
    std::erase_if(cells, [&](int cell) { return turn.before.cells()[cell] != 0; });
    return cells;
}

/// `kKept` is how many cells remain if there is only one.
template <std::size_t kKept>
Cells all_but_last(const Turn& turn) {
    Cells cells = free_cells(turn);
    cells.resize(std::max(cells.size() - 1, kKept));
    return cells;
}

Cells first_only(const Turn& turn) {
    return {free_cells(turn).front()};
}

void legal_before_spawn(const Turn& turn, Answer& answer) {
    if (turn.slid.tile_count() > 0) answer.legal = spec::legal_moves(turn.slid);
}

void all_legal(const Turn&, Answer& answer) {
    answer.legal = DirectionSet().set();
}

void legal_while_a_cell_is_free(const Turn&, Answer& answer) {
    if (!answer.board.is_full()) answer.legal = DirectionSet().set();
}

void legal_if_empty_cells_pair(const Turn&, Answer& answer) {
    const Board& board = answer.board;
    for (Direction direction : kDirections) {
        for (int line = 0; line < board.shape().lines(direction); ++line) {
            const std::vector<Tile> tiles = line_of(board, direction, line);
            if (std::adjacent_find(tiles.begin(), tiles.end()) != tiles.end())
                answer.legal->set(static_cast<std::size_t>(direction));
        }
    }
}

void scan_for_win_until_gap(const Turn& turn, Answer& answer) {
    const std::span<const Tile> cells = answer.board.cells();
    answer.won = std::any_of(cells.begin(), std::find(cells.begin(), cells.end(), 0),
                             [&](Tile tile) { return tile >= turn.win; });
}

template <Tile kTile>
void end_at(const Turn&, Answer& answer) {
    if (answer.board.max_tile() >= kTile) answer.game_over = true;
}

Fault game_fault(std::string_view id, std::initializer_list<GameStyle> styles) {
    Fault fault{id, Stage::Game, {}, {}};
    for (const GameStyle& style : styles) fault.variants.push_back({.game = style});
    return fault;
}

}  // namespace

Cells free_cells(const Turn& turn) {
    Cells cells;
    cells.reserve(turn.slid.cells().size());
    for (int cell = 0; cell < turn.slid.shape().cells(); ++cell) {
        if (turn.slid.cells()[cell] == 0) cells.push_back(cell);
    }
    return cells;
}

Answer with_right_status(Answer answer, Tile win) {
    answer.game_over = spec::is_game_over(answer.board);
    answer.won = answer.board.max_tile() >= win;
    answer.legal = spec::legal_moves(answer.board);
    return answer;
}

std::vector<Fault> game_faults() {
    return {
        game_fault("free-cells-stale",
                   {{as_many_as_before}, {free_before_too}, {none_after_full_board}}),
        game_fault("never-four", {{.fours = 0}}),
        game_fault("fours-half", {{.fours = 0.5}}),
        game_fault("last-free-skipped", {{all_but_last<1>}, {all_but_last<0>}}),
        game_fault("first-free-always", {{first_only}}),
        game_fault("legal-before-spawn", {{.misreport = legal_before_spawn}}),
        game_fault("idle-move-legal", {{.misreport = legal_if_empty_cells_pair},
                                       {.misreport = legal_while_a_cell_is_free},
                                       {.misreport = all_legal}}),
        game_fault("win-missed-after-gap", {{.misreport = scan_for_win_until_gap}}),
        game_fault("ends-early", {{.misreport = end_at<512>},
                                  {.misreport = end_at<128>},
                                  {.misreport = end_at<256>},
                                  {.misreport = end_at<1024>}}),
        game_fault("restart-one-tile", {{.restart_tiles = 1}}),
    };
}

}  // namespace fuzz2048
