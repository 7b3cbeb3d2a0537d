/// The parts of C and C++ that have files of their own.
#pragma once

#include "tool/languages/compilation.h"

namespace fuzz2048 {

bool is_c_or_cpp(const Path& path);
/// Turns `void main`, which Visual Studio accepts, into a function that a real main calls.
std::string with_int_main(std::string source);

/// Builds a program in each way that the judge offers, and then in the way of Visual Studio.
void compile_with_gcc(Compilation compilation, const Path& folder);
/// Builds with Clang and libFuzzer. If that fails, $CXX or GCC builds it without libFuzzer.
void build_native_engine(Compilation& compilation, const Path& folder);
void run_gdb(Command command, const Path& input, const Breakpoint& stop);

}  // namespace fuzz2048
