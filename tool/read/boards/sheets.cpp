// Reads boards as a spreadsheet saves them, in which a blank cell is an empty one.
#include <algorithm>

#include "board/helpers/strings.h"
#include "tool/read/boards/drawings.h"

namespace fuzz2048::pasted {
namespace {

/// None unless each cell is blank or one number.
DrawnCells cells_between(std::string_view line, char separator) {
    DrawnCells cells;
    for (std::size_t start = 0; start <= line.size() && cells.size() <= kMaxSize;) {
        const std::size_t end = std::min(line.find(separator, start), line.size());
        const auto numbers =
            cells_in(replaced(normalised(line.substr(start, end - start)), "\"", ""));
        if (!numbers || numbers->size() > 1) return {};
        cells.push_back(numbers->empty() ? std::nullopt : numbers->front());
        start = end + 1;
    }
    return cells;
}

struct SheetLine {
    DrawnCells cells;
    Lines end;
};

/// Stops one line past a square and its N, which is enough to tell whether the sheet goes on.
std::vector<SheetLine> lines_of_one_width(Lines lines, char separator) {
    std::vector<SheetLine> sheet;
    while (!lines.at_end() && (sheet.empty() || sheet.size() < sheet.front().cells.size() + 2)) {
        DrawnCells cells = cells_between(lines.take(), separator);
        if (cells.size() < 2 || (!sheet.empty() && cells.size() != sheet.front().cells.size()))
            break;
        sheet.push_back({std::move(cells), lines});
    }
    return sheet;
}

}  // namespace

std::optional<Drawing> sheet_at(Lines lines) {
    const std::string_view first = Lines(lines).take();
    const std::size_t separator = first.find_first_of(",;\t");
    if (separator == kNotFound) return std::nullopt;
    const std::vector<SheetLine> all = lines_of_one_width(lines, first[separator]);
    if (all.empty()) return std::nullopt;
    const std::size_t size = all.front().cells.size();
    // N looks like "3,,", since a sheet fills each line up to the width of its widest.
    const bool has_size =
        numbers_in(all[0].cells) == 1 && all[0].cells[0] == size && all.size() > size;
    const auto rows = std::span(all).subspan(has_size ? 1 : 0).first(std::min(size, all.size()));
    const bool has_blank = std::ranges::any_of(
        rows, [&](const SheetLine& row) { return numbers_in(row.cells) < size; });
    const bool would_shift = std::ranges::any_of(rows, has_blank_before_number, &SheetLine::cells);
    const bool goes_on = !has_size && all.size() > size && numbers_in(all[size].cells) > 0;
    // Two tabs in a row need not be a blank cell, since tabs also align numbers.
    Drawing sheet{.end = rows.back().end,
                  .is_plain_table = first[separator] == '\t' || !would_shift};
    if (rows.size() < size || goes_on || !has_blank) return sheet;
    for (const SheetLine& row : rows) sheet.rows.push_back(row_of(row.cells, row.end.number()));
    return sheet;
}

}  // namespace fuzz2048::pasted
