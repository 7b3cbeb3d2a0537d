#include "tool/languages/companions.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "tool/languages/encoding.h"

namespace fuzz2048 {

bool CompanionSearch::is_there(const Path& file) const {
    constexpr std::size_t kMaxCompanionBytes = std::size_t{4} << 20;
    std::error_code ignored;
    return file.is_relative() && !file.empty() && *file.lexically_normal().begin() != ".." &&
           is_regular_file(folder / file, ignored) &&
           file_size(folder / file, ignored) <= kMaxCompanionBytes;
}

std::string CompanionSearch::text_of(const Path& file) const try {
    return is_there(file) ? to_text(read_file(folder / file)) : "";
} catch (const Error&) {
    return "";  // The build will say why.
}

bool CompanionSearch::add(const Path& file) {
    if (!is_there(file) || !lies_in(folder / file, folder)) return false;
    const bool is_new = !contains(found, file.lexically_normal());
    if (is_new && found.size() <= kMaxCompanions) found.push_back(file.lexically_normal());
    return true;
}

void CompanionSearch::add_unless_main(const Path& file) {
    const std::string text = text_of(file);
    if (!text.empty() && !has_phrase(tokens_of(text, false), "main (")) add(file);
}

std::vector<Path> companions_of(const Path& source, const Language& language) {
    if (language.find_companions == nullptr) return {};
    CompanionSearch search{absolute(source).parent_path(), {source.filename()}};
    // The list grows while it is walked.
    for (std::size_t next = 0; next < search.found.size(); ++next) {
        const Path file = search.found[next];
        const std::string text = search.text_of(file);
        language.find_companions(search, tokens_of(text, language.has_hash_comments),
                                 file.parent_path());
    }
    std::sort(search.found.begin() + 1, search.found.end());
    return {search.found.begin() + 1, search.found.end()};
}

}  // namespace fuzz2048
