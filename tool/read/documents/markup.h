/// Finds the blocks of code in Markdown, HTML and Jupyter notebooks, without judging them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fuzz2048 {

struct CodeBlock {
    std::string text = {};
    std::string tag = {};          ///< a language's name or extension, in lower case
    std::size_t lines_before = 0;  ///< in the user's file
};

std::vector<CodeBlock> fences_in(std::string_view markdown);

/// Blanks the lines of prose before and after the code. Empty if most of the rest is prose too.
std::string without_prose_around(std::string_view text);

struct WebPage {
    std::string text;  ///< all that a reader sees
    std::vector<CodeBlock> preformatted;
};

WebPage read_web_page(std::string_view html);

/// Magics and shell lines are blanked.
struct Notebook {
    std::vector<std::string> cells;
    std::vector<CodeBlock> written_files;  ///< by `%%writefile`
};

/// Empty if `json` is no notebook.
Notebook read_notebook(std::string_view json);

}  // namespace fuzz2048
