#include "tool/read/boards/scanner.h"

#include <algorithm>
#include <utility>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"
#include "board/text.h"
#include "tool/read/boards/answer_lines.h"
#include "tool/read/boards/arrays.h"

namespace fuzz2048::pasted {
namespace {

constexpr std::string_view kNotPlainDigits = "a cell must be 0 or a power of two, in plain digits";

/// Whether `text` is a spoiled row, such as `2 -4 8` or `2 2.5`, and no title, date or ruler.
bool is_misspelt_row(std::string_view text) {
    if (!has_only(text, "0123456789 ,;[]{}+-.e")) return false;
    std::size_t words = 0;
    for (auto at = text.find_first_not_of(" ,;"); at != kNotFound; ++words) {
        const std::size_t end = text.find_first_of(" ,;", at);
        if (!has_digit(text.substr(at, end - at))) return false;
        at = text.find_first_not_of(" ,;", end);
    }
    return words > 1;
}

/// Brackets, slashes and semicolons end rows, unless they stand between all the numbers.
bool breaks_end_rows(std::string_view text) {
    bool in_row = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_digit(text[at])) {
            if (in_row) return true;
            in_row = true;
            take_number(text, at);
        }
        if (at < text.size() && is_row_break(text[at])) in_row = false;
    }
    return false;
}

void clear(Row& row) {
    row.type = Row::Type::Numbers;
    row.width = 0;
    row.numbers.clear();
    row.drawn = false;
}

}  // namespace

void Scanner::next(Row& row) {
    fill(row);
    if (row.type != Row::Type::Numbers) return;
    const bool follows = row.width == above_.width && row.line == above_.last_line + 1;
    above_ = {follows ? above_.rows + 1 : 1, row.width, row.line};
}

void Scanner::fill(Row& row) {
    for (clear(row); row.width == 0;) {
        if (!queued_.empty()) {
            row = std::move(queued_.front());
            return queued_.pop_front();
        }
        if (!numbers_.empty()) {
            take_row_of_line(row);
        } else if (answer_) {
            row = *std::exchange(answer_, std::nullopt);
            return;
        } else if (lines_.at_end()) {
            row.type = Row::Type::End;
            return;
        } else if (report_.is_open() || !take_plain_line(row)) {
            clear(row);
            take_line();
        }
    }
}

/// The quick way for digits and spaces, which is nearly every line of a large file.
bool Scanner::take_plain_line(Row& row) {
    const std::string_view text = lines_.rest();
    std::size_t at = 0;
    while (at < text.size()) {
        if (is_digit(text[at])) row.add(take_number(text, at));
        if (at == text.size() || text[at] == '\n' || text[at] == '\r') break;
        const bool is_in_table = lines_.number() < table_ends_;
        if (text[at] != ' ' && !(is_in_table && (text[at] == ',' || text[at] == '\t')))
            return false;
        ++at;
    }
    lines_.skip(at);
    row.line = lines_.number();
    if (row.width > 0) boxes_above_ = 0;
    return true;
}

void Scanner::take_row_of_line(Row& row) {
    std::size_t at = 0;
    for (; at < numbers_.size(); ++at) {
        if (is_digit(numbers_[at])) row.add(take_number(numbers_, at));
        if (at == numbers_.size()) break;
        if (breaks_end_rows_ && row.width > 0 && is_row_break(numbers_[at])) break;
    }
    numbers_.remove_prefix(at);
    row.line = line_number_;
}

void Scanner::take_line() {
    const Lines start = lines_;
    line_ = normalised(lines_.take());
    line_number_ = lines_.number();
    const bool is_in_report = report_.takes(line_, lines_);
    if (!is_in_report && take_sheet(start)) return;
    if (trimmed(line_).empty() || take_drawing(start)) return;
    boxes_above_ = boxes_in(line_);
    if (is_in_report) return queued_.push_back({Row::Type::Label, line_number_});
    if (states_moved_board(line_)) return;
    if (take_dotted_rows(start)) return;
    join_wrapped_row(line_, lines_);
    if (is_numeric(line_)) return start_rows(without_comment(line_));
    const std::size_t answer = find_answer_word(line_);
    const std::string_view body = trimmed(without_comment(line_).substr(0, answer));
    const bool is_ruler = has_only(body, "-+|=: ");
    if (!is_ruler) take_body(body);
    if (answer == kNotFound) return;
    answer_ = answer_in(line_);
    answer_->line = line_number_;
}

