/// Finds the files that come with fuzz2048, and the tools that it needs from the machine.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "tool/os/files.h"

namespace fuzz2048 {

Path own_command();
/// The installation is found from the running binary, so that it can be moved. The build folder
/// has the same layout.
Path installation_folder();
Path include_folder();
bool has_support_file(std::string_view name);
/// Throws an Error if the file is not there.
Path support_file(std::string_view name);

/// The first of `names` on the PATH, or an Error that says which Debian `package` has it.
std::string find_tool(std::initializer_list<std::string_view> names, std::string_view package);

/// Each `name` and `name-VERSION` on the PATH, once: the plain name first, then the newest.
std::vector<std::string> versions_of_tool(std::string_view name);

}  // namespace fuzz2048
