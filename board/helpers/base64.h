/// Bytes as the text that a page or a browser takes them in.
#pragma once

#include <string>
#include <string_view>

namespace fuzz2048 {

std::string to_base64(std::string_view bytes);
std::string from_base64(std::string_view text);

}  // namespace fuzz2048
