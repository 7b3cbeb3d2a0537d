#include "tool/read/boards/reader.h"

#include <utility>

#include "board/helpers/error.h"
#include "board/text.h"
#include "tool/languages/encoding.h"
#include "tool/read/boards/scanner.h"

namespace fuzz2048 {
namespace pasted {
namespace {

std::string spelt(Tile number) {
    return number == kTooLong ? "a number of over 18 digits" : std::to_string(number);
}

/// The rows around the reader's place: a board's worth ahead, and the last few behind.
class Window {
  public:
    Window(std::string_view text, std::string_view source, int lines_before)
        : scanner_(text, source, lines_before) {}

    const Row& operator[](std::size_t at) {
        while (scanned_ <= at) scanner_.next(rows_[scanned_++ % rows_.size()]);
        assert(scanned_ - at <= rows_.size());
        return rows_[at % rows_.size()];
    }

  private:
    Scanner scanner_;
    std::array<Row, 2 * kMaxSize> rows_;
    std::size_t scanned_ = 0;
};

class Reader {
  public:
    using Visit = std::function<void(const Entry&)>;

    Reader(std::string_view text, std::string_view source, const Visit& visit,
           const Reading& reading)
        : rows_(text, source, reading.lines_before),
          source_(source),
          visit_(visit),
          reading_(reading) {}

    void run() {
        while (rows_[next_].type != Row::Type::End) take_next();
        if (has_entry()) return visit_(entry_);
        if (!reading_.is_of_record)
            throw Error("{}: no board found; expected N, then N rows", source_);
    }

  private:
    void take_next() {
        const Row& row = rows_[next_];
        if (row.type == Row::Type::Numbers) {
            row.width == 1 && !row.drawn ? take_lone_number() : take_wide_row();
            announced_.reset();
            return;
        }
        ++next_;
        if (row.type == Row::Type::Shape) return take_rectangle(row);
        if (row.type == Row::Type::AnswerLabel) announced_ = row.claim;
        if (!has_entry()) return;
        if (row.type == Row::Type::Answer && !reading_.is_of_record) take_answer(row, row.claim);
        if (row.type == Row::Type::Move) entry_.direction = static_cast<Direction>(row.numbers[0]);
    }

    /// Above rows that do not fit it, such a line is only a title.
    void take_rectangle(const Row& row) {
        const Shape shape(static_cast<int>(row.numbers[0]), static_cast<int>(row.numbers[1]));
        for (int at = 0; at <= shape.rows; ++at) {
            if (std::cmp_equal(width_at(next_ + at), shape.columns) != (at < shape.rows)) return;
        }
        if (!reading_.takes_rectangles)
            fail(row.line, "this board is {}, and only an engine's may be a rectangle",
                 write_shape(shape));
        take_rows(row.line, shape);
    }

    void take_lone_number() {
        const Row& row = rows_[next_++];
        if (reading_.is_of_record) return;  // N, a score or the count of moves
        if (is_answer(row.numbers[0])) return take_answer(row, announced_.value_or(Claim::Plain));
        const int size = size_in(row);
        gives_sizes_ = true;
        if (size > 1 && width_at(next_) == static_cast<std::size_t>(size) * size &&
            !rows_[next_].drawn) {
            return take_cells(row.line, size, rows_[next_++], 0);
        }
        take_rows(row.line, size);
    }

    /// Whether the lone number just taken answers the last board, rather than being the next N.
    bool is_answer(Tile number) {
        if (!has_entry()) return false;
        if (number >= 1 && number <= kMaxSize && rows_of_width(next_, number) == number) {
            return false;
        }
        if (entry_.stated_answer) {
            return announced_ && announced_ != claim_ && width_at(next_) != number * number;
        }
        if (announced_) return true;
        const bool starts_short_board =
            gives_sizes_ && width_at(next_) > 1 && !is_whole_input(next_);
        return is_tile(number) && !starts_short_board;
    }

    void take_wide_row() {
        const Row& row = rows_[next_];
        if (reading_.rectangle) return take_rows(row.line, *reading_.rectangle);
        if (!row.drawn && !reading_.is_of_record && is_whole_input(next_) && !starts_square(row))
            return take_whole_inputs();
        if (row.width > kMaxSize) {
            fail(row.line, "a row of {}; N is at most {}", row.width, kMaxSize);
        }
        if (row.drawn) return take_rows(row.line, static_cast<int>(row.width));
        take_squares(row.line, row.width);
    }

    /// `2 2 2 2 2` is a whole 2 x 2 input, or the first row of a 5 x 5 board.
    bool starts_square(const Row& row) {
        if (!may_be_row(row) || rows_of_width(next_, row.width) < row.width) return false;
        for (std::size_t at = next_; at < next_ + row.width; ++at) {
            if (!is_whole_input(at)) return true;
        }
        return false;
    }

    static bool may_be_row(const Row& row) {
        return row.width <= kMaxSize && is_tile(row.numbers[0]);
    }

    /// Inputs of one line each, which are ambiguous if they also stack into squares.
    void take_whole_inputs() {
        const int line = rows_[next_].line;
        const std::size_t width = rows_[next_].width;
        const bool may_stack = may_be_row(rows_[next_]);
        std::size_t count = 0;
        do {
            const Row& row = rows_[next_++];
            take_cells(row.line, size_in(row), row, 1);
            ++count;
        } while (may_stack && width_at(next_) == width && is_whole_input(next_) &&
                 (count >= width || !starts_square(rows_[next_])));
        if (may_stack && count >= width && (count % width == 0 || width_at(next_) == width)) {
            fail(line,
                 "this is one {0} x {0} board or several inputs of one line each; "
                 "put N on a line of its own",
                 width);
        }
    }

