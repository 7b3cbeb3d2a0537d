/// All printing: results to standard output, progress and messages to standard error.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "board/helpers/error.h"

namespace fuzz2048::console {

/// Standard output is closed or full.
struct OutputError : Error {
    using Error::Error;
};

void print(std::string_view text);
void tell(std::string_view message);

/// Shows the status, with the time so far, until the next takes its place. A terminal gets one line
/// that is kept up to date, and anything else a line after five seconds and then twice a minute.
void progress(std::function<std::string()> status);
void end_progress();

/// Whether somebody reads the results as they come.
bool has_terminal();
bool wants_colour();

}  // namespace fuzz2048::console
