// The listing of one sighting, and a step for each of its writes.
#include <algorithm>

#include "harness/report/blocks.h"

namespace fuzz2048 {
namespace {

/// A write says more than the count of its line's runs, and takes its place.
Remarks notes_beside(const SourceLine& line, const std::vector<Write>& writes) {
    Remarks notes;
    for (std::size_t at = 0; at < writes.size(); ++at) {
        if (writes[at].line == line.number && !writes[at].note.empty())
            notes.emplace_back("write.numbered", at + 1, writes[at].note);
    }
    if (notes.empty() && !line.note.empty()) notes.emplace_back("write.beside", line.note);
    return notes;
}

/// The listing without its common indentation.
std::vector<ListingRow> rows_of(const Sighting& sighting) {
    std::vector<ListingRow> rows;
    std::string function;
    std::size_t indent = std::string::npos;
    for (const SourceLine& line : sighting.listing.lines) {
        if (line.function != function)
            rows.push_back(
                {.notes = {line.function.empty() ? Remark("listing.outside")
                                                 : Remark("listing.function", line.function)}});
        function = line.function;
        std::string code = replaced(line.text, "\t", "    ");
        code.erase(code.find_last_not_of(" \r") + 1);
        indent = std::min(indent, code.find_first_not_of(' '));
        const bool is_pointed_at = line.number == sighting.line && !line.note.empty();
        const bool writes = std::ranges::count(sighting.writes, line.number, &Write::line) > 0;
        rows.push_back({.number = line.number,
                        .code = std::move(code),
                        .notes = notes_beside(line, sighting.writes),
                        .is_marked = line.is_marked,
                        .is_current = line.is_marked ||
                                      (is_pointed_at && sighting.what != Departure::WrongMove),
                        .is_telling = is_pointed_at || writes});
    }
    for (ListingRow& row : rows) row.code.erase(0, indent);
    return rows;
}

/// The board or the list that was written, with the cells that changed.
Picture picture_of(const Write& write) {
    Remark caption("caption.after-line", write.line);
    if (!write.variable.empty()) caption = Remark("list.commas", write.variable, caption);
    Picture picture{caption, write.after};
    const std::span<const Tile> before = write.before.cells();
    // A board that is seen for the first time may have been filled by earlier lines.
    if (before.empty() && write.after.shape().rows > 1) return picture;
    for (int cell = 0; cell < write.after.shape().cells(); ++cell) {
        const Tile old = cell < std::ssize(before) ? before[cell] : 0;
        if (write.after.cells()[cell] != old && !write.variable.empty())
            picture.marks[cell] = Picture::Written;
    }
    return picture;
}

Figure step_of_write(const Sighting& sighting, std::size_t at) {
    const Write& write = sighting.writes[at];
    Figure step{{picture_of(write)},
                Remark("page.write", at + 1, sighting.writes.size(), write.line, write.note),
                rows_of(sighting)};
    // A finding of release 1 does not list the line of every write.
    if (sighting.listing.find(write.line) == nullptr) step.rows = {{write.line, write.source}};
    for (ListingRow& row : step.rows) {
        row.is_current = row.number == write.line;
        if (row.number > 0) row.notes.clear();
    }
    return step;
}

}  // namespace

block::Drawing listing_of(const Sighting& sighting) {
    block::Drawing drawing{{{{}, sighting.listing.title, rows_of(sighting)}},
                           Remark("page.whole-move")};
    if (!sighting.writes.empty()) drawing.steps = drawing.still;
    for (std::size_t at = 0; at < sighting.writes.size(); ++at)
        drawing.steps.push_back(step_of_write(sighting, at));
    return drawing;
}

}  // namespace fuzz2048
