/// Puts a copy of a course's adapter among a copy of one student's files.
#pragma once

#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {

/// Nothing else from the adapter's folder comes along, so a model solution that lies there cannot
/// stand in for a file that the student left out. Gives the source as it lies in `stage`.
EngineSource staged(const EngineSource& source, const Path& stage);

}  // namespace fuzz2048
