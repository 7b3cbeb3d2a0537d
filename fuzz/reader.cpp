// Any text is refused with an Error, or gives valid boards that survive being written and read.
#include "tool/read/boards/reader.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "board/helpers/printable.h"
#include "board/text.h"
#include "fuzz/target.h"
#include "harness/problems/problem.h"
#include "tool/read/judge_input.h"

using namespace fuzz2048;

namespace {

std::vector<BoardEntry> read_if_valid(std::string_view text) {
    try {
        std::vector<BoardEntry> entries = read_boards(std::string(text), "input");
        require(!entries.empty(), "the reader gives a board or an error");
        return entries;
    } catch (const Error& error) {
        require(std::string_view(error.what()).starts_with("input"), "an error names its file");
        return {};
    }
}

void check_own_format(const Problem& problem, std::string_view text) {
    Case questions;
    try {
        questions = read_moves(problem, std::string(text), "input");
    } catch (const Error& error) {
        return require(std::string_view(error.what()).starts_with("input"),
                       "an error names its file");
    }
    require(read_moves(problem, problem.write_input(questions), "copy") == questions,
            "a judge's input reads back as it was written");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    count_input();
    const std::string shown = printable(bytes_of(data, size));
    require(printable(shown) == shown, "printable text has nothing left to spell out");
    for (const BoardEntry& entry : read_if_valid(bytes_of(data, size))) {
        const auto cells = entry.board.cells();
        require(
            std::all_of(cells.begin(), cells.end(),
                        [](Tile cell) { return cell == 0 || (is_tile(cell) && cell <= kMaxTile); }),
            "every cell is valid");
        const BoardEntry again = read_boards(write_case({entry.question(0)}), "copy").at(0);
        require(again.board == entry.board && again.direction == entry.direction,
                "a board reads back as it was written");
    }
    for (const Problem& problem : problems()) {
        if (problem.input_form != InputForm::Board) check_own_format(problem, bytes_of(data, size));
    }
    return 0;
}
