/// The sentences of release 1, for keys that its findings hold and that nothing makes any more.
#pragma once

#include "board/helpers/remark.h"

namespace fuzz2048 {

/// Null for any other key.
const Wording* retired_wording(std::string_view key);

}  // namespace fuzz2048
