#include "tool/jobs/serve/upload.h"

#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "tool/languages/languages.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kFormScript =
#include "embedded/form.js"
    ;
constexpr std::string_view kWrongExample =
#include "embedded/merge_twice.cpp"
    ;

std::string option(std::string_view value, std::string_view text) {
    return element("option", fmt::format(R"(value="{}")", value), escaped(text));
}

}  // namespace

std::string form_page(Locale locale) {
    const Style style{.locale = locale};
    const auto text = [&](const char* key) {
        return html_of(Remark(key, kMaxUploadBytes >> 10), style);
    };
    std::string language_options = option("", style.say("serve.recognise"));
    for (const Language& language : languages())
        language_options += option(language.name, language.name);
    std::string problem_options;
    for (const Problem& problem : problems())
        problem_options +=
            option(problem.name, fmt::format("{} ({})", problem.title, problem.name));
    const std::string body = fmt::format(
        R"(<p>{}</p>
<form data-most-bytes="{}" data-too-large="{}" data-lost="{}" data-sending="{}" data-replace="{}" data-not-text="{}" data-example="{}">
<label for="source">{}</label>
<textarea id="source" rows="16" required spellcheck="false" autocapitalize="off" autocomplete="off" wrap="off"></textarea>
<div class="choices"><label>{} <select id="language">{}</select></label>
<label>{} <select id="problem">{}</select></label></div>
<div class="controls"><button id="check">{}</button><button type="button" id="open">{}</button><button type="button" id="example">{}</button></div>
<input type="file" id="file" hidden>
</form>
<p id="status" role="status"></p>
<div id="report" tabindex="-1"></div>
<p class="aside">{}</p>
)",
        text("serve.about"), kMaxUploadBytes, text("serve.too-large"), text("serve.lost"),
        text("serve.sending"), text("serve.replace"), text("serve.not-text"),
        escaped(kWrongExample), text("serve.source"), text("serve.language"), language_options,
        text("serve.problem"), problem_options, text("serve.check"), text("serve.open"),
        text("serve.example"), text("serve.privacy"));
    return html_page(Remark("page.title", Remark("serve.title")), "", body, kFormScript, style);
}

}  // namespace fuzz2048
