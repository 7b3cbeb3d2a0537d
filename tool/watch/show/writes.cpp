#include "tool/watch/show/writes.h"

#include <algorithm>

#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "tool/watch/show/listing.h"

namespace fuzz2048::watch {
namespace {

using Cells = std::vector<Tile>;

/// A board or a list that differs between two events of one call.
struct Change {
    int event;  ///< the first to show it
    int name;
    int table;
    Cells before;  ///< empty for a variable that is new
    Cells after;
    int board;  ///< kNone for a list

    bool changes(std::size_t cell) const {
        return (cell < before.size() ? before[cell] : 0) != (cell < after.size() ? after[cell] : 0);
    }
};

class WriteFinder {
  public:
    WriteFinder(const DetailedMove& move, const Session& session)
        : move_(move), tape_(*move.tape), trace_(tape_.trace()), session_(session) {
        for (int event = move.first + 1; event <= move.last; ++event) {
            if (tape_.at(event).previous >= move.first) look_at(event);
        }
    }

    Writes writes() && {
        drop_copies();
        join_turns();
        Writes found{{}, last_wrong_line()};
        Board board = move_.before;
        for (const Change& change : changes_) {
            if (change.board != kNone) board = tape_.board(change.board);
            const Remark note = change.board != kNone ? board_note(change) : list_note(change);
            found.writes.push_back(
                {line_of(change), text_of(line_of(change), session_), board,
                 with_values(note, tape_, tape_.at(change.event).previous, session_)});
        }
        return found;
    }

  private:
    int line_of(const Change& change) const {
        return tape_.at(tape_.at(change.event).previous).line;
    }
    const Scope& sight_at(int event) const { return trace_.scopes[tape_.at(event).sight]; }

    /// Memory that was never set holds anything.
    bool is_known(Tile cell) const {
        const std::span<const Tile> actual = move_.actual.cells();
        return cell == 0 || (is_tile(cell) && cell <= 2 * move_.before.sum()) ||
               std::count(actual.begin(), actual.end(), cell) > 0;
    }

    Cells cells_at(int event, int name) const {
        if (const int board = tape_.held(event, name); board != kNone)
            return {tape_.board(board).cells().begin(), tape_.board(board).cells().end()};
        for (const Variable& one : sight_at(event)) {
            const Table& table = trace_.tables[one.value];
            if (one.name == name && table.rows == 1)
                return {table.cells.begin(), table.cells.end()};
        }
        return {};
    }

    /// A table is out of sight while one of its rows is too short.
    Cells cells_before(int event, const Variable& variable) const {
        int earlier = tape_.at(event).previous;
        const bool is_board = tape_.held(event, variable.name) != kNone;
        while (is_board && tape_.held(earlier, variable.name) == kNone) {
            if (tape_.at(earlier).is == Event::Is::Call || tape_.at(earlier).previous < move_.first)
                return {};
            earlier = tape_.at(earlier).previous;
        }
        return cells_at(earlier, variable.name);
    }

    void look_at(int event) {
        const std::size_t earlier = changes_.size();
        // Boards come first, since a list that changes along with one is a row of it.
        for (const bool wants_boards : {true, false}) {
            for (const Variable& one : sight_at(event)) {
                const int board = tape_.held(event, one.name);
                if ((board != kNone) != wants_boards || is_scalar(trace_.names[one.name])) continue;
                const bool is_call = tape_.at(event).is == Event::Is::Call;
                Change change{event,
                              one.name,
                              one.value,
                              is_call ? Cells() : cells_before(event, one),
                              cells_at(event, one.name),
                              board};
                if ((!is_call || gives(change, move_.actual)) && touches_tiles(change) &&
                    is_news(change))
                    changes_.push_back(std::move(change));
            }
            if (changes_.size() > earlier) return;
        }
    }

