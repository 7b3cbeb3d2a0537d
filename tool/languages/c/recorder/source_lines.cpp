#include "tool/languages/c/recorder/source_lines.h"

#include <algorithm>

namespace fuzz2048::recorder {
namespace {

std::string_view without_folder(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

bool is_code_of(Dwarf_Line* row, std::string_view file) {
    bool is_end = false;
    dwarf_lineendsequence(row, &is_end);
    const char* path = dwarf_linesrc(row, nullptr, nullptr);
    return !is_end && path != nullptr && without_folder(path) == file;
}

LineCode piece_between(Dwarf_Line* row, Dwarf_Line* next) {
    LineCode piece;
    dwarf_lineaddr(row, &piece.code.begin);
    dwarf_lineaddr(next, &piece.code.end);
    dwarf_lineno(row, &piece.position.line);
    dwarf_linecol(row, &piece.position.column);
    return piece;
}

}  // namespace

SourceLines::SourceLines(Dwarf_Die unit) {
    Dwarf_Lines* rows = nullptr;
    std::size_t count = 0;
    if (dwarf_getsrclines(&unit, &rows, &count) != 0) return;
    const std::string_view file = without_folder(name_of(unit));
    for (std::size_t i = 0; i + 1 < count; ++i) {
        Dwarf_Line* row = dwarf_onesrcline(rows, i);
        if (is_code_of(row, file))
            pieces_.push_back(piece_between(row, dwarf_onesrcline(rows, i + 1)));
    }
}

std::span<const LineCode> SourceLines::within(Extent code) const {
    const auto first_from = [&](Address address) {
        return std::partition_point(pieces_.begin(), pieces_.end(),
                                    [&](const LineCode& one) { return one.code.begin < address; });
    };
    return {first_from(code.begin), first_from(code.end)};
}

}  // namespace fuzz2048::recorder
