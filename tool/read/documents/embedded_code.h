/// Takes the program out of a text file, a Markdown post, a notebook or a web page.
#pragma once

#include <optional>
#include <string>

#include "tool/languages/languages.h"

namespace fuzz2048 {

struct Code {
    const Language* language;
    std::string text;  ///< other lines are blank, so that line numbers stay where they can
    int programs = 1;  ///< in the document, of which this is the last
};

/// Nothing for prose, test data, and a source file that can be built as it is. `chosen` is the
/// language that the user named, or null. Throws an Error for a notebook with two readings.
std::optional<Code> code_in(const Path& name, const std::string& utf8_text, const Language* chosen);

bool holds_code(const Path& name, const std::string& utf8_text);

/// Whether `name` is that of a text, a post, a notebook or a page, or has no extension.
bool may_embed_code(const Path& name);

}  // namespace fuzz2048
