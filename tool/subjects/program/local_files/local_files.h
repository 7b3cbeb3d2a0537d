/// libfuzz2048-files.so, which a program is started with to point its local files at standard input
/// and output. It works on the calls to the C library, however the source spells them.
#pragma once

#include <string_view>

namespace fuzz2048::local_files {

constexpr const char* kLibrary = "libfuzz2048-files.so";

/// Set if files that the program writes become its standard output too.
constexpr const char* kWritesSetting = "FUZZ2048_FILES_WRITTEN";
/// The folder of the program's copy, beside which it may look for its input.
constexpr const char* kFolderSetting = "FUZZ2048_FILES_BESIDE";

/// Written to standard error for each file that is redirected.
constexpr std::string_view kNotice = "(fuzz2048 redirected a file)\n";

}  // namespace fuzz2048::local_files
