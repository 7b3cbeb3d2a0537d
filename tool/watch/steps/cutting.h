/// The two ways to cut a tape into steps, between which `steps_of` chooses.
#pragma once

#include "tool/watch/steps/steps.h"

namespace fuzz2048::watch {

std::vector<Step> steps_of_descent(const Tape& tape, const Viewpoint& viewpoint,
                                   const Outline& outline);
std::vector<Step> steps_of_spans(const Tape& tape, const Viewpoint& viewpoint,
                                 const Outline& outline);

}  // namespace fuzz2048::watch
