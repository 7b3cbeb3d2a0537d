/// Watches a program play, and tells where it leaves the rules.
#pragma once

#include "harness/diagnose/diagnosis.h"
#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

struct Watched {
    std::vector<Sighting> seen = {};  ///< in the order in which to mend them
    Remark obstacle = {};             ///< why nothing was seen
};

/// `question` is usually the one that the program failed, but any will do.
Watched watch(Session& session, const Question& question);
/// Finds the busiest lines, for a question on which the program ran out of time.
Watched profile(Session& session, const Question& question);

/// Adds the sightings to a diagnosis that was guessed from the output alone. The guessed fault
/// stays only if it also explains all that was seen.
Diagnosis overruled(Diagnosis guess, std::vector<Sighting> seen);

}  // namespace fuzz2048::watch
