// Finds what each line of one move did to the tiles.
#include "tool/watch/show/wrong_move.h"

#include <algorithm>

#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048::watch {
namespace {

using Cells = std::vector<Tile>;

/// A board or a list that differs between two events of one call.
struct Change {
    int event;     ///< the first to show it
    int previous;  ///< the event before that in the same call
    int name;
    int table;
    int board;          ///< kNone for a list
    int line = 0;       ///< the line of `previous`, which made the change
    Cells before = {};  ///< empty for a variable that is new
    Cells after = {};

    bool changes(std::size_t cell) const {
        return (cell < before.size() ? before[cell] : 0) != (cell < after.size() ? after[cell] : 0);
    }
};

class WriteFinder {
  public:
    WriteFinder(const DetailedMove& move, const Session& session)
        : move_(move), trace_(*move.trace), session_(session) {
        for (int event = move.first + 1; event <= move.last; ++event) {
            if (trace_.at(event).previous >= move.first) find_changes_at(event);
        }
    }

    Writes writes() && {
        drop_copies();
        join_turns();
        Writes found{{}, last_wrong_line()};
        Board board = move_.before;
        for (const Change& change : changes_) {
            if (change.board != kNone) board = trace_.board(change.board);
            const Remark note = change.board != kNone ? board_note(change) : list_note(change);
            found.writes.push_back({change.line, text_of(change.line, session_), board,
                                    with_values(note, trace_, change.previous, session_),
                                    name_of(change), drawn(change.before, change),
                                    drawn(change.after, change)});
        }
        return found;
    }

  private:
    /// Whether a value can be a cell of this move, and is not what unset memory happened to hold.
    bool is_known(Tile cell) const {
        return cell == 0 || (is_tile(cell) && cell <= 2 * move_.before.sum()) ||
               std::ranges::count(move_.actual.cells(), cell) > 0;
    }

    Cells cells_at(int event, int name) const {
        if (const int board = trace_.board_in(event, name); board != kNone)
            return {trace_.board(board).cells().begin(), trace_.board(board).cells().end()};
        for (const Variable& one : trace_.scope_at(event)) {
            const Table& table = trace_.tables[one.value];
            if (one.name == name && table.rows == 1)
                return {table.cells.begin(), table.cells.end()};
        }
        return {};
    }

    /// What the variable held before the event. For a board this looks further back if need be,
    /// because a table is not recorded while one of its rows is too short.
    Cells cells_before(int event, const Variable& variable) const {
        int earlier = trace_.at(event).previous;
        const bool is_board = trace_.board_in(event, variable.name) != kNone;
        while (is_board && trace_.board_in(earlier, variable.name) == kNone) {
            if (trace_.at(earlier).is == Event::Is::Call ||
                trace_.at(earlier).previous < move_.first)
                return {};
            earlier = trace_.at(earlier).previous;
        }
        return cells_at(earlier, variable.name);
    }

    void find_changes_at(int event) {
        const std::size_t earlier = changes_.size();
        const int previous = trace_.at(event).previous;
        const bool is_call = trace_.at(event).is == Event::Is::Call;
        // Lists count only if no board changed, since a list that changes with one is a row of it.
        for (const bool wants_boards : {true, false}) {
            for (const Variable& one : trace_.scope_at(event)) {
                const int board = trace_.board_in(event, one.name);
                if ((board != kNone) != wants_boards || is_scalar(trace_.names[one.name])) continue;
                Change change{event,     previous, one.name,
                              one.value, board,    trace_.at(previous).line};
                if (is_call && !gives(change, move_.actual)) continue;
                if (!is_call) change.before = cells_before(event, one);
                change.after = cells_at(event, one.name);
                if (touches_tiles(change) && is_worth_showing(change))
                    changes_.push_back(std::move(change));
            }
            if (changes_.size() > earlier) return;
        }
    }

    bool touches_tiles(const Change& change) const {
        const auto known = [&](Tile cell) { return is_known(cell); };
        const bool was_set = std::ranges::all_of(change.before, known);
        int gains = 0;
        int losses = 0;
        for (std::size_t cell = 0; cell < std::max(change.before.size(), change.after.size());
             ++cell) {
            const Tile now = cell < change.after.size() ? change.after[cell] : 0;
            if (change.changes(cell)) ++(now != 0 && is_known(now) ? gains : losses);
        }
        // A list may lose only one tile. If it loses more, it has gone on to the next row.
        const bool loses_tiles = change.board != kNone ? losses > 0 : losses == 1;
        return gains > 0 || (was_set && !change.after.empty() && loses_tiles);
    }

