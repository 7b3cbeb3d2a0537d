/// The lines that a report lists, quoted from the user's file.
#pragma once

#include "harness/diagnose/sighting.h"
#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

/// Counts the lines that ran from the event `first` up to, but without, the event `end`.
LineCounts lines_run(const Trace& trace, int first, int end);

/// All lines that ran, except the loops and functions that were seen to make a new board.
LineCounts lines_of_search(const Session& session, const WatchedRun& run);
/// Those of them that ran on the way to one event, in its own call and in its callers.
LineCounts lines_of_search_up_to(const Session& session, const WatchedRun& run, int event);

/// Gives the sighting its listing, and points at the first line. A bare brace is left out.
void list_lines(Sighting& sighting, Remark title, const LineCounts& lines, const Session& session);
/// Sets the sighting's line, if that line is listed, and puts a note beside it.
void point_at(Sighting& sighting, int line, const Remark& note);

std::string text_of(int line, const Session& session);
/// Whether the text has the last name in a variable's path as a word: `cells` for `game.cells[2]`.
bool mentions(std::string_view text, std::string_view variable);
/// Adds the numbers and flags that the event's line names to a note, as in "... (i = 0, j = 2)".
Remark with_values(const Remark& note, const Trace& trace, int event, const Session& session);

}  // namespace fuzz2048::watch
