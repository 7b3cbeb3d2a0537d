#include "harness/faults/fault.h"

#include <algorithm>

#include "board/helpers/lookup.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {

const std::vector<Fault>& catalogue() {
    static const std::vector<Fault> all = [] {
        std::vector<Fault> faults;
        for (const auto& part : {move_faults(), search_faults(), report_faults(), game_faults()}) {
            faults.insert(faults.end(), part.begin(), part.end());
        }
        return faults;
    }();
    return all;
}

const Fault& fault_named(std::string_view id) {
    return entry_named(catalogue(), &Fault::id, id, "fault");
}

Case example_of(const Fault& fault) {
    Board board(static_cast<int>(fault.example.front().size()));
    for (int row = 0; row < std::ssize(fault.example); ++row) {
        set_line(board, Direction::Left, row, fault.example[row]);
    }
    if (fault.stage == Stage::Search) return {{board, Search{5}}};
    Case questions{{board, Direction::Left}};
    if (fault.variants.front().line_move == line_moves::keep_flags_on_cells) {
        questions.push_back({spec::moved(board, Direction::Left), Direction::Left});
    }
    return questions;
}

}  // namespace fuzz2048
