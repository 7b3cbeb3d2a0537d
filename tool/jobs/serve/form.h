/// The page on which a learner hands in code.
#pragma once

#include "harness/report/phrases.h"

namespace fuzz2048 {

std::string form_page(Locale locale);

}  // namespace fuzz2048
