#include "tool/jobs/classes/student_names.h"

#include <algorithm>

#include "tool/read/classes/class_files.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kEachByItself = "/*";

Path full_path(const Path& path) {
    const Path full = absolute(path.empty() ? Path("command") : path).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

bool is_at_or_below(const Path& path, const Path& root) {
    return std::mismatch(root.begin(), root.end(), path.begin(), path.end()).first == root.end();
}

std::optional<Path> outermost_archive_in(const Path& path) {
    Path start;
    for (const Path& part : path) {
        start /= part;
        if (is_archive(start) && !is_folder(start)) return start;
    }
    return std::nullopt;
}

/// The students of the whole class, by the full paths of all that they handed in.
std::map<Path, std::string> students_in(const Path& root) {
    std::map<Path, std::string> students;
    Submissions submissions;
    for (const Submission& row : submissions.find(root)) students[row.handed_in] = row.student;
    students.erase(Path());
    return students;
}

/// A folder that holds the loose work of only one student is that student's own, and no class.
bool is_folder_of_student(const NamedPath& named) {
    return std::all_of(named.rows.begin(), named.rows.end(), [&](const ClassList::Row& row) {
        return row.is_student && row.student == named.rows.front().student &&
               !platform_owner(row.handed_in) &&
               (row.handed_in == row.source.path || is_part_name(row.handed_in)) &&
               !is_folder(row.source.path);
    });
}

/// Names the rows of a path that is only a part of the class.
void name_by_path(NamedPath& named, const Path& root, const Owners& owners) {
    const Path path = full_path(named.path);
    const Path own =
        path.lexically_relative(root).replace_filename(owners.of(path, is_folder(path)));
    const std::string first = named.rows.front().student;
    const bool is_one_student = std::all_of(named.rows.begin(), named.rows.end(),
                                            [&](const auto& row) { return row.student == first; });
    for (ClassList::Row& row : named.rows) {
        row.student = is_one_student || row.student.empty() ? own : own / row.student;
        // An empty folder among others is a student who handed in nothing.
        if (!is_folder(path) || row.is_student) continue;
        row.obstacle_kind = ErrorKind::Submission;
        row.is_student = true;
    }
}

}  // namespace

ClassPlace ClassPlace::around(const std::vector<NamedPath>& paths) {
    Path root = full_path(paths.front().path);
    for (const NamedPath& named : paths) {
        while (!is_at_or_below(full_path(named.path), root)) root = root.parent_path();
    }
    if (const auto archive = outermost_archive_in(root)) return {*archive, true};
    if (!is_folder(root) || (paths.size() == 1 && is_folder_of_student(paths.front())))
        return {root.parent_path(), false};
    const auto is_root = [&](const NamedPath& named) { return full_path(named.path) == root; };
    return {root, std::any_of(paths.begin(), paths.end(), is_root)};
}

std::optional<ClassPlace> ClassPlace::from_text(const std::string& text) {
    if (text.empty()) return std::nullopt;
    if (!text.ends_with(kEachByItself)) return ClassPlace{text, true};
    return ClassPlace{text.substr(0, text.size() - kEachByItself.size()), false};
}

std::string ClassPlace::to_text() const {
    return root.string().append(is_named_whole ? "" : kEachByItself);
}

bool ClassPlace::holds(const ClassPlace& other) const {
    if (is_named_whole) return is_at_or_below(other.root, root);
    return other == *this || (other.is_named_whole && other.root.parent_path() == root);
}

void name_students(std::vector<NamedPath>& paths, const ClassPlace& place) {
    const bool is_whole_class = paths.size() == 1 && full_path(paths.front().path) == place.root;
    std::vector<Path> names;
    for (const NamedPath& named : paths) names.push_back(full_path(named.path));
    const Owners owners(names);
    const auto students = place.is_named_whole && !is_whole_class ? students_in(place.root)
                                                                  : std::map<Path, std::string>();
    for (NamedPath& named : paths) {
        if (!is_whole_class) name_by_path(named, place.root, owners);
        for (ClassList::Row& row : named.rows) {
            for (const auto& student : students) {
                if (is_at_or_below(full_path(row.source.path), student.first))
                    row.student = student.second;
            }
            if (!row.is_student) row.student.clear();
        }
    }
}

}  // namespace fuzz2048
