/// What was seen overrules what was guessed from the output alone.
#pragma once

#include "harness/diagnose/diagnosis.h"

namespace fuzz2048::watch {

/// `guess` with the sightings, and without whatever they contradict or make needless.
Diagnosis overruled(Diagnosis guess, std::vector<Sighting> seen);

}  // namespace fuzz2048::watch
