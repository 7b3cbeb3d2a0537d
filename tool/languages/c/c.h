/// The parts of C and C++ that have files of their own.
#pragma once

#include "tool/languages/compilation.h"

namespace fuzz2048 {

bool is_c_or_cpp(const Path& path);
/// Turns `void main`, which Visual Studio accepts, into a function that a real main calls.
std::string with_int_main(std::string source);

/// Builds a program in each way that the judge offers, and then in the way of Visual Studio.
void compile_with_gcc(Compilation job, const Path& folder);
/// By Clang, for libFuzzer. Where Clang cannot build it, by $CXX or GCC, and then without.
void build_native_engine(Compilation& job, const Path& folder);
void run_gdb(Command command, const Path& input, const Breakpoint& stop);

}  // namespace fuzz2048
