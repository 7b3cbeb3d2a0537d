/// The text of a regression test in one language's framework. What stands in braces, as in {cells},
/// is a blank that `tool/jobs/replay/regression_test.cpp` fills.
#pragma once

#include <array>
#include <string_view>

namespace fuzz2048 {

struct TestDialect {
    std::string_view of_program;  ///< a whole test
    /// The others make an engine's test. After a move and `unpack`, the board is in `cells`.
    std::string_view brackets, indent;
    std::string_view head, tail;
    std::string_view repeat, if_board, end_of_block;
    std::string_view move, merge, lead_up, skip_unless_board, play, unpack;
    std::string_view take_spawns, expect, field, legal;
    std::array<std::string_view, 2> truth;
    std::string_view right_cells = "{cells}";
    std::string_view right_legal = "{names}";
    std::string_view as_truth = {};  ///< stands before a field
    /// These two fill the blanks of their names, if a sanitizer found the failure.
    std::string_view sanitizer_head = {};
    std::string_view sanitizer_flags = {};
};

}  // namespace fuzz2048