    /// Boards with no N line, for as long as the rows keep their width.
    void take_squares(int line, std::size_t width) {
        const int suspect_above = next_ == 0 ? 0 : mixed_line_beside(next_ - 1, next_);
        const int last_size = entry_.board.size();
        const bool overruns =
            gives_sizes_ && width_at(next_ - 1) == width && rows_[next_ - 1].line + 1 == line;
        std::size_t rows = 0;
        for (; rows_of_width(next_, width) == width; rows += width) {
            take_rows(rows_[next_].line, static_cast<int>(width));
        }
        if (const std::size_t spare = rows_of_width(next_, width); spare != 0) {
            const std::size_t end = next_ + spare;
            blame_label(mixed_line_beside(end, end - 1));
            blame_label(suspect_above);
            fail(width_at(end) > 1 ? rows_[end].line : line,
                 "{} of {} numbers: that is no square board; is a row, a cell or the N line "
                 "missing?",
                 counted(rows + spare, "row"), width);
        }
        if (overruns) fail(line, "more rows than N = {} allows", last_size);
    }

    /// Where a board lacks a row, a line with a digit and a word right beside it is the likely
    /// cause. Gives that line, or 0.
    int mixed_line_beside(std::size_t at, std::size_t beside) {
        const Row& row = rows_[at];
        const bool touches = std::abs(row.line - rows_[beside].line) == 1;
        return row.type == Row::Type::MixedLine && touches ? row.line : 0;
    }

    void blame_label(int line) const {
        if (line == 0) return;
        fail(line, "the board beside this line is not square, and this line is not all numbers");
    }

    void take_rows(int line, Shape shape) {
        Board& board = start_entry(line, shape);
        for (int index = 0; index < shape.rows; ++index, ++next_) {
            const Row& row = rows_[next_];
            if (row.type != Row::Type::Numbers) {
                fail(row.type == Row::Type::End ? rows_[next_ - 1].line : row.line,
                     "expected row {} of the {} x {} board that starts on line {}", index + 1,
                     shape.rows, shape.columns, line);
            }
            if (std::cmp_not_equal(row.width, shape.columns)) {
                fail(row.line, "this row has {}, but N is {}", counted(row.width, "number"),
                     write_shape(shape));
            }
            copy_tiles(row, 0, &board.at(index, 0));
        }
    }

    void take_cells(int line, int size, const Row& row, std::size_t skip) {
        copy_tiles(row, skip, start_entry(line, size).cells().data());
    }

    /// Only now is the last board known to have no more direction or answer to come.
    Board& start_entry(int line, Shape shape) {
        if (has_entry()) visit_(entry_);
        if (entry_.board.shape() != shape) entry_.board = Board(shape);
        entry_.line = line;
        entry_.direction.reset();
        entry_.stated_answer.reset();
        return entry_.board;
    }

    void copy_tiles(const Row& row, std::size_t skip, Tile* out) const {
        for (Tile tile : std::span(row.numbers).subspan(skip)) {
            if (tile > kMaxTile) fail(row.line, "{} is over the largest tile, 2^40", spelt(tile));
            if (!reading_.is_of_record && (tile == 1 || (tile & (tile - 1)) != 0)) {
                fail(row.line, "{} is not a tile: a cell is 0 or a power of two from 2", tile);
            }
            *out++ = tile;
        }
    }

    void take_answer(const Row& row, Claim claim) {
        std::optional<Tile>& stated = entry_.stated_answer;
        if (stated && claim == claim_ && *stated != row.numbers[0]) {
            fail(row.line, "a second answer for one board");
        }
        if (!stated || claim > claim_) {
            stated = row.numbers[0];
            claim_ = claim;
        }
        announced_.reset();
    }

    int size_in(const Row& row) const {
        const Tile size = row.numbers[0];
        if (size < 1 || size > kMaxSize) {
            fail(row.line, "N is {}, but must be from 1 to {}", spelt(size), kMaxSize);
        }
        return static_cast<int>(size);
    }

    bool has_entry() const { return entry_.line != 0; }

    bool is_whole_input(std::size_t at) {
        const Tile size = rows_[at].numbers[0];
        return size <= 0xFFFF && width_at(at) == size * size + 1;
    }

    std::size_t width_at(std::size_t at) {
        const Row& row = rows_[at];
        return row.type == Row::Type::Numbers ? row.width : 0;
    }

    /// Counts no further than a square needs.
    std::size_t rows_of_width(std::size_t from, std::size_t width) {
        std::size_t rows = 0;
        while (rows < width && width_at(from + rows) == width) ++rows;
        return rows;
    }

    template <typename... Args>
    [[noreturn]] void fail(int line, fmt::format_string<Args...> cause, Args&&... args) const {
        throw Error("{}:{}: {}", source_, line, fmt::format(cause, std::forward<Args>(args)...));
    }

    Window rows_;
    std::string_view source_;
    const Visit& visit_;
    const Reading& reading_;
    std::size_t next_ = 0;
    Entry entry_;
    Claim claim_ = Claim::Plain;      ///< of the entry's stated answer
    std::optional<Claim> announced_;  ///< of a label whose number is still to come
    bool gives_sizes_ = false;
};

}  // namespace
}  // namespace pasted

void for_each_board(std::string_view text, std::string_view source,
                    const std::function<void(const Entry&)>& visit, const Reading& reading) {
    pasted::Reader(text, source, visit, reading).run();
}

std::vector<Entry> read_boards(std::string bytes, std::string_view source, const Reading& reading) {
    std::vector<Entry> entries;
    for_each_board(
        to_utf8(std::move(bytes)), source, [&](const Entry& entry) { entries.push_back(entry); },
        reading);
    return entries;
}

}  // namespace fuzz2048
