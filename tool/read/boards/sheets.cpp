#include "tool/read/boards/sheets.h"

#include "board/helpers/strings.h"
#include "tool/read/boards/drawn_line.h"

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

std::size_t blanks_in(const DrawnCells& cells) {
    return std::count(cells.begin(), cells.end(), std::nullopt);
}

/// As in "3,,": a sheet fills each line up to the width of its widest.
bool gives_size(const DrawnCells& cells) {
    return cells.front() && blanks_in(cells) == cells.size() - 1;
}

struct SheetLine {
    DrawnCells cells;
    Lines end;
};

/// Takes one line more than a square with its N has.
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
    if (separator == kNowhere) return std::nullopt;
    const std::vector<SheetLine> all = lines_of_one_width(lines, first[separator]);
    if (all.empty()) return std::nullopt;
    const std::size_t size = all.front().cells.size();
    const bool has_size =
        gives_size(all.front().cells) && all.front().cells.front() == size && all.size() > size;
    const auto rows = std::span(all).subspan(has_size ? 1 : 0).first(std::min(size, all.size()));
    const auto any_row = [&](auto holds) {
        return std::any_of(rows.begin(), rows.end(),
                           [&](const SheetLine& row) { return holds(row.cells); });
    };
    const bool goes_on = !has_size && all.size() > size && blanks_in(all[size].cells) < size;
    // Tabs also line numbers up, and then two in a row are no blank cell.
    Drawing sheet{.end = rows.back().end,
                  .is_plain_table = first[separator] == '\t' || !any_row(has_hole)};
    if (rows.size() < size || goes_on || !any_row(blanks_in)) return sheet;
    for (const SheetLine& row : rows) sheet.rows.push_back(row_of(row.cells, row.end.number()));
    return sheet;
}

}  // namespace fuzz2048::pasted
