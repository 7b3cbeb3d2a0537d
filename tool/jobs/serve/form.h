/// The pages that a learner gets.
#pragma once

#include "harness/report/phrases.h"

namespace fuzz2048 {

/// CodeMirror, with the modes of our languages.
struct Editor {
    std::string script;
    std::string style;
};

Editor installed_editor();

/// The page on which a learner hands in code.
std::string form_page(Locale locale);
/// Says that an address is not, or no longer, the server's. It still shows what its tab has kept.
std::string page_of_old_address(Locale locale);

}  // namespace fuzz2048
