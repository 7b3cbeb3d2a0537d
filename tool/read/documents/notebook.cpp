#include <map>
#include <nlohmann/json.hpp>

#include "board/helpers/strings.h"
#include "tool/languages/tokens.h"
#include "tool/read/documents/markup.h"

namespace fuzz2048 {
namespace {

/// A cell's source is one string or a list of lines.
std::string cell_source(const nlohmann::json& cell) {
    const auto type = cell.find("cell_type");
    const auto source = cell.find("source");
    if (type == cell.end() || *type != "code" || source == cell.end()) return "";
    std::string text;
    for (const nlohmann::json& part : *source) {
        if (part.is_string()) text += part.get_ref<const std::string&>();
    }
    return text;
}

/// A line of Python may start with `% 4` or `!= 0`, if it continues another.
bool is_magic(std::string_view line) {
    return line.size() > 1 &&
           ((line[0] == '%' && line[1] != ' ') || (line[0] == '!' && line[1] != '='));
}

std::string without_magics(std::string_view cell) {
    std::string code;
    for (std::string_view line : lines_of(cell)) {
        const std::string_view bare = trimmed(line);
        if (!is_magic(bare)) {
            code += line;
        } else if (bare.starts_with("%time ")) {
            code.append(line.data(), bare.data()).append(trimmed(bare.substr(6)));
        } else if (bare.data() != line.data()) {
            code.append(line.data(), bare.data()).append("pass");
        }
        code += '\n';
    }
    return code;
}

void add_cell(Notebook& notebook, std::string_view source,
              std::map<std::string, std::string>& files) {
    const std::string_view bare = trimmed(source);
    if (bare.empty()) return;
    const std::string_view head = bare.substr(0, bare.find('\n'));
    const auto words = words_of(head);
    if (is_listed(words.front(), "%%writefile %%file")) {
        const std::string_view extension = words.back().substr(words.back().rfind('.') + 1);
        const bool appends = words.size() > 2 && is_listed(words[1], "-a --append");
        std::string& file = files[std::string(words.back())];
        const std::string_view body = bare.substr(head.size() + (appends && bare != head ? 1 : 0));
        if (!appends) file.clear();
        file.append(body).push_back('\n');
        if (appends)
            std::erase_if(notebook.written_files,
                          [&](const CodeBlock& part) { return file.starts_with(part.text); });
        notebook.written_files.push_back({file, in_lower_case(extension)});
    } else if (!bare.starts_with("%%") ||
               is_listed(words.front(), "%%time %%timeit %%capture %%python %%python3")) {
        notebook.cells.push_back(without_magics(source));
    }
}

}  // namespace

Notebook read_notebook(std::string_view json) {
    const auto document = nlohmann::json::parse(json, nullptr, false);
    Notebook notebook;
    const auto cells = document.find("cells");
    if (cells == document.end()) return notebook;
    std::map<std::string, std::string> files;
    for (const nlohmann::json& cell : *cells) add_cell(notebook, cell_source(cell), files);
    return notebook;
}

}  // namespace fuzz2048
