/// JavaScript, on which TypeScript builds.
#pragma once

#include "tool/languages/languages.h"

namespace fuzz2048 {

Language javascript_language();

}  // namespace fuzz2048
