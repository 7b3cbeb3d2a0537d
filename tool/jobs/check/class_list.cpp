#include "tool/jobs/check/class_list.h"

#include "board/helpers/error.h"

namespace fuzz2048 {
namespace {

std::string_view key_of(Obstacle obstacle) {
    switch (obstacle) {
        case Obstacle::None:
            break;
        case Obstacle::Empty:
            return "error.nothing-handed-in";
        case Obstacle::NoCode:
            return "error.no-code";
        case Obstacle::Unreadable:
            return "error.unreadable";
        case Obstacle::BadArchive:
            return "error.bad-archive";
        case Obstacle::Encrypted:
            return "error.encrypted";
        case Obstacle::Link:
            return "error.link";
        case Obstacle::TooLarge:
            return "error.over-size";
        case Obstacle::TooManyFiles:
            return "error.over-count";
        case Obstacle::TooDeep:
            return "error.over-depth";
    }
    return "";
}

Remark obstacle_in(const Submission& submission) {
    if (submission.obstacle == Obstacle::None) return {};
    if (submission.obstacle == Obstacle::NoCode && submission.detail == submission.name.filename())
        return Remark("error.not-code", submission.name.string());
    return Remark(key_of(submission.obstacle), submission.name.string(), submission.detail);
}

ClassList::Student student_with(const Path& name, const std::vector<Submission>& rows) {
    const auto is_program = [](const Submission& row) { return row.obstacle == Obstacle::None; };
    const auto first = std::find_if(rows.begin(), rows.end(), is_program);
    if (first == rows.end()) return {{name}, obstacle_in(rows.front())};
    if (first->name == name) return {{name, first->file}};
    Path folder = first->file.parent_path();
    for (const Submission& row : rows) {
        while (is_program(row) && *row.file.lexically_relative(folder).begin() == "..")
            folder = folder.parent_path();
    }
    return {{name, folder.empty() ? "." : folder}};
}

}  // namespace

std::vector<ClassList::Student> ClassList::students_at(const Path& path) {
    std::map<Path, std::vector<Submission>> by_student;
    for (const Submission& row : submissions_.find(path))
        by_student[row.handed_in.empty() ? row.name : row.handed_in].push_back(row);
    if (by_student.empty()) throw Error(Remark("error.no-source", path.string()));
    std::vector<Student> students;
    students.reserve(by_student.size());
    for (const auto& [name, rows] : by_student) students.push_back(student_with(name, rows));
    return students;
}

Work ClassList::work_at(const Path& path) {
    const std::vector<Submission> rows = submissions_.find(path);
    if (rows.empty()) throw Error(Remark("error.no-source", path.string()));
    const Student student = student_with(path, rows);
    if (!student.obstacle.empty()) throw Error(student.obstacle);
    return student.work;
}

std::vector<ClassList::Row> ClassList::rows_of(const Solution& wanted) {
    if (!wanted.command.empty()) return {{wanted}};
    std::vector<Row> rows;
    const std::vector<Submission> found = submissions_.find(wanted.path);
    // If the class's own archive is damaged, so may the students' files in it be.
    const bool is_class_whole = std::none_of(found.begin(), found.end(), [](const Submission& one) {
        return one.handed_in.empty() && one.obstacle != Obstacle::None;
    });
    for (const Submission& submission : found) {
        Row& row = rows.emplace_back(Row{wanted});
        row.solution.path = submission.name;
        row.solution.unpacked = submission.file;
        row.solution.barred = submission.barred;
        row.obstacle = obstacle_in(submission);
        if (is_class_whole) row.obstacle_kind = ErrorKind::Submission;
        if (submission.obstacle == Obstacle::Unreadable) row.obstacle_kind = ErrorKind::Machine;
        row.handed_in = submission.handed_in.empty() ? submission.name : submission.handed_in;
        row.student = submission.student;
        row.is_somebody =
            !submission.handed_in.empty() || (row.obstacle.empty() && exists(submission.file));
    }
    if (rows.empty())
        rows.push_back({.solution = wanted,
                        .obstacle = Remark("error.no-source", wanted.name()),
                        .is_somebody = false});
    return rows;
}

Solution ClassList::one(const Solution& wanted) {
    const std::vector<Row> rows = rows_of(wanted);
    if (rows.size() > 1)
        throw Error("{} holds {} programs; name one, such as {}", wanted.name(), rows.size(),
                    rows.front().solution.name());
    if (!rows.front().obstacle.empty()) throw Error(rows.front().obstacle);
    return rows.front().solution;
}

}  // namespace fuzz2048
