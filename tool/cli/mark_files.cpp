#include "tool/cli/mark_files.h"

#include "harness/report/story.h"
#include "tool/languages/tokens.h"
#include "tool/os/outputs.h"

namespace fuzz2048 {
namespace {

/// A student gets nothing of the class, nor of the teacher's machine.
Outcome for_student(Outcome outcome) {
    outcome.passed_over.clear();
    std::erase_if(outcome.notes, [](const Remark& note) { return note.key() == "note.damaged"; });
    for (Finding& finding : outcome.findings) finding.path.clear();
    return outcome;
}

}  // namespace

MarkFiles::MarkFiles(Flags& flags, const Reporter& reporter) : reporter_(reporter) {
    flags.text("--csv", table_, "FILE", "Also write a row of marks for each student");
    flags.text("--feedback", folder_, "DIR", "Also write a page for each student");
}

void MarkFiles::prepare(const Words& students) {
    // The pages may be copied to a system that takes Kim and kim for one name.
    std::set<std::string> taken;
    for (const std::string& student : folder_.empty() ? Words() : students) {
        if (pages_.contains(student)) continue;
        const std::string own = name_of_student({.student = student});
        std::string name = own;
        for (int twin = 2; !taken.insert(in_lower_case(name)).second; ++twin)
            name = fmt::format("{}-{}", own, twin);
        pages_[student] = Path(folder_) / (name + ".html");
    }
    require_room();
    if (!folder_.empty()) make_folder(folder_);
}

/// A table that the teacher has added to is the teacher's, though it starts as ours does.
void MarkFiles::require_room() const {
    const auto is_ours = [&](std::string_view head) {
        return is_csv_report(head) && (is_sealed(table_) || !can_be_sealed(table_));
    };
    if (!table_.empty() && !is_stream(table_) &&
        (std::filesystem::is_directory(table_) || !is_replaceable(table_, is_ours) ||
         reporter_.writes(table_)))
        throw Error(
            "--csv would write over {}, which is not a table of marks as fuzz2048 left it; name "
            "another file, as in --csv marks.csv",
            table_);
    for (const auto& [student, page] : pages_) {
        if (!is_replaceable(page, is_html_report) || reporter_.writes(page))
            throw Error(
                "--feedback would write over {}, which is not such a page; name another folder",
                page.string());
    }
}

void MarkFiles::write(const std::vector<Outcome>& outcomes) const {
    require_room();
    const Style style = reporter_.style();
    if (!table_.empty())
        (is_stream(table_) ? append_to_file : write_sealed)(table_, csv_report(outcomes, style));
    for (const auto& [student, page] : pages_) {
        std::vector<Outcome> own;
        for (const Outcome& outcome : outcomes) {
            if (outcome.student == student) own.push_back(for_student(outcome));
        }
        write_file(page, html_report(own, style));
    }
}

}  // namespace fuzz2048
