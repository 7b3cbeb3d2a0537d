/// What a report shows of a finding, and in which order. The terminal and the page only draw it.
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
};

/// Boards side by side, and the lines that belong to them. Either may be missing.
struct Figure {
    std::vector<Picture> pictures = {};
    Remark label = {};
    std::vector<ListingRow> rows = {};
};

inline void mark_differences(Picture& one, Picture& other) {
    one.against = other.board;
    other.against = one.board;
}

namespace block {

struct Gap {};
struct Heading {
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
struct Again {
    std::string command;
};

}  // namespace block

/// A `Remark` is a plain sentence.
using Block = std::variant<Remark, block::Gap, block::Heading, block::Verbatim, block::Drawing,
                           block::Input, block::Again>;
using Blocks = std::vector<Block>;

/// The failing board, which follows the headline. Watching the program never changes this part.
Blocks opening_of(const Finding& finding);
Blocks rest_of(const Finding& finding, Locale locale);
/// `named` is the fault that the finding has a name for, if any.
Blocks blocks_of(const Sighting& sighting, bool draws_boards, const std::string& named);

/// A move, or a best sequence of moves.
Blocks explanation_of(const Question& question);
Blocks example_blocks(const Fault& fault, const Style& style);

}  // namespace fuzz2048
