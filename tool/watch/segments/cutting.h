/// The two ways to cut a tape into steps, between which `steps_of` chooses.
#pragma once

#include "tool/watch/segments/segments.h"

namespace fuzz2048::watch {

std::vector<Segment> steps_of_descent(const BoardTrace& tape, const MovePattern& viewpoint,
                                      const Outline& outline);
std::vector<Segment> steps_of_spans(const BoardTrace& tape, const MovePattern& viewpoint,
                                    const Outline& outline);

}  // namespace fuzz2048::watch
