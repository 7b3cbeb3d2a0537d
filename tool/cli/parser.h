/// Reads the command line into the verbs' variables, and makes the help from their flags.
#pragma once

#include <span>

#include "tool/cli/verb.h"

namespace fuzz2048 {

/// The verb to run, or null if help was asked for and printed. Throws an Error for bad usage.
Verb* parse(std::span<const char* const> words, const Verbs& verbs);

}  // namespace fuzz2048
