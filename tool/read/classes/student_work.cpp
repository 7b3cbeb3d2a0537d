#include "tool/read/classes/student_work.h"

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "board/helpers/strings.h"
#include "tool/languages/companions.h"
#include "tool/read/classes/class_files.h"
#include "tool/read/documents/embedded_code.h"

namespace fuzz2048 {
namespace {

/// Other work is text that is no part of the program, or a build folder with sources.
bool may_be_other_work(const Path& path) {
    if (is_folder(path)) return is_build_name(path) && has_source_file(path);
    if (is_part_name(path) || is_auxiliary_file(path) || is_source_file(path) ||
        is_ignored_name(path))
        return false;
    const std::string text = text_if_readable(path);
    return !text.empty() && text.find('\0') == std::string::npos;
}

std::string short_list_of(Words names) {
    constexpr std::size_t kMostNamesShown = 6;
    if (names.size() > kMostNamesShown) {
        names.resize(kMostNamesShown);
        names.emplace_back("...");
    }
    return joined(names, ", ");
}

}  // namespace

SubmissionRows StudentWork::rows_of(const ClassItem& item) {
    return is_folder(item.file) ? rows_of_folder(item) : rows_of_files({item});
}

SubmissionRows StudentWork::rows_of_folder(const ClassItem& folder) {
    if (access(folder.file.c_str(), R_OK | X_OK) != 0)
        return {{folder.name, folder.file, Obstacle::Unreadable, std::strerror(errno)}};
    SubmissionRows rows = rows_of_files(files_under(folder));
    const std::vector<ClassItem> built = sources_in_builds(folder);
    if (!built.empty() && !any_program(rows)) rows = rows_of_files(built);
    std::set<std::string> children;
    for (const Path& child : std::filesystem::directory_iterator(folder.file))
        children.insert(child.filename());
    if (rows.empty() || rows[0].lacks_code()) {
        std::string names = rows.empty() ? "" : rows[0].detail;
        if (names.empty()) names = short_list_of({children.begin(), children.end()});
        return {
            {folder.name, folder.file, names.empty() ? Obstacle::Empty : Obstacle::NoCode, names}};
    }
    for (const Submission& row : rows)
        children.erase(*row.name.lexically_relative(folder.name).begin());
    for (const std::string& child : children) {
        if (may_be_other_work(folder.file / child)) passed_over_.insert(folder.name / child);
    }
    return rows;
}

/// A program in a README counts only if there is no other, since it is often the teacher's.
SubmissionRows StudentWork::rows_of_files(const std::vector<ClassItem>& files) {
    SubmissionRows rows;
    for (const ClassItem& file : files) {
        if (is_source_file(file.file)) rows.push_back(row_of_file(file, archives_));
    }
    drop_companions(rows, false);
    for (const bool takes_readme : {false, true}) {
        for (const ClassItem& file : files) {
            const bool is_readme = in_lower_case(file.name.stem().string()) == "readme";
            if (is_source_file(file.file) || is_readme != takes_readme) continue;
            append(rows, is_archive(file.file) ? rows_of_archive(file)
                                               : SubmissionRows{row_of_document(file, archives_)});
        }
        if (any_program(rows)) break;
    }
    return best_rows_of(rows);
}

SubmissionRows StudentWork::rows_of_archive(const ClassItem& archive_file) {
    const Submission own_row = row_of_file(archive_file, archives_);
    if (own_row.obstacle != Obstacle::None) return {own_row};
    const OpenedArchive opened = archives_.open(archive_file, limits_);
    SubmissionRows rows = rows_of_folder(opened.folder);
    if (opened.fault && !any_program(rows)) return {row_of_fault(archive_file, *opened.fault)};
    if (rows[0].file == opened.folder.file) rows[0].file = archive_file.file;
    return rows;
}

Submission row_of_fault(const ClassItem& item, const ArchiveFault& fault) {
    return {item.name, item.file, fault.cause, fault.detail};
}

Submission row_of_file(const ClassItem& file, const OpenedArchives& archives) {
    if (is_symlink(file.file)) return {file.name, file.file, Obstacle::Link};
    if (!archives.left_out().contains(file.file)) return {file.name, file.file};
    return row_of_fault(file, archives.left_out().at(file.file));
}

Submission row_of_document(const ClassItem& file, const OpenedArchives& archives) {
    Submission row = row_of_file(file, archives);
    if (may_embed_code(file.file)) {
        // Of a file that cannot be read, only the name tells whether it may have held code.
        const bool is_readable = row.obstacle == Obstacle::None;
        if (!is_readable && file.name.has_extension()) return row;
        if (is_readable && holds_code(file.file, text_if_readable(file.file))) return row;
    }
    const bool is_script = !is_auxiliary_file(file.file) && access(file.file.c_str(), X_OK) == 0 &&
                           text_if_readable(file.file).starts_with("#!");
    if (is_script) return row;
    return {file.name, file.file, Obstacle::NoCode, file.name.filename()};
}

bool any_program(const SubmissionRows& rows) {
    return std::ranges::any_of(rows, &Submission::has_program);
}

SubmissionRows best_rows_of(SubmissionRows rows) {
    if (rows.empty() || any_program(rows)) {
        std::erase_if(rows, [](const Submission& row) { return !row.has_program(); });
        return rows;
    }
    Submission best = *std::ranges::max_element(rows, {}, &Submission::obstacle);
    Words names;
    for (const Submission& row : rows) {
        if (row.obstacle == Obstacle::NoCode) names.push_back(row.detail);
    }
    if (best.obstacle == Obstacle::NoCode) best.detail = short_list_of(names);
    return {best};
}

void drop_companions(SubmissionRows& rows, bool among_students) {
    std::map<Path, std::set<Path>> uses;
    std::set<Path> dropped;
    for (const Submission& row : rows) {
        if (!row.has_program() || !is_source_file(row.file)) continue;
        const auto companions = companions_of(row.file, *language_of(row.file));
        if (is_test_of_another(row.file, text_if_readable(row.file), !companions.empty())) {
            dropped.insert(row.file);
            continue;
        }
        for (const Path& companion : companions)
            uses[row.file].insert(row.file.parent_path() / companion);
    }
    for (const auto& [source, companions] : uses) {
        for (const Path& companion : companions) {
            const Path top = *companion.lexically_relative(source.parent_path()).begin();
            const bool may_be_students =
                among_students && !is_part_name(top) &&
                language_of_program(text_if_readable(companion)) != nullptr;
            const bool is_mutual = uses.contains(companion) && uses.at(companion).contains(source);
            if (!may_be_students && !is_mutual) dropped.insert(companion);
        }
    }
    const auto is_dropped = [&](const Submission& row) { return dropped.contains(row.file); };
    // A student's only file is a row, whatever it is.
    if (!std::ranges::all_of(rows, is_dropped)) std::erase_if(rows, is_dropped);
}

}  // namespace fuzz2048
