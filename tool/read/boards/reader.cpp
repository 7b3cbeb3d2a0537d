#include "tool/read/boards/reader.h"

#include <utility>

#include "board/helpers/error.h"
#include "board/text.h"
#include "tool/languages/encoding.h"
#include "tool/read/boards/scanner.h"

namespace fuzz2048 {
namespace pasted {
namespace {

std::string describe_number(Tile number) {
    return number == kTooLong ? "a number of over 18 digits" : std::to_string(number);
}

/// The rows around the reader's place: a board's worth ahead, and the last few behind.
class RowWindow {
  public:
    RowWindow(std::string_view text, std::string_view source, int lines_before)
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
    Reader(std::string_view text, std::string_view source, const VisitBoard& visit,
           const ReaderOptions& options)
        : rows_(text, source, options.lines_before),
          source_(source),
          visit_(visit),
          options_(options) {}

    void run() {
        while (rows_[next_].type != Row::Type::End) take_next();
        if (has_entry()) return visit_(entry_);
        if (!options_.is_part_of_record)
            throw Error("{}: no board found; expected N, then N rows", source_);
    }

  private:
    void take_next() {
        const Row& row = rows_[next_];
        if (row.type == Row::Type::Numbers) {
            if (row.width == 1 && !row.drawn) {
                take_lone_number();
            } else {
                take_wide_row();
            }
            announced_rank_.reset();
            return;
        }
        ++next_;
        if (row.type == Row::Type::Shape) return take_rectangle(row);
        if (row.type == Row::Type::AnswerLabel) announced_rank_ = row.rank;
        if (!has_entry()) return;
        if (row.type == Row::Type::Answer && !options_.is_part_of_record)
            take_answer(row, row.rank);
        if (row.type == Row::Type::Move) entry_.direction = static_cast<Direction>(row.numbers[0]);
    }

    /// A line such as "4x5" is only a title, unless exactly such rows follow it.
    void take_rectangle(const Row& row) {
        const Shape shape(static_cast<int>(row.numbers[0]), static_cast<int>(row.numbers[1]));
        for (int at = 0; at <= shape.rows; ++at) {
            if (std::cmp_equal(width_at(next_ + at), shape.columns) != (at < shape.rows)) return;
        }
        if (!options_.takes_rectangles)
            fail(row.line, "this board is {}, and only an engine's may be a rectangle",
                 write_shape(shape));
        take_rows(row.line, shape);
    }

    void take_lone_number() {
        const Row& row = rows_[next_++];
        if (options_.is_part_of_record) return;  // N, a score or the count of moves
        if (is_answer(row.numbers[0]))
            return take_answer(row, announced_rank_.value_or(AnswerRank::Plain));
        const int size = size_in(row);
        has_seen_size_line_ = true;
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
            return announced_rank_ && announced_rank_ != rank_ &&
                   width_at(next_) != number * number;
        }
        if (announced_rank_) return true;
        const bool starts_short_board =
            has_seen_size_line_ && width_at(next_) > 1 && !is_whole_input(next_);
        return is_tile(number) && !starts_short_board;
    }

    void take_wide_row() {
        const Row& row = rows_[next_];
        if (options_.rectangle) return take_rows(row.line, *options_.rectangle);
        if (!row.drawn && !options_.is_part_of_record && is_whole_input(next_) &&
            !starts_square(row))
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

    /// Takes inputs of one line each, and refuses them if they could also be the rows of squares.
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

    /// Takes boards with no N line, for as long as the rows keep their width.
    void take_squares(int line, std::size_t width) {
        const int mixed_line_above = next_ == 0 ? 0 : mixed_line_beside(next_ - 1, next_);
        const int last_size = entry_.board.size();
        const bool continues_last_board = has_seen_size_line_ && width_at(next_ - 1) == width &&
                                          rows_[next_ - 1].line + 1 == line;
        std::size_t rows = 0;
        for (; rows_of_width(next_, width) == width; rows += width) {
            take_rows(rows_[next_].line, static_cast<int>(width));
        }
        if (const std::size_t spare = rows_of_width(next_, width); spare != 0) {
            const std::size_t end = next_ + spare;
            fail_at_mixed_line(mixed_line_beside(end, end - 1));
            fail_at_mixed_line(mixed_line_above);
            fail(width_at(end) > 1 ? rows_[end].line : line,
                 "{} of {} numbers: that is no square board; is a row, a cell or the N line "
                 "missing?",
                 counted(rows + spare, "row"), width);
        }
        if (continues_last_board) fail(line, "more rows than N = {} allows", last_size);
    }

    /// Where a board lacks a row, a line with a digit and a word right beside it is the likely
    /// cause. Gives that line, or 0.
    int mixed_line_beside(std::size_t at, std::size_t beside) {
        const Row& row = rows_[at];
        const bool touches = std::abs(row.line - rows_[beside].line) == 1;
        return row.type == Row::Type::MixedLine && touches ? row.line : 0;
    }

    void fail_at_mixed_line(int line) const {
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

    /// Visits the previous board first. Until now, a direction or an answer could still follow it.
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
            if (tile > kMaxTile)
                fail(row.line, "{} is over the largest tile, 2^40", describe_number(tile));
            if (!options_.is_part_of_record && (tile == 1 || (tile & (tile - 1)) != 0)) {
                fail(row.line, "{} is not a tile: a cell is 0 or a power of two from 2", tile);
            }
            *out++ = tile;
        }
    }

    void take_answer(const Row& row, AnswerRank rank) {
        std::optional<Tile>& stated = entry_.stated_answer;
        if (stated && rank == rank_ && *stated != row.numbers[0]) {
            fail(row.line, "a second answer for one board");
        }
        if (!stated || rank > rank_) {
            stated = row.numbers[0];
            rank_ = rank;
        }
        announced_rank_.reset();
    }

    int size_in(const Row& row) const {
        const Tile size = row.numbers[0];
        if (size < 1 || size > kMaxSize) {
            fail(row.line, "N is {}, but must be from 1 to {}", describe_number(size), kMaxSize);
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

    RowWindow rows_;
    std::string_view source_;
    const VisitBoard& visit_;
    const ReaderOptions& options_;
    std::size_t next_ = 0;
    BoardEntry entry_;
    AnswerRank rank_ = AnswerRank::Plain;       ///< of the entry's stated answer
    std::optional<AnswerRank> announced_rank_;  ///< of a label whose number is still to come
    bool has_seen_size_line_ = false;
};

}  // namespace
}  // namespace pasted

void for_each_board(std::string_view text, std::string_view source, const VisitBoard& visit,
                    const ReaderOptions& options) {
    pasted::Reader(text, source, visit, options).run();
}

std::vector<BoardEntry> read_boards(std::string bytes, std::string_view source,
                                    const ReaderOptions& options) {
    std::vector<BoardEntry> entries;
    for_each_board(
        to_utf8(std::move(bytes)), source,
        [&](const BoardEntry& entry) { entries.push_back(entry); }, options);
    return entries;
}

}  // namespace fuzz2048
