// Turns the name of an archive's entry into a path that is safe to make and possible to type.
#include <fmt/format.h>

#include "board/helpers/strings.h"
#include "tool/languages/encoding.h"
#include "tool/read/classes/archive.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kMaxNameBytes = 240;
constexpr std::size_t kMaxPathBytes = 2000;

/// The digest keeps two long names apart.
std::string short_enough(const std::string& name) {
    if (name.size() <= kMaxNameBytes) return name;
    const std::string extension = Path(name).extension();
    std::size_t end = kMaxNameBytes - 40;
    while (end > 0 && (name[end] & 0xC0) == 0x80) --end;
    return name.substr(0, end) + "~" + digest_of(name) + (extension.size() < 16 ? extension : "");
}

}  // namespace

Path safe_entry_name(std::string_view name) {
    const Path given = replaced(composed(name), "\\", "/");
    Path safe;
    for (const Path& part : given.relative_path()) {
        if (part.empty() || part == ".") continue;
        if (safe.native().size() > kMaxPathBytes) safe = safe.parent_path();
        safe /= part == ".." ? "__" : short_enough(part);
    }
    return safe;
}

Path numbered_name(const Path& name, std::size_t number) {
    if (number == 1) return name;
    return fmt::format("{}~{}{}", name.stem().string(), number, name.extension().string());
}

}  // namespace fuzz2048
