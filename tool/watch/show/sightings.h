/// Each kind of departure from the rules, with the boards, lines and facts that show it.
#pragma once

#include "harness/diagnose/sighting.h"
#include "tool/watch/judge/mistakes.h"
#include "tool/watch/judge/search_tree.h"

namespace fuzz2048::watch {

/// Plays more boards, to shrink the witnesses. Directions that fail alike share a sighting.
/// The first is a move of the `failing` run, if that has a wrong one.
std::vector<Sighting> wrong_moves_of_search(Session& session, const WatchedRun& failing);
/// The run is one of a problem of one move, and has printed a wrong board.
std::optional<Sighting> wrong_single_move(Session& session, const WatchedRun& run);

std::optional<Sighting> misread_input(const Session& session, const WatchedRun& run);
/// Sees a program play a board of its own, whatever it is given.
std::optional<Sighting> ignored_input(const Session& session);
/// Gives nothing unless a variable is seen to lose the board that was due.
std::optional<Sighting> unrestored_board(const Session& session, const StaleStart& stale);

/// Unless the program `moves_rightly`, it is judged only by the boards that it made itself.
std::optional<Sighting> fault_of_search(const Session& session, const WatchedRun& run,
                                        bool moves_rightly);
void add_effort_on_other_board(Sighting& seen, const SearchTree& other);
/// Sees a program hold its input to the end, and print the largest tile of that.
std::optional<Sighting> lack_of_moves(Session& session, const WatchedRun& run);

Sighting crash_in(Session& session, const WatchedRun& run);
std::optional<Sighting> slowness_on(Session& session, const Question& question);

}  // namespace fuzz2048::watch
