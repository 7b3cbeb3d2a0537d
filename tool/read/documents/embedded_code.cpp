#include "tool/read/documents/embedded_code.h"

#include <algorithm>
#include <set>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"
#include "tool/languages/tokens.h"
#include "tool/read/documents/markup.h"

namespace fuzz2048 {
namespace {

/// Editors and blogs use special spaces that no compiler takes.
std::string with_plain_spaces(std::string text) {
    for (const char* space : {"\u00A0", "\u2002", "\u2003", "\u3000"}) {
        text = replaced(std::move(text), space, " ");
    }
    return replaced(std::move(text), "\u200B", "");
}

/// A post often quotes its program's main part again, to explain it.
bool is_excerpt_of(const std::string& part, const std::string& whole) {
    if (part.size() * 2 > whole.size()) return false;
    std::set<std::string_view> known{""};
    for (std::string_view line : lines_of(whole)) known.insert(trimmed(line));
    const auto lines = lines_of(part);
    const auto is_known = [&](std::string_view line) { return known.contains(trimmed(line)); };
    return std::count_if(lines.begin(), lines.end(), is_known) * 10 >= std::ssize(lines) * 9;
}

bool is_written_in(const Language& language, const Language* wanted) {
    return wanted != nullptr && language.family == wanted->family;
}

/// Takes the last whole program, since earlier ones are attempts that failed. One in the `wanted`
/// language beats any other.
std::optional<Code> last_program(std::vector<CodeBlock> blocks, const Language* wanted) {
    std::optional<Code> last;
    std::size_t lines_before = 0;
    for (CodeBlock& block : blocks) {
        block.text = with_plain_spaces(std::move(block.text));
        const Language* language = language_of_program(block.text, block.tag);
        if (language == nullptr || (last && is_excerpt_of(block.text, last->text))) continue;
        if (last && is_written_in(*last->language, wanted) && !is_written_in(*language, wanted))
            continue;
        last = Code{language, block.text, last ? last->programs + 1 : 1};
        lines_before = block.lines_before;
    }
    if (last) last->text.insert(0, lines_before, '\n');
    return last;
}

/// Markdown marks code by indenting it, which Python would refuse.
std::string unindented(std::string_view code) {
    const std::size_t start = std::min(code.find_first_not_of('\n'), code.size());
    const std::string_view margin =
        code.substr(start, code.find_first_not_of(" \t", start) - start);
    std::string text;
    for (std::string_view line : lines_of(code)) {
        text.append(line.substr(line.starts_with(margin) ? margin.size() : 0)).push_back('\n');
    }
    return text;
}

/// A source that only has a fence in a comment or a string is not a post.
bool is_quoted_in_source(const CodeBlock& block, std::string_view text, const Language& language) {
    const std::string through(trimmed(first_lines(text, block.lines_before)));
    const auto tokens = tokens_of(through, language.has_hash_comments);
    const std::size_t fence = through.rfind('\n') + 1;
    if (tokens.empty() || tokens.back().data() < through.data() + fence) return true;
    const bool in_raw_string = contains(through, "R\"(") && !contains(through, ")\"");
    return in_raw_string || (has_phrase(tokens, "# if 0") && !has_phrase(tokens, "# endif"));
}

std::optional<Code> code_in_misnamed_post(const std::string& text, const Language* named) {
    std::vector<CodeBlock> blocks = fences_in(text);
    if (blocks.empty() || is_quoted_in_source(blocks.front(), text, *named)) return std::nullopt;
    return last_program(blocks, named);
}

std::optional<Code> code_in_text(const std::string& given, const Language* wanted) {
    const std::string text = with_plain_spaces(given);
    const auto fences = fences_in(text);
    const Language* language = language_of_program(text);
    // Snippets between the paragraphs of a post do not add up to a program.
    if (!fences.empty() &&
        (language == nullptr || !is_quoted_in_source(fences.front(), text, *language))) {
        return last_program(fences, wanted);
    }
    if (language == nullptr) return std::nullopt;
    return last_program({{unindented(without_prose_around(text))}}, wanted);
}

std::optional<Code> code_in_page(const std::string& html, const Language* wanted) {
    WebPage page = read_web_page(html);
    if (auto code = last_program(page.preformatted, wanted)) return code;
    return code_in_text(page.text, wanted);
}

std::optional<Code> code_in_post(const std::string& text, const Language* wanted) {
    if (!contains(text, "<pre")) return code_in_text(text, wanted);
    if (auto code = last_program(fences_in(with_plain_spaces(text)), wanted)) return code;
    return code_in_page(text, wanted);
}

bool only_defines(std::string_view cell) {
    return std::ranges::all_of(lines_of(cell), [](std::string_view line) {
        return line.empty() || contains(" \t#@)", line.substr(0, 1)) ||
               is_listed(words_of(line).front(), "def class import from");
    });
}

/// The names that follow `def` or `class`, or lead up to `=` at the start of a line.
std::set<std::string_view> names_bound_in(std::string_view code, bool at_any_depth) {
    std::set<std::string_view> names;
    for (std::string_view line : lines_of(code)) {
        const auto tokens = tokens_of(line, true);
        if (tokens.size() < 2 || (!at_any_depth && tokens[0].data() != line.data())) continue;
        if (is_listed(tokens[0], "def class")) names.insert(tokens[1]);
        for (std::size_t at = 0; at + 1 < tokens.size() && is_listed(tokens[at + 1], ", =");
             at += 2) {
            names.insert(tokens[at]);
            if (tokens[at + 1] == "=") break;
        }
    }
    return names;
}

/// Throws if the `rest` of a notebook uses a name that only the dropped `attempt` defines.
void require_unused(const Path& name, const std::string& attempt, const std::string& rest) {
    const auto own = names_bound_in(rest, true);
    const auto needed = names_bound_in(attempt, false);
    for (std::string_view token : tokens_of(rest, true)) {
        if (needed.contains(token) && !own.contains(token))
            throw SubmissionError(Remark("error.notebook", name.string(), token));
    }
}

std::optional<Code> code_in_notebook(const Path& name, const std::string& json,
                                     const Language* wanted) {
    Notebook notebook = read_notebook(json);
    if (auto code = last_program(notebook.written_files, wanted)) return code;
    // Only the last attempt is kept, since each would read the input.
    const auto is_attempt = [](const std::string& cell) {
        return contains(cell, "def ") && language_of_program(cell) != nullptr &&
               !only_defines(cell);
    };
    auto attempts = std::count_if(notebook.cells.begin(), notebook.cells.end(), is_attempt);
    std::string text;
    std::string replaced_cells;
    for (const std::string& cell : notebook.cells) {
        const bool holds_attempt = is_attempt(cell);
        if (holds_attempt) --attempts;
        const bool is_replaced = holds_attempt && attempts > 0;
        if (is_replaced) replaced_cells += cell;
        for (std::string_view line : lines_of(cell)) {
            const bool is_import = line.starts_with("import ") || line.starts_with("from ");
            text.append(is_replaced && !is_import ? "" : line).push_back('\n');
        }
    }
    require_unused(name, replaced_cells, text);
    if (tokens_of(text, true).empty()) return std::nullopt;
    const Language* language = language_of_program(text);
    return Code{language != nullptr ? language : &language_named("python"),
                with_plain_spaces(text)};
}

std::optional<Code> code_by_name(const Path& name, const std::string& text,
                                 const Language* chosen) {
    const std::string extension = in_lower_case(name.extension().string());
    if (extension == ".ipynb") return code_in_notebook(name, text, chosen);
    if (is_listed(extension, ".html .htm")) return code_in_page(text, chosen);
    if (is_listed(extension, ".md .markdown .mdx")) return code_in_post(text, chosen);
    const Language* inner = extension == ".txt" ? language_of(name.stem()) : nullptr;
    if (inner != nullptr && !trimmed(text).empty()) {
        return code_in_misnamed_post(text, inner).value_or(Code{inner, with_plain_spaces(text)});
    }
    // Blackboard keeps what was typed into its form as HTML, in a text file.
    const bool holds_html = contains(text, "</p>") || contains(text, "</div>") ||
                            contains(text, "</pre>") || contains(text, "<br");
    if (extension == ".txt" && holds_html) return code_in_page(text, chosen);
    if (extension == ".txt" || (extension.empty() && chosen == nullptr))
        return code_in_text(text, chosen);
    const Language* named = chosen != nullptr ? chosen : language_of(name);
    return named != nullptr ? code_in_misnamed_post(text, named) : std::nullopt;
}

}  // namespace

std::optional<Code> code_in(const Path& name, const std::string& utf8_text,
                            const Language* chosen) {
    std::optional<Code> code = code_by_name(name, utf8_text, chosen);
    if (code && chosen != nullptr) code->language = chosen;
    return code;
}

bool holds_code(const Path& name, const std::string& utf8_text) {
    try {
        return code_in(name, utf8_text, nullptr).has_value();
    } catch (const Error&) {
        return true;  // its build will say what is wrong
    }
}

bool may_embed_code(const Path& name) {
    return !name.has_extension() || is_listed(in_lower_case(name.extension().string()),
                                              ".txt .md .markdown .mdx .ipynb .html .htm");
}

}  // namespace fuzz2048
