#include "harness/report/report.h"

#include <algorithm>

#include "board/helpers/printable.h"
#include "harness/report/story.h"

namespace fuzz2048 {
namespace {

/// Without the byte order mark, Excel would read the names in the system's own encoding.
constexpr std::string_view kHeader =
    "\xEF\xBB\xBFstudent,file,verdict,passed,boards,fault,warning\r\n";

/// An apostrophe keeps what starts like a formula from being one. Where a spreadsheet splits at
/// semicolons, what follows one starts a cell too.
std::string cell_for(const std::string& text) {
    const std::string plain = replaced(replaced(printable(text), "\n", " "), "\t", " ");
    std::string cell = "\"";
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const std::string_view rest = std::string_view(plain).substr(
            std::min(plain.find_first_not_of(" \"", at), plain.size()));
        for (std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
            if ((at == 0 || plain[at - 1] == ';') && rest.starts_with(sign)) cell += '\'';
        }
        cell.append(plain[at] == '"' ? 2 : 1, plain[at]);
    }
    return cell + '"';
}

std::string fault_in_words(const Outcome& outcome, const Style& style) {
    if (!outcome.errors.empty()) return short_causes(outcome, style).front();
    Remarks sentences;
    for (const Finding& finding : outcome.findings) {
        const Diagnosis& diagnosis = finding.diagnosis;
        if (!diagnosis.fault.empty() && diagnosis.alternatives.empty()) {
            sentences.emplace_back("story.likely", Remark("fault." + diagnosis.fault));
        } else if (!diagnosis.seen.empty() && !is_breakdown(finding.kind())) {
            sentences.emplace_back("story.seen", diagnosis.seen.front().summary);
        } else {
            Finding nameless = finding;
            nameless.subject.name = style.say("word.the-program");
            sentences.push_back(headline(nameless));
        }
    }
    return joined(say(sentences, style.locale), " ");
}

std::string row_for(std::vector<const Outcome*> programs, const Style& style) {
    const auto rank = [](const Outcome* one) {
        return std::pair(one->marks ? -static_cast<long>(one->marks->passed) : 1, one->verdict());
    };
    std::stable_sort(
        programs.begin(), programs.end(),
        [&](const Outcome* one, const Outcome* other) { return rank(one) < rank(other); });
    const Outcome& best = *programs.front();
    Remarks warnings = best.warnings;
    Words others;
    for (const Outcome* other : std::span(programs).subspan(1))
        others.push_back(other->subject +
                         (other->marks ? fmt::format(" ({})", other->marks->passed) : ""));
    if (!others.empty()) warnings.emplace_back("warning.several-programs", joined(others, ", "));
    return joined({cell_for(name_of_student(best)), cell_for(best.subject),
                   std::string(name_of(best.verdict())),
                   best.marks ? fmt::format("{},{}", best.marks->passed, best.marks->boards) : ",",
                   cell_for(fault_in_words(best, style)),
                   cell_for(joined(say(warnings, style.locale), "; "))},
                  ",") +
           "\r\n";
}

}  // namespace

std::string csv_report(const std::vector<Outcome>& outcomes, const Style& style) {
    Words students;
    std::map<std::string, std::vector<const Outcome*>> programs;
    for (const Outcome& outcome : outcomes) {
        if (!programs.contains(outcome.student)) students.push_back(outcome.student);
        programs[outcome.student].push_back(&outcome);
    }
    std::string text(kHeader);
    for (const std::string& student : students) text += row_for(programs.at(student), style);
    return text;
}

bool is_csv_report(std::string_view text) {
    return text.starts_with(kHeader);
}

}  // namespace fuzz2048
