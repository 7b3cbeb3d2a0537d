/// Reads and repairs a copy of a solution's source. Line numbers always stay as they were.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fuzz2048 {

struct JavaClasses {
    std::string package;
    std::string main_class = "Main";  ///< the top-level class that holds `main`
    std::string public_class;
};

JavaClasses java_classes_in(const std::string& source);

/// Whether C or C++ names any of the ways to open a file.
bool may_open_files(const std::string& source);

/// The strings that end in ".txt" or ".in", and lead no higher than their own folder.
std::vector<std::string> data_files_named_in(const std::string& source);

/// Points each call that opens a file to read at standard input, and each that redirects standard
/// output back at it. `hash_comments` is for Python.
std::string with_files_redirected(std::string source, bool hash_comments);

/// Once the source is UTF-8, a Python `coding:` line would be a lie.
std::string without_coding_line(std::string source);

/// `void main`, which Visual Studio accepts.
std::string with_int_main(std::string source);

}  // namespace fuzz2048
