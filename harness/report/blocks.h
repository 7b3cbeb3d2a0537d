/// The parts that a finding's report is made of. The terminal and the page only draw them.
#pragma once

#include <variant>

#include "harness/hunt/finding.h"
#include "harness/report/phrases.h"

namespace fuzz2048 {

/// A line of a listing, or the name of the function that the next lines are in.
struct ListingRow {
    int number = 0;  ///< 0 for a name, which is then its only note
    std::string code = {};
    Remarks notes = {};
    bool is_marked = false;
    bool is_current = false;  ///< the step is about this line
    bool is_telling = false;  ///< it is the last to be left out of a long listing
};

/// Boards side by side, and the lines that belong to them. Either may be missing.
struct Figure {
    std::vector<Picture> pictures = {};
    Remark label = {};
    std::vector<ListingRow> rows = {};
};

namespace block {

struct Gap {};
struct Headline {
    Remark text;
};
/// The sentence that says what is wrong.
struct Complaint {
    Remark text;
};
/// Text of a user's program, whose lines are kept.
struct Verbatim {
    std::string text;
};
/// A page lets its reader go through the `steps`, if there are any. Otherwise `still` is shown.
struct Drawing {
    std::vector<Figure> still;
    Remark title = {};  ///< of the steps
    std::vector<Figure> steps = {};
};
/// The failing input, for a page to offer as a copy. A terminal's user has its file.
struct Input {
    std::string text;
};
/// A page shows the pictures, and a terminal names their files.
struct Screenshots {
    Words pictures;
    Words paths;
};
struct Again {
    std::string command;
};

}  // namespace block

/// A `Remark` is a plain sentence.
using Block = std::variant<Remark, block::Gap, block::Headline, block::Complaint, block::Verbatim,
                           block::Drawing, block::Screenshots, block::Input, block::Again>;
using Blocks = std::vector<Block>;

/// The lines that ran, and for a page a step for each write.
block::Drawing listing_of(const Sighting& sighting);

}  // namespace fuzz2048
