/// Watches a program play, and tells where it leaves the rules.
#pragma once

#include "harness/diagnose/sighting.h"
#include "tool/watch/segments/session.h"

namespace fuzz2048::watch {

struct Watched {
    std::vector<Sighting> seen = {};  ///< in the order in which to mend them
    Remark obstacle = {};             ///< why nothing was seen
};

/// `question` is the one that the program failed, but any will do.
Watched watch(Session& session, const Question& question);
/// For a question on which the program ran out of time.
Watched profile(Session& session, const Question& question);

}  // namespace fuzz2048::watch
