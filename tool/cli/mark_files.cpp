#include "tool/cli/mark_files.h"

#include "harness/report/markup.h"
#include "harness/report/story.h"
#include "tool/languages/tokens.h"
#include "tool/os/outputs.h"
#include "tool/os/private_paths.h"

namespace fuzz2048 {
namespace {

/// A student gets nothing of the class, nor of the teacher's machine.
Outcome for_student(Outcome outcome) {
    outcome.passed_over.clear();
    std::erase_if(outcome.notes, [](const Remark& note) { return note.key() == "note.damaged"; });
    for (Finding& finding : outcome.findings) finding.path.clear();
    return outcome;
}

/// What the teacher has added to is the teacher's, though it starts as ours does.
bool is_unedited(const Path& file, bool (*is_ours)(std::string_view)) {
    return is_replaceable(file, [&](std::string_view head) {
        return is_ours(head) && (is_sealed(file) || !can_be_sealed(file));
    });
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

void MarkFiles::require_room() const {
    if (!table_.empty() && !is_stream(table_) &&
        (std::filesystem::is_directory(table_) || !is_unedited(table_, is_csv_report) ||
         reporter_.writes(table_)))
        throw Error(
            "--csv would write over {}, which is not a table of marks as fuzz2048 left it; name "
            "another file, as in --csv marks.csv",
            table_);
    for (const auto& [student, page] : pages_) {
        if (!is_unedited(page, is_html_report) || reporter_.writes(page))
            throw Error(
                "--feedback would write over {}, which is not a page as fuzz2048 left it; name "
                "another folder",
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
        const std::string html = replaced(html_report(own, style), escaped(student),
                                          escaped(name_of_student(own.front())));
        write_sealed(page, without_paths(html));
    }
}

}  // namespace fuzz2048
