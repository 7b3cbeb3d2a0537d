#include "harness/report/markup.h"

#include "board/helpers/printable.h"

namespace fuzz2048 {

std::string escaped(std::string_view text) {
    std::string safe = replaced(printable(text), "&", "&amp;");
    for (const auto& [from, to] :
         {std::pair{"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}}) {
        safe = replaced(std::move(safe), from, to);
    }
    return safe;
}

std::string element(std::string_view tag, std::string_view attributes, std::string_view html) {
    return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes,
                       html);
}

std::string preformatted(std::string_view text, std::string_view classes) {
    return element("pre", fmt::format(R"(class="{}" tabindex="0")", classes), escaped(text));
}

std::string source_line(int number, std::string_view code, bool is_marked) {
    return element("span", R"(class="number")",
                   (is_marked ? "&gt; " : "") + std::to_string(number)) +
           escaped(code);
}

std::string html_of(const Remark& remark, const Style& style) {
    return say(remark, style.locale, [](std::string_view text, bool is_wording) {
        std::string html;
        bool is_code = false;
        for (char letter : escaped(text)) {
            if (letter == '`' && is_wording) {
                is_code = !is_code;
                html += is_code ? "<code>" : "</code>";
            } else {
                html += letter;
            }
        }
        return html;
    });
}

std::string paragraph(const Remark& remark, const Style& style, std::string_view attributes) {
    return element("p", attributes, html_of(remark, style));
}

}  // namespace fuzz2048
