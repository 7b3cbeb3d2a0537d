/// What was seen in a program, in words and pictures: the text and the page share it.
#pragma once

#include "harness/diagnose/sighting.h"

namespace fuzz2048 {

/// A board with its caption. Cells that differ from `against` are marked.
struct Picture {
    Remark caption;
    Board board;
    std::optional<Board> against = std::nullopt;
};

std::vector<Picture> pictures_of(const Sighting& sighting);
/// Its facts, and the catalogue's name unless `named` has told it.
Remarks remarks_on(const Sighting& sighting, const std::string& named);

/// A line of a listing, or the name of the function that the next lines are in.
struct Row {
    int number = 0;  ///< 0 for a name, which is then its only note
    std::string code = {};
    Remarks notes = {};
    bool is_marked = false;
};

/// Without the lines' common indentation, and with each write beside its line. Given the index of
/// one write, it has no notes but that.
std::vector<Row> rows_of(const Sighting& sighting, std::optional<std::size_t> only = std::nullopt);

}  // namespace fuzz2048
