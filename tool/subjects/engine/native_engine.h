/// Builds an engine in C or C++, under sanitizers, with the driver that calls it.
#pragma once

#include "tool/subjects/engine/engine_build.h"

namespace fuzz2048 {

bool is_c_or_cpp(const Path& path);

/// By Clang, for libFuzzer. Where Clang cannot build it, by $CXX or GCC, and then without.
EngineBuild build_native_engine(const EngineSource& source, const Scratch& scratch);

}  // namespace fuzz2048
