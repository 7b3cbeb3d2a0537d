/// Sets the pace of the work clock by how much of the processor we get.
#pragma once

namespace fuzz2048 {

/// From here on a thread measures this process and all that it has started.
void start_work_meter();

}  // namespace fuzz2048