    /// A list within a list holds tiles only if the outer one becomes a board. Otherwise its
    /// numbers are taken for coordinates.
    bool may_hold_tiles(const std::string& list) const {
        if (!list.ends_with(']')) return true;
        const int whole = trace_.name_number(list.substr(0, list.rfind('[')));
        for (int event = move_.first; event <= move_.last; ++event) {
            if (trace_.board_in(event, whole) != kNone) return true;
        }
        return false;
    }

    bool is_row_at(int event, const Cells& cells) const {
        for (const Variable& one : trace_.boards_at(event)) {
            for (int row = 0; row < move_.before.size(); ++row) {
                if (line_of(trace_.board(one.value), Direction::Left, row) == cells) return true;
            }
        }
        return false;
    }

    /// A change is not shown if a call on its line has already shown it, if it happens at the head
    /// of a loop, or if it only gives another name to something that was in scope.
    bool is_worth_showing(const Change& change) const {
        const auto has_shown = [&](const Change& other) {
            return other.event > change.previous &&
                   (other.table == change.table ||
                    (other.board != kNone && other.board == change.board));
        };
        if (std::ranges::any_of(changes_, has_shown)) return false;
        if (change.board == kNone && !may_hold_tiles(trace_.names[change.name])) return false;
        const std::optional<Range> loop = session_.outline().loop_around(change.line);
        if (loop && loop->first == change.line && loop->length() > 1) return false;
        const bool is_call = trace_.at(change.event).is == Event::Is::Call;
        if (!is_call && !cells_at(change.previous, change.name).empty()) return true;
        const auto is_same = [&](const Variable& one) {
            return one.value == change.table && !is_scalar(trace_.names[one.name]);
        };
        const bool is_alias = std::ranges::any_of(trace_.scope_at(change.previous), is_same) ||
                              is_row_at(change.previous, change.after);
        const std::string& name = trace_.names[change.name];
        if (is_call || name == "return") return !is_alias;
        // The line must name the variable, since one may come into scope without being set.
        return mentions(text_of(change.line, session_), name) &&
               (!is_alias || gives(change, move_.before));
    }

    /// Whether some variable held the same board before the change.
    bool is_copy(const Change& change) const {
        return std::ranges::count(trace_.boards_at(change.previous), change.board,
                                  &Variable::value) > 0;
    }

    bool is_copy_or_turn(const Change& change) const {
        return trace_.holds_alike(change.previous, change.board);
    }

    bool gives(const Change& change, const Board& board) const {
        return change.board != kNone && trace_.board(change.board) == board;
    }

    /// Whether the change completes a copy of the starting board. It does not if the variable held
    /// that board before, as when a tile is taken out and put back.
    bool is_first_copy_of_start(const Change& change) const {
        for (int event = move_.first; event < change.event; ++event) {
            if (trace_.at(event).function == trace_.at(change.event).function &&
                trace_.board_in(event, change.name) == change.board)
                return false;
        }
        return gives(change, move_.before);
    }

    /// Drops the changes after the result is made, and those that only copy the starting board.
    void drop_copies() {
        const auto last_that = [&](const auto& wanted) {
            return std::find_if(changes_.rbegin(), changes_.rend(), wanted).base();
        };
        auto end =
            last_that([&](const Change& one) { return gives(one, move_.actual) && !is_copy(one); });
        if (end == changes_.begin())
            end = last_that([&](const Change& one) { return gives(one, move_.actual); });
        changes_.erase(end, changes_.end());
        // Where the move adds tiles, its half-made result may look like a copy of the start.
        const auto ends_copy = [&](const Change& one) {
            return is_first_copy_of_start(one) &&
                   (move_.actual.sum() <= move_.before.sum() || one.name != changes_.back().name);
        };
        changes_.erase(changes_.begin(), last_that(ends_copy));
    }

    /// A line that only turns the board, tile by tile, is shown once, with what comes of it.
    void join_turns() {
        std::vector<Change> kept;
        for (Change& change : changes_) {
            const auto is_part = [&](const Change& one) {
                return one.name == change.name && one.line == change.line;
            };
            if (change.board != kNone && is_copy_or_turn(change)) {
                const std::size_t parts = std::erase_if(kept, is_part);
                if (parts > 0) change.before.clear();
            }
            kept.push_back(std::move(change));
        }
        changes_ = std::move(kept);
    }

