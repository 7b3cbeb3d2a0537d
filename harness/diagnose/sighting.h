/// Something that a program was seen to do while it ran, and where in its source.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "board/board.h"
#include "board/helpers/remark.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {

/// The ways to leave the rules, in the order in which to mend them.
enum class Departure : std::uint8_t {
    WrongInput,
    Crash,
    WrongMove,
    NotRestored,
    LostRoute,
    TooDeep,
    WrongResult,
    TooSlow,
};

constexpr std::array<std::string_view, 8> kDepartureNames{
    "wrong-input", "crash",    "wrong-move",   "not-restored",
    "lost-route",  "too-deep", "wrong-result", "too-slow"};

constexpr std::string_view name_of(Departure departure) {
    return kDepartureNames[static_cast<std::size_t>(departure)];
}

/// A line of the user's file.
struct SourceLine {
    int number;
    std::string text = {};
    std::string function = {};  ///< empty outside any function
    Remark note = {};
    bool is_marked = false;  ///< the runs single it out
};

/// How often each line has run.
using LineCounts = std::map<int, std::uint64_t>;

/// One change to the tiles during a move.
struct Write {
    int line;
    std::string source;
    Board board;  ///< as the latest write to a board has left it
    Remark note = {};
    /// The board or the list that was written, with what it held. A list is one row.
    Remark variable = {};
    Board before = {};
    Board after = {};
};

struct Listing {
    Remark title = {};
    std::vector<SourceLine> lines = {};  ///< in rising order

    /// Null if it is not listed.
    const SourceLine* find(int number) const;
    /// The lines of one function that follow each other and hold this one.
    std::span<const SourceLine> run_around(int number) const;
    /// The ranges of its lines, such as "31-44", that `other` does not list.
    std::string ranges_outside(const Listing& other) const;
};

/// `actual` is a board that the program held. Any of the three boards may be empty.
struct Sighting {
    Departure what;
    Remark summary = {};
    Listing listing = {};
    int line = 0;  ///< of the last write that went wrong, or else the first that is listed
    Remarks facts = {};
    std::string variable = {};
    std::optional<Direction> direction = std::nullopt;
    Board before = {};
    Board expected = {};
    Board actual = {};
    /// The input on which this was seen, and the boards that the program then made on its way here.
    std::vector<Board> way = {};
    Words broken = {};  ///< the invariants that a wrong move breaks
    Remark rule = {};   ///< and the same in words
    std::vector<Write> writes = {};
    DirectionSet directions = {};  ///< all those that fail alike
    std::string fault = {};        ///< a catalogue id, if one model alone fits the moves seen
    std::string file = {};         ///< only for an engine, whose sightings are one for each file
    bool is_too_shallow = false;   ///< no sequence was as long as allowed; it is not stored

    /// Marks the lines that ran in each of the `wrong` moves, and in none of the `right` ones.
    /// Several right moves may be counted together.
    void mark_lines(const std::vector<LineCounts>& wrong, const std::vector<LineCounts>& right,
                    std::size_t right_moves);

    std::string function() const {
        const SourceLine* own = listing.find(line);
        return own != nullptr ? own->function : "";
    }
};

}  // namespace fuzz2048
