/// A Gymnasium environment as an engine, with no adapter.
#pragma once

#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {

/// Plays it once to work out how to read it. Throws an Error where that is in doubt.
EngineBuild survey_gym(const GymSource& gym, double seconds_a_move);

}  // namespace fuzz2048
