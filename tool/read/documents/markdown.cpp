#include "tool/read/documents/markup.h"

#include <md4c.h>
#include <algorithm>

#include "board/helpers/strings.h"
#include "tool/languages/tokens.h"

namespace fuzz2048 {
namespace {

/// This stands in for a tab. md4c would turn leading tabs into spaces, which changes Python code.
constexpr std::string_view kTab = "\uF009";

/// Finds the language in "C++", "{.cpp}" or "python:main.py".
std::string tag_in(std::string_view info) {
    info.remove_prefix(std::min(info.find_first_not_of(" {."), info.size()));
    return in_lower_case(info.substr(0, info.find_first_of(" :={},")));
}

/// Jekyll has fences of its own.
std::string with_plain_fences(std::string_view markdown) {
    std::string text;
    for (std::string_view line : lines_of(markdown)) {
        const std::string_view bare = trimmed(line);
        if (bare.starts_with("{% highlight") || bare.starts_with("{% endhighlight")) {
            text.append("```").append(bare.starts_with("{% end") ? "" : bare.substr(12));
        } else if (bare != "{% raw %}" && bare != "{% endraw %}") {
            text += replaced(std::string(line), "\t", bare.starts_with("```") ? "    " : kTab);
        }
        text += '\n';
    }
    return text;
}

struct FenceReader {
    std::string source;
    std::vector<CodeBlock> blocks = {};
    bool is_in_fence = false;

    void add(std::string_view piece) {
        CodeBlock& block = blocks.back();
        // The line breaks and the indentation that md4c hands over do not lie in the source.
        const auto offset = static_cast<std::size_t>(piece.data() - source.data());
        if (block.lines_before == 0 && offset < source.size())
            block.lines_before = std::count(source.c_str(), piece.data(), '\n') -
                                 std::count(block.text.begin(), block.text.end(), '\n');
        block.text += replaced(std::string(piece), kTab, "\t");
    }
};

}  // namespace

std::vector<CodeBlock> fences_in(std::string_view markdown) {
    FenceReader reader{with_plain_fences(markdown)};
    MD_PARSER parser{};
    parser.flags = MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* own) {
        auto& self = *static_cast<FenceReader*>(own);
        self.is_in_fence = type == MD_BLOCK_CODE;
        if (self.is_in_fence) {
            const MD_ATTRIBUTE& info = static_cast<MD_BLOCK_CODE_DETAIL*>(detail)->info;
            self.blocks.push_back({.tag = tag_in({info.text, info.size})});
        }
        return 0;
    };
    parser.text = [](MD_TEXTTYPE, const char* text, MD_SIZE size, void* own) {
        if (auto& self = *static_cast<FenceReader*>(own); self.is_in_fence) self.add({text, size});
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE, void*, void* own) {
        static_cast<FenceReader*>(own)->is_in_fence = false;
        return 0;
    };
    parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    md_parse(reader.source.data(), reader.source.size(), &parser, &reader);
    std::erase_if(reader.blocks, [](const CodeBlock& block) { return block.lines_before == 0; });
    return std::move(reader.blocks);
}

}  // namespace fuzz2048