    /// This looks back from the change that made the result, not from one that only turned it.
    int last_wrong_line() const {
        const Board right = spec::moved(move_.before, move_.direction);
        const auto made = std::find_if(changes_.rbegin(), changes_.rend(), [&](const Change& one) {
            return one.board != kNone &&
                   trace_.fingerprint(one.board) == fingerprint_of(move_.actual) &&
                   !is_copy_or_turn(one);
        });
        if (made == changes_.rend()) return 0;
        const auto turn = std::ranges::find_if(
            kSymmetries, [&](const Symmetry& one) { return gives(*made, one(move_.actual)); });
        if (turn == kSymmetries.end()) return 0;
        const Board due = (*turn)(right);
        for (auto change = made; change != changes_.rend(); ++change) {
            if (change->board == kNone) continue;
            for (std::size_t cell = 0; cell < due.cells().size(); ++cell) {
                const bool is_written = change->changes(cell) || change->before.empty();
                if (is_written && made->after[cell] != due.cells()[cell]) return change->line;
            }
        }
        return 0;
    }

    std::string faces_of(std::span<const Tile> cells) const {
        Words faces;
        for (Tile cell : cells) {
            const std::string number =
                cell == 0 ? "." : std::to_string(static_cast<std::int64_t>(cell));
            faces.push_back(is_known(cell) || cell == 1 ? number : "?");
        }
        return joined(faces, " ");
    }

    Remark name_of(const Change& change) const {
        const std::string& name = trace_.names[change.name];
        return name == "return" ? Remark("write.result") : Remark::quote(name);
    }

    Remark note_of(const Remark& place, std::span<const Tile> before,
                   std::span<const Tile> after) const {
        return before.empty() ? Remark("list.colon", place, faces_of(after))
                              : Remark("write.change", place, faces_of(before), faces_of(after));
    }

    /// A long buffer is shown as far as a line of the board, or the change, reaches.
    std::span<const Tile> shown_part(const Cells& list, const Change& change) const {
        std::size_t end = move_.before.size();
        for (std::size_t cell = end; cell < change.after.size(); ++cell) {
            if (change.changes(cell)) end = cell + 1;
        }
        return std::span(list).first(std::min({end, list.size(), std::size_t{kMaxSize}}));
    }

    /// What unset memory happened to hold is drawn as an empty cell.
    Board drawn(Cells cells, const Change& change) const {
        std::ranges::replace_if(
            cells, [&](Tile cell) { return !is_known(cell) && cell != 1; }, 0);
        if (cells.empty()) return {};
        if (change.board != kNone) return {move_.before.shape(), cells};
        const std::span<const Tile> row = shown_part(cells, change);
        return {Shape(1, static_cast<int>(row.size())), row};
    }

    Remark list_note(const Change& change) const {
        return note_of(name_of(change), shown_part(change.before, change),
                       shown_part(change.after, change));
    }

    /// Shows the one row or column that changed, or else the whole board. If a row and a column
    /// would both do, it is the one along the move, or in a turned board the one with more tiles.
    Remark board_note(const Change& change) const {
        const int size = move_.before.size();
        std::optional<Remark> note;
        std::ptrdiff_t fewest_gaps = PTRDIFF_MAX;
        const bool is_upright = std::ranges::none_of(changes_, [&](const Change& one) {
            return one.board != kNone && is_copy_or_turn(one) && !is_copy(one);
        });
        const bool is_across = is_sideways(move_.direction);
        for (const bool is_row : {is_across, !is_across}) {
            std::set<int> lines;
            for (int cell = 0; cell < size * size; ++cell) {
                if (change.changes(cell)) lines.insert(is_row ? cell / size : cell % size);
            }
            if (lines.size() != 1 || change.before.empty()) continue;
            const int line = *lines.begin();
            const Direction way = is_row ? Direction::Left : Direction::Up;
            const Cells after = line_of(trace_.board(change.board), way, line);
            const std::ptrdiff_t gaps = std::ranges::count(after, Tile{0});
            if (gaps >= fewest_gaps || (note && is_upright)) continue;
            fewest_gaps = gaps;
            const Cells before = line_of(Board(size, change.before), way, line);
            note = note_of(Remark(is_row ? "write.row" : "write.column", name_of(change), line + 1),
                           before, after);
        }
        Words rows;
        for (int row = 0; row < size; ++row)
            rows.push_back(faces_of(line_of(trace_.board(change.board), Direction::Left, row)));
        return note.value_or(Remark("list.colon", name_of(change), joined(rows, " / ")));
    }

    const DetailedMove& move_;
    const BoardTrace& trace_;
    const Session& session_;
    std::vector<Change> changes_;
};

}  // namespace

Writes writes_of(const DetailedMove& move, const Session& session) {
    return WriteFinder(move, session).writes();
}

}  // namespace fuzz2048::watch
