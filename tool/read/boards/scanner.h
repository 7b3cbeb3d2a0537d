/// The first half of the reader: turns pasted text into rows of numbers and the marks between them,
/// one at a time, so that a large file costs no more memory than its text.
#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "tool/read/boards/drawings.h"
#include "tool/read/boards/pasted_report.h"
#include "tool/read/boards/row.h"
#include "tool/read/boards/spelling.h"

namespace fuzz2048::pasted {

class Scanner {
  public:
    /// `text` is UTF-8, and outlives the scanner.
    Scanner(std::string_view text, std::string_view source, int lines_before)
        : lines_(text, lines_before), source_(source) {}
    Scanner(const Scanner&) = delete;
    Scanner& operator=(const Scanner&) = delete;

    /// Overwrites `row`, reusing its memory. Throws an Error that names the source and the line.
    void next(Row& row);

  private:
    void fill(Row& row);
    bool take_plain_line(Row& row);
    void take_row_of_line(Row& row);
    void take_line();
    bool take_drawing(Lines start);
    bool take_sheet(Lines start);
    bool take_dotted_rows(Lines start);
    void take_body(std::string_view body);
    void take_label(std::string_view body);
    void start_rows(std::string_view text);
    void queue(const Drawing& drawing);
    [[noreturn]] void fail(std::string_view cause) const;

    Lines lines_;
    std::string_view source_;
    PastedReport report_;

    /// The line at hand, and what is still to come of it, in this order.
    std::string line_;
    int line_number_ = 0;
    std::deque<Row> queued_;
    std::string_view numbers_;
    std::optional<Row> answer_;
    bool breaks_end_rows_ = false;

    int boxes_above_ = 0;
    int table_ends_ = 0;  ///< the last line that is known to be no drawing or sheet

    /// The rows of one width on the lines just passed.
    struct {
        std::size_t rows = 0;
        std::size_t width = 0;
        int last_line = 0;
    } above_;
};

}  // namespace fuzz2048::pasted
