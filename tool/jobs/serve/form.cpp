#include "tool/jobs/serve/form.h"

#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "tool/jobs/serve/upload.h"
#include "tool/languages/toolchain.h"
#include "tool/os/installation.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kFormBody =
#include "embedded/form.html"
    ;
constexpr std::string_view kOldAddressBody =
#include "embedded/old_address.html"
    ;
constexpr std::string_view kFormStyle =
#include "embedded/form.css"
    ;
constexpr std::string_view kKeptScript =
#include "embedded/kept.js"
    ;
constexpr std::string_view kMarksScript =
#include "embedded/marks.js"
    ;
constexpr std::string_view kFormScript =
#include "embedded/form.js"
    ;
constexpr std::string_view kWrongExample =
#include "embedded/merge_twice.cpp"
    ;

/// Only the languages that this machine has are offered.
std::string language_options() {
    std::string options;
    for (const Language& language : languages()) {
        if (!is_installed(language)) continue;
        options +=
            element("option", fmt::format(R"(data-type="{}")", language.media_type), language.name);
    }
    return options;
}

std::string problem_options() {
    std::string options;
    for (const Problem& problem : problems())
        options += element("option", fmt::format(R"(value="{}")", problem.name),
                           escaped(fmt::format("{} ({})", problem.title, problem.name)));
    return options;
}

/// A blank such as {serve.check} stands for that phrase.
std::string page_with(std::string_view body, Blanks blanks, const std::string& head,
                      const std::string& script, const Style& style) {
    for (auto at = body.find("{serve."); at != std::string_view::npos;
         at = body.find("{serve.", at + 1)) {
        const std::string_view blank = body.substr(at, body.find('}', at) + 1 - at);
        blanks[std::string(blank)] =
            html_of(Remark(blank.substr(1, blank.size() - 2), kMaxUploadBytes >> 10), style);
    }
    return html_page(Remark("page.title", Remark("serve.title")),
                     head + element("style", "", kFormStyle), filled_in(body, blanks),
                     std::string(kKeptScript) + script, style);
}

}  // namespace

Editor installed_editor() {
    return {read_file(support_file("editor/editor.js")),
            read_file(support_file("editor/editor.css"))};
}

std::string form_page(Locale locale) {
    const bool can_run_example = is_installed(language_named("c++"));
    return page_with(
        kFormBody,
        {{"{most-bytes}", std::to_string(kMaxUploadBytes)},
         {"{example}", can_run_example ? escaped(kWrongExample) : ""},
         {"{languages}", language_options()},
         {"{problems}", problem_options()}},
        R"(<link rel="stylesheet" href="editor.css"><script src="editor.js"></script>)",
        std::string(kMarksScript).append(kFormScript), {.locale = locale});
}

std::string page_of_old_address(Locale locale) {
    return page_with(kOldAddressBody, {}, "", "showKeptWork();", {.locale = locale});
}

}  // namespace fuzz2048
