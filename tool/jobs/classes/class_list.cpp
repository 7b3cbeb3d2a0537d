#include "tool/jobs/classes/class_list.h"

#include "board/helpers/error.h"

namespace fuzz2048 {
namespace {

const std::map<Obstacle, std::string_view> kErrorsOfObstacles{
    {Obstacle::Empty, "error.nothing-handed-in"}, {Obstacle::NoCode, "error.no-code"},
    {Obstacle::Unreadable, "error.unreadable"},   {Obstacle::BadArchive, "error.bad-archive"},
    {Obstacle::Encrypted, "error.encrypted"},     {Obstacle::Link, "error.link"},
    {Obstacle::TooLarge, "error.over-size"},      {Obstacle::TooManyFiles, "error.over-count"},
    {Obstacle::TooDeep, "error.over-depth"}};

Remark obstacle_in(const Submission& submission) {
    if (submission.obstacle == Obstacle::None) return {};
    if (submission.obstacle == Obstacle::NoCode && submission.detail == submission.name.filename())
        return Remark("error.not-code", submission.name.string());
    return Remark(kErrorsOfObstacles.at(submission.obstacle), submission.name.string(),
                  submission.detail);
}

ClassList::Row row_of_student(Source engine, const Path& name,
                              const std::vector<Submission>& rows) {
    engine.submission = name;
    const auto is_program = [](const Submission& row) { return row.obstacle == Obstacle::None; };
    const auto first = std::find_if(rows.begin(), rows.end(), is_program);
    if (first == rows.end()) return {engine, obstacle_in(rows.front()), ErrorKind::Submission};
    Path files = first->name == name ? first->file : first->file.parent_path();
    for (const Submission& row : rows) {
        while (is_program(row) && *row.file.lexically_relative(files).begin() == "..")
            files = files.parent_path();
    }
    engine.unpacked = files.empty() ? "." : files;
    return {engine};
}

}  // namespace

std::vector<ClassList::Row> ClassList::students_at(const Path& path, const Source& engine) {
    std::map<Path, std::vector<Submission>> by_student;
    for (const Submission& row : submissions_.find(path))
        by_student[row.handed_in.empty() ? row.name : row.handed_in].push_back(row);
    if (by_student.empty()) throw Error(Remark("error.no-source", path.string()));
    std::vector<Row> students;
    for (const auto& [name, rows] : by_student)
        students.push_back(row_of_student(engine, name, rows));
    return students;
}

std::vector<ClassList::Row> ClassList::rows_of(const Source& wanted) {
    if (!wanted.command.empty()) return {{wanted}};
    std::vector<Row> rows;
    const std::vector<Submission> found = submissions_.find(wanted.path);
    // If the class's own archive is damaged, so may the students' files in it be.
    const bool is_class_whole = std::none_of(found.begin(), found.end(), [](const Submission& one) {
        return one.handed_in.empty() && one.obstacle != Obstacle::None;
    });
    for (const Submission& submission : found) {
        Row& row = rows.emplace_back(Row{wanted});
        row.source.path = submission.name;
        row.source.unpacked = submission.file;
        row.source.barred = submission.barred;
        row.obstacle = obstacle_in(submission);
        if (is_class_whole) row.obstacle_kind = ErrorKind::Submission;
        if (submission.obstacle == Obstacle::Unreadable) row.obstacle_kind = ErrorKind::Machine;
        row.handed_in = submission.handed_in.empty() ? submission.name : submission.handed_in;
        row.student = submission.student;
        row.is_student =
            !submission.handed_in.empty() || (row.obstacle.empty() && exists(submission.file));
    }
    if (rows.empty())
        rows.push_back({.source = wanted,
                        .obstacle = Remark("error.no-source", wanted.name()),
                        .is_student = false});
    return rows;
}

Source ClassList::only_source(const Source& wanted) {
    std::vector<Row> rows{{wanted}};
    if (wanted.role == Origin::Program) rows = rows_of(wanted);
    if (!wanted.submission.empty()) {
        const std::vector<Submission> found = submissions_.find(wanted.submission);
        if (found.empty()) throw Error(Remark("error.no-source", wanted.submission));
        rows = {row_of_student(wanted, wanted.submission, found)};
    }
    if (rows.size() > 1)
        throw Error("{} holds {} programs; name one, such as {}", wanted.name(), rows.size(),
                    rows.front().source.name());
    if (!rows.front().obstacle.empty()) throw Error(rows.front().obstacle);
    return rows.front().source;
}

Outcome ClassList::search(const Row& row, const RunOptions& options) const {
    Outcome outcome{.subject = row.source.name(),
                    .seed = options.seed,
                    .errors = {row.obstacle},
                    .error_kind = row.obstacle_kind};
    if (row.obstacle.empty()) outcome = run_job(row.source, options);
    if (options.boards.gives_marks && outcome.error_kind == ErrorKind::Submission)
        outcome.marks = {0, options.boards.to_mark(*row.source.problem).size()};
    outcome.student = row.student;
    outcome.passed_over = {submissions_.passed_over().begin(), submissions_.passed_over().end()};
    return outcome;
}

}  // namespace fuzz2048