    bool touches_tiles(const Change& change) const {
        const auto known = [&](Tile cell) { return is_known(cell); };
        const bool was_set = std::all_of(change.before.begin(), change.before.end(), known);
        int gains = 0;
        int losses = 0;
        for (std::size_t cell = 0; cell < std::max(change.before.size(), change.after.size());
             ++cell) {
            const Tile now = cell < change.after.size() ? change.after[cell] : 0;
            if (change.changes(cell)) ++(now != 0 && is_known(now) ? gains : losses);
        }
        // A list that loses all its tiles at once has gone on to the next row.
        return gains > 0 || (was_set && !change.after.empty() &&
                             (change.board != kNone ? losses > 0 : losses == 1));
    }

    /// A list within a list is a row only if the whole becomes a board. Others hold places.
    bool may_hold_tiles(const std::string& list) const {
        if (!list.ends_with(']')) return true;
        const int whole = tape_.name_number(list.substr(0, list.rfind('[')));
        for (int event = move_.first; event <= move_.last; ++event) {
            if (tape_.held(event, whole) != kNone) return true;
        }
        return false;
    }

    bool is_row_at(int event, const Cells& cells) const {
        for (const Variable& one : tape_.boards_at(event)) {
            for (int row = 0; row < move_.before.size(); ++row) {
                if (fuzz2048::line_of(tape_.board(one.value), Direction::Left, row) == cells)
                    return true;
            }
        }
        return false;
    }

    /// Not if a call on that line has shown it, nor if it only gives a name to what was in sight.
    bool is_news(const Change& change) const {
        const int previous = tape_.at(change.event).previous;
        const auto has_shown = [&](const Change& other) {
            return other.event > previous &&
                   (other.table == change.table ||
                    (other.board != kNone && other.board == change.board));
        };
        if (std::any_of(changes_.begin(), changes_.end(), has_shown)) return false;
        if (change.board == kNone && !may_hold_tiles(trace_.names[change.name])) return false;
        const std::optional<Range> loop = session_.outline().loop_around(line_of(change));
        if (loop && loop->first == line_of(change) && loop->length() > 1) return false;
        const bool is_call = tape_.at(change.event).is == Event::Is::Call;
        if (!is_call && !cells_at(previous, change.name).empty()) return true;
        const Scope& earlier = sight_at(previous);
        const auto is_same = [&](const Variable& one) {
            return one.value == change.table && !is_scalar(trace_.names[one.name]);
        };
        const bool is_alias = std::any_of(earlier.begin(), earlier.end(), is_same) ||
                              is_row_at(previous, change.after);
        const std::string& name = trace_.names[change.name];
        if (is_call || name == "return") return !is_alias;
        // A variable may come into sight without a line that sets it.
        return mentions(text_of(line_of(change), session_), name) &&
               (!is_alias || gives(change, move_.before));
    }

    /// Whether another variable had that board already, or with `however_turned` a turn of it.
    bool is_copy(const Change& change, bool however_turned) const {
        const Scope& sight = tape_.boards_at(tape_.at(change.event).previous);
        return std::any_of(sight.begin(), sight.end(), [&](const Variable& one) {
            return one.value == change.board ||
                   (however_turned && tape_.is_alike(one.value, change.board));
        });
    }

    bool gives(const Change& change, const Board& board) const {
        return change.board != kNone && tape_.board(change.board) == board;
    }

    /// A tile that is put back where it was taken from ends no copy.
    bool is_first_copy_of_start(const Change& change) const {
        for (int event = move_.first; event < change.event; ++event) {
            if (tape_.at(event).function == tape_.at(change.event).function &&
                tape_.held(event, change.name) == change.board)
                return false;
        }
        return gives(change, move_.before);
    }

