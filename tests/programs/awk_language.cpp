// A language that the product does not have, to show all that adding one takes.
#include "tool/languages/languages.h"

namespace fuzz2048 {

Language awk_language() {
    return {.name = "awk",
            .family = "awk",
            .extensions = ".awk",
            .has_hash_comments = true,
            .is_whole_program = [](const Snippet& code) { return code.has("END {"); },
            .tool = "awk",
            .package = "mawk",
            .right_program = R"(
function search(board, moves,    way, line, at, cell, place, last, moved, best, other) {
    for (cell in board) if (board[cell] > best) best = board[cell]
    for (way = 0; way < 4 && moves > 0; way++) {
        split("", moved)
        for (line = 0; line < n; line++) {
            place = last = 0
            for (at = 0; at < n; at++) {
                cell = board[index_of(way, line, at)]
                if (cell == 0) continue
                if (cell == last) { moved[index_of(way, line, place - 1)] *= 2; last = 0 }
                else last = moved[index_of(way, line, place++)] = cell
            }
        }
        if ((other = search(moved, moves - 1)) > best) best = other
    }
    return best
}
function index_of(way, line, at) {
    if (way % 2) at = n - 1 - at
    return way < 2 ? line * n + at : at * n + line
}
NR == 1 { n = $1; next }
{ for (i = 1; i <= NF; i++) start[(NR - 2) * n + i - 1] = $i + 0 }
END { print search(start, 5) }
)",
            .allowance = {.time_factor = 10},
            .run = "{tool} -f {built}/{source}"};
}

}  // namespace fuzz2048
