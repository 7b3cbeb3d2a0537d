#include <fmt/format.h>

#include "harness/report/campaign_page.h"
#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "harness/report/story.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kPageStyle =
#include "embedded/page.css"
    ;
constexpr std::string_view kPageScript =
#include "embedded/page.js"
    ;

constexpr std::string_view kGenerator = R"(<meta name="generator" content="fuzz2048">)";

class Page {
  public:
    explicit Page(Style style) : style_(std::move(style)) {}

    std::string of(const std::vector<Outcome>& outcomes, bool is_final) const {
        std::string body =
            is_final ? "" : paragraph(Remark("page.unfinished"), R"(class="warning")");
        if (outcomes.size() > 1) body += table_of(outcomes, is_final);
        if (const Remark names = passed_over_in(outcomes); !names.empty()) body += paragraph(names);
        for (std::size_t index = 0; index < outcomes.size(); ++index)
            body += section_of(outcomes[index], index, outcomes.size() > 1);
        const Remark title = is_final ? title_of(outcomes) : Remark("page.running");
        return html_page(Remark("page.title", title),
                         is_final ? "" : R"(<meta http-equiv="refresh" content="5">)", body, "",
                         style_);
    }

    std::string section_of(const Outcome& outcome, std::size_t index, bool has_table) const {
        std::string html = element("h2", "", badge_of(outcome) + ' ' + escaped(outcome.subject));
        for (const std::string& error : say(outcome.errors, style_.locale)) html += block_of(error);
        if (outcome.is_running) {
            html +=
                paragraph(Remark("page.so-far", outcome.findings.size()), R"(class="headline")");
        } else if (outcome.verdict() == Verdict::Pass) {
            html += paragraph(Remark("page.no-failure"), R"(class="headline")");
        }
        if (outcome.marks)
            html += paragraph(Remark("story.marks", outcome.marks->passed, outcome.marks->boards));
        for (const Remark& warning : outcome.warnings)
            html += paragraph(Remark("story.warning", warning), R"(class="warning")");
        html += plots_of(outcome.timeline, style_);
        for (const Finding& finding : outcome.findings) html += html_article(finding, style_);
        if (outcome.coverage) html += sources_of(*outcome.coverage, style_);
        if (!outcome.tried.empty())
            html += paragraph(
                Remark("story.tried", joined(say(outcome.tried, style_.locale), "\n")), kAside);
        for (const Remark& note : outcome.notes)
            html += paragraph(Remark("story.note", note), kAside);
        if (has_table)
            html += element(
                "p", "",
                element("a", fmt::format(R"(href="#row{}")", index), text(Remark("page.back"))));
        return element("section", fmt::format(R"(id="subject{}")", index),
                       html + paragraph(effort_of(outcome), kAside)) +
               '\n';
    }

  private:
    std::string text(const Remark& remark) const { return html_of(remark, style_); }
    std::string paragraph(const Remark& remark, std::string_view attributes = "") const {
        return fuzz2048::paragraph(remark, style_, attributes);
    }

    static Remark title_of(const std::vector<Outcome>& outcomes) {
        if (outcomes.size() != 1) return totals_of(outcomes);
        return Remark("list.colon", word_for(outcomes.front().verdict()), outcomes.front().subject);
    }

    std::string badge_of(const Outcome& outcome) const {
        if (outcome.is_running)
            return element("span", R"(class="verdict")", text(Remark("page.running")));
        return element("span", fmt::format(R"(class="verdict {}")", name_of(outcome.verdict())),
                       text(word_for(outcome.verdict())));
    }

    std::string row_of(const Outcome& outcome, std::size_t index) const {
        const bool has_board =
            !outcome.findings.empty() && !outcome.findings.front().questions.empty();
        std::string cells;
        for (const std::string& cell :
             {element("a", fmt::format(R"(href="#subject{}")", index), escaped(outcome.subject)),
              badge_of(outcome), escaped(joined(short_causes(outcome, style_), "; ")),
              has_board ? std::to_string(outcome.findings.front().question().board.size()) : ""}) {
            cells += element("td", "", cell);
        }
        return element("tr", fmt::format(R"(id="row{}")", index), cells);
    }

    std::string table_of(const std::vector<Outcome>& outcomes, bool is_final) const {
        std::string headers;
        for (const char* column : {"table.program", "table.verdict", "table.fault", "table.size"}) {
            headers += element("th", R"(scope="col")",
                               element("button", R"(type="button")", text(Remark(column))));
        }
        std::string rows;
        for (std::size_t index = 0; index < outcomes.size(); ++index)
            rows += row_of(outcomes[index], index);
        return paragraph(is_final ? totals_of(outcomes)
                                  : Remark("page.totals-so-far", totals_of(outcomes))) +
               element(
                   "table", R"(class="class")",
                   element("thead", "", element("tr", "", headers)) + element("tbody", "", rows)) +
               '\n';
    }

    Style style_;
};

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
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; connect-src 'self'">
<title>{}</title>{}
<style>{}</style>
<main{}><h1>fuzz2048</h1>
{}</main>
<script>{}{}</script>
</html>
)",
                       code_of(style.locale), kGenerator, html_of(title, style), head, kPageStyle,
                       words, body, kPageScript, script);
}

std::string html_section(const Outcome& outcome, const Style& style) {
    return Page(style).section_of(outcome, 0, false);
}

std::string html_report(const std::vector<Outcome>& outcomes, const Style& style) {
    return Page(style).of(outcomes, true);
}

std::string unfinished_html_report(const std::vector<Outcome>& outcomes, const Style& style) {
    return Page(style).of(outcomes, false);
}

bool is_html_report(std::string_view text) {
    const std::string head = first_lines(text, 8);
    return head.starts_with("<!DOCTYPE html>") &&
           (contains(head, kGenerator) || contains(head, "<title>fuzz2048 report</title>"));
}

}  // namespace fuzz2048