    void drop_copies() {
        const auto last_that = [&](const auto& wanted) {
            return std::find_if(changes_.rbegin(), changes_.rend(), wanted).base();
        };
        auto end = last_that(
            [&](const Change& one) { return gives(one, move_.actual) && !is_copy(one, false); });
        if (end == changes_.begin())
            end = last_that([&](const Change& one) { return gives(one, move_.actual); });
        changes_.erase(end, changes_.end());
        // Half of a new board may look like the whole of the old one.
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
                return one.name == change.name && line_of(one) == line_of(change);
            };
            if (change.board != kNone && is_copy(change, true) && std::erase_if(kept, is_part) > 0)
                change.before.clear();
            kept.push_back(std::move(change));
        }
        changes_ = std::move(kept);
    }

    /// Looks in the variable that made the result, before any line that only turned it.
    int last_wrong_line() const {
        const Board right = spec::moved(move_.before, move_.direction);
        const auto made = std::find_if(changes_.rbegin(), changes_.rend(), [&](const Change& one) {
            return one.board != kNone &&
                   tape_.fingerprint(one.board) == fingerprint_of(move_.actual) &&
                   !is_copy(one, true);
        });
        for (const Symmetry& turn : kSymmetries) {
            if (made == changes_.rend() || !gives(*made, turn(move_.actual))) continue;
            const Board due = turn(right);
            for (auto change = made; change != changes_.rend(); ++change) {
                for (std::size_t cell = 0; change->board != kNone && cell < due.cells().size();
                     ++cell) {
                    if (made->after[cell] != due.cells()[cell] &&
                        (change->changes(cell) || change->before.empty()))
                        return line_of(*change);
                }
            }
            break;
        }
        return 0;
    }

    std::string faces_of(std::span<const Tile> cells) const {
        Words faces;
        for (Tile cell : cells)
            faces.push_back(cell == 0 ? "."
                            : is_known(cell) || cell == 1
                                ? std::to_string(static_cast<std::int64_t>(cell))
                                : "?");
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
    Remark list_note(const Change& change) const {
        std::size_t end = move_.before.size();
        for (std::size_t cell = end; cell < change.after.size(); ++cell)
            end = change.changes(cell) ? cell + 1 : end;
        const auto shown = [&](const Cells& cells) {
            return std::span(cells).first(std::min(end, cells.size()));
        };
        return note_of(name_of(change), shown(change.before), shown(change.after));
    }

    /// The one row or column that changed. Where both would do, it is the one with more tiles.
    Remark board_note(const Change& change) const {
        const int size = move_.before.size();
        std::optional<Remark> note;
        std::ptrdiff_t fewest_gaps = PTRDIFF_MAX;
        const bool is_across = is_sideways(move_.direction);
        for (const bool is_row : {is_across, !is_across}) {
            std::set<int> lines;
            for (int cell = 0; cell < size * size; ++cell) {
                if (change.changes(cell)) lines.insert(is_row ? cell / size : cell % size);
            }
            Cells before;
            Cells after;
            for (int at = 0; lines.size() == 1 && at < size; ++at) {
                const int cell =
                    cell_index(size, is_row ? Direction::Left : Direction::Up, *lines.begin(), at);
                if (!change.before.empty()) before.push_back(change.before[cell]);
                after.push_back(change.after[cell]);
            }
            const std::ptrdiff_t gaps = std::count(after.begin(), after.end(), 0);
            if (after.empty() || gaps >= fewest_gaps) continue;
            fewest_gaps = gaps;
            note = note_of(
                Remark(is_row ? "write.row" : "write.column", name_of(change), *lines.begin() + 1),
                before, after);
        }
        Words rows;
        for (int row = 0; row < size; ++row)
            rows.push_back(
                faces_of(fuzz2048::line_of(tape_.board(change.board), Direction::Left, row)));
        return note.value_or(Remark("list.colon", name_of(change), joined(rows, " / ")));
    }

    const DetailedMove& move_;
    const BoardTrace& tape_;
    const Trace& trace_;
    const Session& session_;
    std::vector<Change> changes_;
};

}  // namespace

Writes writes_of(const DetailedMove& move, const Session& session) {
    return WriteFinder(move, session).writes();
}

}  // namespace fuzz2048::watch