bool Scanner::take_drawing(Lines start) {
    if (line_number_ <= table_ends_ || !trimmed(line_).starts_with('|')) return false;
    const std::optional<Drawing> drawing = drawing_at(start, boxes_above_);
    if (!drawing) {
        const bool is_spoiled =
            has_digit(line_) && !is_numeric(line_) && has_only(line_, "0123456789|[]._- ");
        if (boxes_above_ > 0 && is_spoiled) fail(kNotPlainDigits);
        return false;
    }
    if (!drawing->rows.empty()) {
        queue(*drawing);
        return true;
    }
    if (!drawing->is_plain_table || report_.is_open()) {
        fail("the drawing that starts here is not square; is a row, a cell or a bar missing?");
    }
    table_ends_ = drawing->end.number();
    return false;
}

bool Scanner::take_sheet(Lines start) {
    if (line_number_ <= table_ends_) return false;
    const std::optional<Drawing> sheet = sheet_at(start);
    if (!sheet) return false;
    if (!sheet->rows.empty()) {
        queue(*sheet);
        return true;
    }
    if (!sheet->is_plain_table)
        fail(
            "the rows that start here have blank cells and make no square; write 0 in each empty "
            "cell");
    table_ends_ = sheet->end.number();
    return false;
}

bool Scanner::take_dotted_rows(Lines start) {
    const std::string_view cells = without_comment(line_);
    if (!has_only(cells, "0123456789 ._") || is_numeric(cells)) return false;
    const std::size_t rows_above = above_.last_line == start.number() ? above_.rows : 0;
    const std::optional<Drawing> drawing = dotted_rows_at(start, rows_above, above_.width);
    if (drawing) queue(*drawing);
    return drawing.has_value();
}

void Scanner::take_body(std::string_view body) {
    if (is_numeric(body)) return start_rows(body);
    if (const auto direction = direction_named(body)) {
        return queued_.push_back(
            {Row::Type::Move, line_number_, 1, {static_cast<Tile>(*direction)}});
    }
    if (const auto shape = shape_in(body); shape && !shape->is_square()) {
        return queued_.push_back(
            {Row::Type::Shape,
             line_number_,
             2,
             {static_cast<Tile>(shape->rows), static_cast<Tile>(shape->columns)}});
    }
    if (has_omitted_cells(body))
        fail("\"...\" stands for cells that were left out; print them all");
    if (is_misspelt_row(body)) fail(fmt::format("{}: \"{}\"", kNotPlainDigits, body.substr(0, 60)));
    take_label(body);
}

/// A label may hold N or rows, as in `n = 4` and `board = [[2, 0], [0, 4]]`.
void Scanner::take_label(std::string_view body) {
    queued_.push_back({has_digit(body) ? Row::Type::MixedLine : Row::Type::Label, line_number_});
    const std::size_t colon = body.find_last_of(":=");
    const std::string_view value = colon == kNotFound ? "" : trimmed(body.substr(colon + 1));
    const bool names_size = trimmed(body.substr(0, colon)) == "n";
    const bool holds_rows = value.find_first_of("[{ ") != kNotFound;
    if (is_numeric(value) && (names_size || holds_rows)) return start_rows(value);
    const std::string_view array = array_in_object(body);
    if (has_digit(array) && !is_numeric(array))
        fail("this object must hold one array of rows, and only numbers in it");
    start_rows(array);
}

void Scanner::start_rows(std::string_view text) {
    numbers_ = text;
    breaks_end_rows_ = breaks_end_rows(text);
}

void Scanner::queue(const Drawing& drawing) {
    queued_.insert(queued_.end(), drawing.rows.begin(), drawing.rows.end());
    lines_ = drawing.end;
    boxes_above_ = 0;
}

void Scanner::fail(std::string_view cause) const {
    throw Error("{}:{}: {}", source_, line_number_, cause);
}

}  // namespace fuzz2048::pasted
