/// Tells a whole program from a snippet, prose or test data, and says in which language it is.
#pragma once

#include <string>
#include <string_view>

#include "tool/languages/languages.h"

namespace fuzz2048 {

/// Null unless `text` has what a judge needs: a main function or, in a script, input and output.
const Language* language_of_program(std::string_view text);

/// Blanks the lines of prose before and after the code. Empty if most of the rest is prose too.
std::string without_prose_around(std::string_view text);

}  // namespace fuzz2048
