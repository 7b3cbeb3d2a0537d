/// All printing: results to standard output, progress and messages to standard error.
#pragma once

#include <string_view>

namespace fuzz2048::console {

/// Throws an Error if the output is closed or full.
void print(std::string_view text);

void tell(std::string_view message);

/// On a terminal, one line that the next replaces; elsewhere, a line now and then.
void progress(std::string_view status);
void clear_progress();

bool wants_colour();

}  // namespace fuzz2048::console
