#include "tool/read/classes/submissions.h"

#include <algorithm>

#include "board/helpers/strings.h"
#include "tool/read/classes/class_files.h"
#include "tool/read/documents/embedded_code.h"

namespace fuzz2048 {
namespace {

bool is_archive_file(const Path& path) {
    return is_archive(path) && is_file(path);
}

/// Whether a folder holds several students, and not one student's project with folders of its own.
bool holds_students(const ClassItem& folder) {
    if (!is_folder(folder.file) || platform_owner(folder.name)) return false;
    std::vector<ClassItem> items = items_in(folder);
    std::set<std::string> owners;
    for (const ClassItem& item : items) {
        if (const auto owner = platform_owner(item.name)) owners.insert(*owner);
    }
    if (owners.size() > 1) return true;
    std::erase_if(items, [](const ClassItem& item) {
        return !is_folder(item.file) && is_auxiliary_file(item.file) && !may_embed_code(item.file);
    });
    int with_sources = 0;
    for (const ClassItem& item : items) {
        if (!is_folder(item.file) || is_part_name(item.name)) return false;
        if (std::ranges::any_of(files_under(item), is_source_file, &ClassItem::file))
            ++with_sources;
    }
    return with_sources > 1 || (items.size() == 1 && holds_students(items[0]));
}

}  // namespace

SubmissionRows Submissions::find(const Path& path) {
    ClassItem item{path, path};
    if (!is_present(path)) {  // It may lead through archives.
        item = {};
        for (const Path& part : path) {
            if (is_archive_file(item.file)) {
                ArchiveLimits limits;
                const OpenedArchive opened = archives_.open(item, limits);
                if (opened.fault && !is_present(opened.folder.file / part))
                    return {row_of_fault({path, item.file}, *opened.fault)};
                item = opened.folder;
            }
            item = item / part;
        }
        if (!is_present(item.file)) return {{path, path}};
    }
    SubmissionRows rows = rows_at(item);
    std::ranges::sort(rows, {}, &Submission::name);
    return rows;
}

/// A link that the user names is followed.
SubmissionRows Submissions::rows_at(const ClassItem& item) {
    if (is_folder(item.file)) return rows_of_class(item);
    if (archives_.left_out().contains(item.file)) return {row_of_file(item, archives_)};
    if (!is_archive_file(item.file)) return {{item.name, item.file}};
    ArchiveLimits limits;
    const auto [folder, fault] = archives_.open(item, limits);
    SubmissionRows rows;
    // If the archive breaks off, the students before the break keep their rows.
    if (!fault || fault->cause == Obstacle::BadArchive) rows = rows_of_class(folder);
    if (fault) rows.push_back(row_of_fault(item, *fault));
    return rows;
}

SubmissionRows Submissions::rows_of_class(const ClassItem& folder) {
    std::vector<ClassItem> items = items_in(folder);
    std::erase_if(items, [&](const ClassItem& item) {
        return !is_folder(item.file) && is_auxiliary_file(item.file) &&
               !platform_owner(item.name) && !row_of_document(item, archives_).has_program();
    });
    SubmissionRows rows;
    if (items.size() == 1 && may_hold_students(items[0])) rows = rows_in_wrapper(items[0]);
    if (rows.empty()) rows = rows_of_students(items);
    note_items_without_rows(folder, rows);
    return rows;
}

/// A wrapper is a folder or archive that lies alone. If it holds only one student's loose files, it
/// is that student's own, and gives them its name.
SubmissionRows Submissions::rows_in_wrapper(const ClassItem& wrapper) {
    SubmissionRows rows = rows_at(wrapper);
    const auto is_loose_work = [&](const Submission& row) {
        return row.student == rows.front().student && !platform_owner(row.handed_in) &&
               (row.handed_in == row.name || is_part_name(row.handed_in));
    };
    if (!std::ranges::all_of(rows, is_loose_work)) return rows;
    for (Submission& row : rows) {
        row.handed_in = wrapper.name;
        row.student = plain_name_of(wrapper.name, is_folder(wrapper.file));
    }
    return rows;
}

SubmissionRows Submissions::rows_of_students(const std::vector<ClassItem>& items) {
    std::vector<Path> names;
    for (const ClassItem& item : items) names.push_back(item.name);
    const Owners owners(names);
    SubmissionRows rows;
    std::map<std::string, SubmissionRows> by_owner;
    for (const ClassItem& item : items) {
        const std::string owner = owners.of(item.name, is_folder(item.file));
        if (is_section(item)) {
            for (Submission& row : rows_at(item)) {
                row.student = owner / row.student;
                rows.push_back(std::move(row));
            }
            continue;
        }
        for (Submission& row : StudentWork(archives_, passed_over_).rows_of(item)) {
            row.handed_in = item.name;
            row.student = owner;
            by_owner[owner].push_back(std::move(row));
        }
    }
    for (auto& student : by_owner) append(rows, best_rows_of(std::move(student.second)));
    // Beside programs, something like `docs` or `assignment.pdf` is no student.
    const auto is_no_student = [&](const Submission& row) {
        const bool lies_here = row.name.parent_path() == items.front().name.parent_path();
        return lies_here && is_part_name(row.name) && row.lacks_code();
    };
    if (any_program(rows)) std::erase_if(rows, is_no_student);
    drop_companions(rows, true);
    return rows;
}

/// Lists as passed over all in `folder` that has no row. Of those, a loose file may use the
/// folders, sources and headers; it is barred from everything else.
void Submissions::note_items_without_rows(const ClassItem& folder, SubmissionRows& rows) {
    std::set<Path> with_rows;
    for (const Submission& row : rows)
        with_rows.insert(*row.name.lexically_relative(folder.name).begin());
    std::vector<Path> barred;
    for (const Path& child : entries_in(folder.file)) {
        const Path name = child.filename();
        const bool has_row = with_rows.contains(name);
        if (!has_row && !name.native().starts_with('.')) passed_over_.insert(folder.name / name);
        if (has_row || !(is_folder(child) || is_source_file(child) || is_header(child)))
            barred.push_back(child);
    }
    for (Submission& row : rows) {
        if (row.name == folder.name / row.name.filename()) row.barred = barred;
    }
}

/// Whether `item` is a readable folder or archive that no platform has named for one student.
bool Submissions::may_hold_students(const ClassItem& item) const {
    return (is_folder(item.file) || is_archive_file(item.file)) && !platform_owner(item.name) &&
           row_of_file(item, archives_).obstacle == Obstacle::None;
}

bool Submissions::is_section(const ClassItem& item) {
    if (!may_hold_students(item)) return false;
    ArchiveLimits limits = kStudentLimits;
    return holds_students(is_folder(item.file) ? item : archives_.open(item, limits).folder);
}

}  // namespace fuzz2048
