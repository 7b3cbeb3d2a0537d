#include "tool/cli/mark_files.h"

#include <algorithm>
#include <set>

#include "harness/report/marks_table.h"
#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "tool/languages/encoding.h"
#include "tool/languages/tokens.h"
#include "tool/os/outputs.h"

namespace fuzz2048 {
namespace {

bool has_marks(const std::vector<Outcome>& programs) {
    return best_of(programs).marks.has_value();
}

/// A file that the teacher has edited is not replaced, even though it starts as ours do.
bool is_unedited(const Path& file, bool (*is_ours)(std::string_view)) {
    return is_replaceable(file, [&](std::string_view head) {
        return is_ours(head) && (is_sealed(file) || !can_be_sealed(file));
    });
}

MarkRows earlier_rows(const Path& table) {
    const bool is_ours =
        !is_stream(table) && is_regular_file(table) && is_replaceable(table, is_table_of_marks);
    return is_ours ? rows_in(read_file(table)) : MarkRows();
}

/// A student's page names no other student, and no path of the teacher's machine.
std::string page_for(std::vector<Outcome> programs, const std::vector<ClassList::Row>& rows,
                     const Style& style) {
    for (Outcome& outcome : programs) {
        outcome.passed_over.clear();
        for (Finding& finding : outcome.findings) finding.path.clear();
    }
    std::string html = html_report(programs, style);
    std::string sources;
    for (const ClassList::Row& row : rows) {
        const Path& path = row.handed_in;
        if (!path.empty())
            html = replaced(std::move(html), escaped(path.string()),
                            escaped(path.filename().string()));
        if (row.obstacle.empty() && is_regular_file(row.source.file()))
            sources += to_utf8(read_file(row.source.file()));
    }
    return without_paths(std::move(html), sources);
}

}  // namespace

MarkFiles::MarkFiles(Flags& flags, const Reporter& reporter) : reporter_(reporter) {
    flags.text("--csv", table_, "FILE", "Also write a row of marks for each student");
    flags.text("--feedback", folder_, "DIR", "Also write a page for each student");
}

ClassPlace MarkFiles::whole_class_of(const ClassPlace& place) const {
    for (const EarlierMark& earlier : earlier_rows_and_pages()) {
        const std::optional<ClassPlace>& whole = earlier.label.place;
        if (whole && whole->holds(place)) return *whole;
    }
    return place;
}

void MarkFiles::prepare(const std::vector<ClassList::Row>& rows, const ClassPlace& place,
                        const std::string& scale) {
    label_ = scale + ' ' + place.to_text();
    for (const ClassList::Row& row : rows) {
        if (!row.student.empty()) students_[row.student].rows.push_back(row);
    }
    if (students_.empty()) return;
    if (!folder_.empty()) name_pages();
    refuse_to_overwrite();
    for (const EarlierMark& earlier : earlier_rows_and_pages()) {
        const Label& label = earlier.label;
        const char* kind = earlier.file == table_ ? "file" : "folder";
        if (label.place && label.place->root != place.root)
            throw Error(
                "{} is of the class in {}; name another {} if this is another class, or delete it "
                "if this is the same class in a new place",
                earlier.file.string(), label.place->root.string(), kind);
        if (student_of(earlier) != nullptr || label.scale == scale) continue;
        if (!label.place)
            throw Error(
                "{} tells of {}, who is not in this run and is not known to be in this class; "
                "check the whole class, or name another {}",
                earlier.file.string(), earlier.name, kind);
        throw Error(
            "{} was marked with another --problem, --boards, --strict, --lenient or version of "
            "fuzz2048; give the same as then, or mark the whole class again",
            earlier.file.string());
    }
    if (!folder_.empty()) make_folder(folder_);
}

void MarkFiles::add(const Outcome& outcome) {
    if (students_.contains(outcome.student)) students_[outcome.student].programs.push_back(outcome);
}

void MarkFiles::write() const {
    if (students_.empty()) return;
    refuse_to_overwrite();
    const std::vector<EarlierMark> earlier = earlier_rows_and_pages();
    const bool has_marked = std::any_of(students_.begin(), students_.end(), [](const auto& one) {
        return has_marks(one.second.programs);
    });
    if (!earlier.empty() && (interrupted() || !has_marked))
        return reporter_.tell(Remark("progress.marks-kept"));
    std::set<std::string> kept;
    for (const EarlierMark& one : earlier) {
        if (student_of(one) != nullptr && is_kept(one)) kept.insert(one.name);
    }
    for (const std::string& name : kept) reporter_.tell(Remark("progress.student-kept", name));
    const auto first_page = std::find_if(
        earlier.begin(), earlier.end(), [&](const EarlierMark& one) { return one.file != table_; });
    if (!table_.empty()) write_table({earlier.begin(), first_page});
    if (!folder_.empty()) write_pages({first_page, earlier.end()});
}

MarkFiles::Label MarkFiles::label_of(const Path& file) {
    const std::string text = origin_of(file);
    const std::size_t space = text.find(' ');
    if (space == std::string::npos) return {};
    return {text.substr(0, space), ClassPlace::from_text(text.substr(space + 1))};
}

std::vector<MarkFiles::EarlierMark> MarkFiles::earlier_rows_and_pages() const {
    std::vector<EarlierMark> all;
    const Label of_table = label_of(table_);
    for (const auto& row : earlier_rows(table_)) all.push_back({table_, row.first, of_table});
    std::error_code no_folder;
    for (const Path& file : std::filesystem::recursive_directory_iterator(folder_, no_folder)) {
        if (file.extension() == ".html" && may_have_been_sealed(file) && !reporter_.writes(file) &&
            is_replaceable(file, is_html_report))
            all.push_back(
                {file, file.lexically_relative(folder_).replace_extension(), label_of(file)});
    }
    return all;
}

/// An earlier release named a student by the whole name of what they handed in, without a section.
const MarkFiles::Student* MarkFiles::student_of(const EarlierMark& earlier) const {
    for (const auto& [name, student] : students_) {
        const bool may_be_renamed = !earlier.label.place || !contains(name, "/");
        const auto is_named = [&](const ClassList::Row& row) {
            return may_be_renamed && row.handed_in.filename() == earlier.name;
        };
        if (earlier.name == as_in_table(name) || earlier.name + ".html" == student.page ||
            std::any_of(student.rows.begin(), student.rows.end(), is_named))
            return &student;
    }
    return nullptr;
}

/// An earlier row or page stays unless this run has marks for its student.
bool MarkFiles::is_kept(const EarlierMark& earlier) const {
    const Student* student = student_of(earlier);
    return student == nullptr || !has_marks(student->programs);
}

bool MarkFiles::keeps(const Student& student, const std::vector<EarlierMark>& earlier) const {
    if (has_marks(student.programs)) return false;
    return std::any_of(earlier.begin(), earlier.end(),
                       [&](const EarlierMark& one) { return student_of(one) == &student; });
}

/// The pages may be copied to a system that takes Kim and kim for one name.
void MarkFiles::name_pages() {
    std::map<std::string, std::string> owners;
    for (const EarlierMark& earlier : earlier_rows_and_pages()) {
        if (earlier.file != table_) owners.emplace(in_lower_case(earlier.name), earlier.name);
    }
    for (auto& [name, student] : students_) {
        const bool is_first = owners.emplace(in_lower_case(name), name).first->second == name;
        student.page = name + (is_first ? "" : '~' + digest_of(name).substr(0, 4)) + ".html";
    }
}

void MarkFiles::refuse_to_overwrite() const {
    if (!table_.empty() && !is_stream(table_) &&
        (std::filesystem::is_directory(table_) || !is_unedited(table_, is_table_of_marks) ||
         reporter_.writes(table_)))
        throw Error(
            "--csv would write over {}, which is not a table of marks or has been changed or "
            "copied; name a new file after --csv",
            table_);
    for (const auto& student : students_) {
        const Path page = Path(folder_) / student.second.page;
        if (!folder_.empty() && (!is_unedited(page, is_html_report) || reporter_.writes(page)))
            throw Error(
                "--feedback would write over {}, which is not a page as fuzz2048 left it; name "
                "another folder",
                page.string());
    }
}

void MarkFiles::write_table(const std::vector<EarlierMark>& earlier) const {
    MarkRows rows = earlier_rows(table_);
    for (const EarlierMark& row : earlier) {
        if (!is_kept(row)) rows.erase(row.name);
    }
    for (const auto& [name, student] : students_) {
        if (keeps(student, earlier)) continue;
        rows[as_in_table(name)] = row_of_marks(student.programs, student.page, reporter_.style());
    }
    if (is_stream(table_)) return append_to_file(table_, table_of_marks(rows));
    write_sealed(table_, table_of_marks(rows), label_);
}

void MarkFiles::write_pages(const std::vector<EarlierMark>& earlier) const {
    for (const auto& entry : students_) {
        const Student& student = entry.second;
        if (keeps(student, earlier)) continue;
        write_sealed(Path(folder_) / student.page,
                     page_for(student.programs, student.rows, reporter_.style()), label_);
    }
    // These are the pages that a student had under an earlier name.
    for (const EarlierMark& one : earlier) {
        if (!is_kept(one) && one.name + ".html" != student_of(one)->page && is_sealed(one.file))
            remove(one.file);
    }
}

}  // namespace fuzz2048
