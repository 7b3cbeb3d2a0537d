#include "tool/os/private_paths.h"

#include <cctype>

#include "board/helpers/strings.h"
#include "tool/os/installation.h"
#include "tool/os/machine.h"
#include "tool/os/scratch.h"

namespace fuzz2048 {

std::string without_paths(std::string text, std::string_view source) {
    static const Words roots = [] {
        // These may have spaces in them.
        Words all{Scratch::temporary_folder(), own_command().parent_path().parent_path(),
                  std::string(setting({"HOME"}))};
        for (const Path& folder : folders_in("/")) {
            if (folder != "/dev") all.push_back(folder);
        }
        std::erase_if(all, [](const std::string& root) { return root.size() < 2; });
        return all;
    }();
    for (const std::string& root : roots) {
        for (std::size_t at = 0; (at = text.find(root + '/', at)) != std::string::npos;) {
            const std::size_t end = text.find_first_of(" \t\n\"'<>&:,()", at + root.size());
            const bool is_in_word =
                at > 0 && std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0;
            if (is_in_word || contains(source, std::string_view(text).substr(at, end - at))) {
                ++at;
            } else {
                text.erase(at, text.rfind('/', end) + 1 - at);
            }
        }
    }
    return text;
}

}  // namespace fuzz2048
