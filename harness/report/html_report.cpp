// The frame of a page, the table of a class, and the section of each outcome.
#include <fmt/format.h>

#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "harness/report/sentences.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kPageStyle =
#include "embedded/page.css"
    ;
constexpr std::string_view kPageScript =
#include "embedded/page.js"
    ;

constexpr std::string_view kGenerator = R"(<meta name="generator" content="fuzz2048">)";

constexpr std::string_view kWarning = R"(class="warning")";

std::string link_to(std::string_view name, std::size_t index, std::string_view html) {
    return element("a", fmt::format(R"(href="#{}{}")", name, index), html);
}

std::string badge_of(const Outcome& outcome, const Style& style) {
    if (outcome.is_running)
        return element("span", R"(class="verdict")", html_of(Remark("page.running"), style));
    return element("span", fmt::format(R"(class="verdict {}")", name_of(outcome.verdict())),
                   html_of(word_for(outcome.verdict()), style));
}

std::string section_of(const Outcome& outcome, std::size_t index, bool has_table,
                       const Style& style) {
    const std::string id = fmt::format("subject{}", index);
    std::string html = element("h2", "", badge_of(outcome, style) + ' ' + escaped(outcome.subject));
    const auto add = [&](const Remark& sentence, std::string_view attributes = "") {
        html += paragraph(sentence, style, attributes);
    };
    for (const std::string& error : say(outcome.errors, style.locale)) html += preformatted(error);
    if (outcome.is_running) {
        add(Remark("page.so-far", outcome.findings.size()), kHeadline);
    } else if (outcome.verdict() == Verdict::Pass) {
        add(Remark("page.no-failure"), kHeadline);
    }
    if (outcome.marks) add(Remark("story.marks", outcome.marks->passed, outcome.marks->boards));
    html += html_stories(outcome, style);
    for (const Remark& warning : outcome.warnings) add(Remark("story.warning", warning), kWarning);
    html += html_plots(outcome.timeline, style);
    if (outcome.coverage) html += html_coverage(*outcome.coverage, id, style);
    if (!outcome.tried.empty())
        add(Remark("story.tried", joined(say(outcome.tried, style.locale), "\n")), kAside);
    for (const Remark& note : outcome.notes) add(Remark("story.note", note), kAside);
    if (has_table)
        html += element("p", "", link_to("row", index, html_of(Remark("page.back"), style)));
    if (outcome.runs > 0) add(effort_of(outcome), kAside);
    return element("section", fmt::format(R"(id="{}")", id), html) + '\n';
}

std::string class_row(const Outcome& outcome, std::size_t index, const Style& style) {
    const bool has_board = !outcome.findings.empty() && !outcome.findings.front().questions.empty();
    std::string cells;
    for (const std::string& cell :
         {link_to("subject", index, escaped(outcome.subject)), badge_of(outcome, style),
          cell_of_marks(outcome), escaped(cell_of_faults(outcome, style)),
          has_board ? std::to_string(outcome.findings.front().question().board.size()) : ""}) {
        cells += element("td", "", cell);
    }
    return element("tr", fmt::format(R"(id="row{}")", index), cells);
}

std::string class_table(const std::vector<Outcome>& outcomes, const Style& style) {
    std::string headers;
    for (const char* column :
         {"table.program", "table.verdict", "table.marks", "table.fault", "table.size"}) {
        headers += element("th", R"(scope="col")",
                           element("button", R"(type="button")", html_of(Remark(column), style)));
    }
    std::string rows;
    for (std::size_t index = 0; index < outcomes.size(); ++index)
        rows += class_row(outcomes[index], index, style);
    const std::string head = element("thead", "", element("tr", "", headers));
    return element("table", R"(class="class" id="class")", head + element("tbody", "", rows)) +
           '\n';
}

/// `totals` is the sentence above the table, which only several outcomes get.
std::string body_of_report(const std::vector<Outcome>& outcomes, const Remark& totals,
                           const Style& style) {
    const bool has_table = outcomes.size() > 1;
    std::string body = has_table ? paragraph(totals, style) + class_table(outcomes, style) : "";
    if (const Remark names = passed_over_in(outcomes); !names.empty())
        body += paragraph(names, style);
    for (std::size_t index = 0; index < outcomes.size(); ++index)
        body += section_of(outcomes[index], index, has_table, style);
    return body;
}

}  // namespace

std::string html_page(const Remark& title, std::string_view head, std::string_view body,
                      std::string_view script, const Style& style) {
    std::string words;  // that the script adds to the page
    for (const std::string key : {"page.previous", "page.next", "page.keys", "page.opens-at",
                                  "page.copy", "page.copied", "page.selected"})
        words += fmt::format(R"( data-{}="{}")", key.substr(key.find('.') + 1),
                             html_of(Remark(key), style));
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<meta charset="utf-8">
{}
<meta name="color-scheme" content="light dark">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self' 'unsafe-inline'; script-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'">
<title>{}</title>
<style>{}</style>{}
<main id="main"{}><h1>fuzz2048</h1>
{}</main>
<script>{}{}</script>
</html>
)",
                       code_of(style.locale), kGenerator, html_of(title, style), kPageStyle, head,
                       words, body, kPageScript, script);
}

std::string html_section(const Outcome& outcome, const Style& style) {
    return section_of(outcome, 0, /*has_table=*/false, style);
}

std::string html_report(const std::vector<Outcome>& outcomes, const Style& style) {
    const Remark totals = totals_of(outcomes);
    Remark title = totals;
    if (outcomes.size() == 1)
        title =
            Remark("list.colon", word_for(outcomes.front().verdict()), outcomes.front().subject);
    std::string body = body_of_report(outcomes, totals, style);
    if (outcomes.size() == 1 && !outcomes.front().timeline.empty())
        body += html_time_of_writing(/*is_unfinished=*/false, style);
    return html_page(Remark("page.title", title), "", body, "", style);
}

std::string unfinished_html_report(const std::vector<Outcome>& outcomes, const Style& style) {
    const Remark totals("page.totals-so-far", totals_of(outcomes));
    const std::string body =
        paragraph(Remark("page.unfinished"), style, R"(class="status warning")") +
        html_time_of_writing(/*is_unfinished=*/true, style) +
        body_of_report(outcomes, totals, style);
    return html_page(Remark("page.title", Remark("page.running")),
                     R"(<noscript><meta http-equiv="refresh" content="5"></noscript>)", body,
                     "reloadSoon();", style);
}

bool is_html_report(std::string_view text) {
    const std::string head = first_lines(text, 8);
    return head.starts_with("<!DOCTYPE html>") &&
           (contains(head, kGenerator) || contains(head, "<title>fuzz2048 report</title>"));
}

}  // namespace fuzz2048
