#include "tool/read/classes/submissions.h"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"
#include "tool/languages/companions.h"
#include "tool/languages/encoding.h"
#include "tool/languages/languages.h"
#include "tool/languages/tokens.h"
#include "tool/read/classes/class_files.h"
#include "tool/read/documents/embedded_code.h"

namespace fuzz2048 {
namespace {

/// Each student has an allowance of their own, so that nobody can use up the class's.
constexpr ArchiveLimits kStudentLimits{.entries = 10'000, .total_bytes = std::uint64_t{256} << 20};
constexpr std::uint64_t kMaxUnpackedBytes = std::uint64_t{8} << 30;
constexpr std::size_t kMostNamesShown = 6;

bool is_archive_file(const Path& path) {
    std::error_code ignored;
    return is_archive(path) && is_regular_file(path, ignored);
}

bool is_source_file(const Path& path) {
    return language_of(path) != nullptr && !is_folder(path);
}

bool is_only_tools(const Path& folder) {
    if (!is_tool_folder(folder)) return false;
    const auto files = files_in(folder);
    return std::none_of(files.begin(), files.end(), is_source_file);
}

bool has_program(const Submission& row) {
    return row.obstacle == Obstacle::None;
}

bool any_program(const std::vector<Submission>& rows) {
    return std::any_of(rows.begin(), rows.end(), has_program);
}

template <typename Item>
void append_all(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// Empty if it cannot be read, or is too large to be anybody's code.
std::string text_if_readable(const Path& file) {
    std::error_code ignored;
    try {
        return file_size(file, ignored) <= kMaxDocumentBytes ? to_text(read_file(file)) : "";
    } catch (const Error&) {
        return "";
    }
}

/// Beside a student's program: text that is no part of it, or a skipped folder with sources.
bool may_be_other_work(const Path& path) {
    if (is_folder(path)) {
        const auto files = files_in(path);
        return is_build_name(path) && std::any_of(files.begin(), files.end(), is_source_file);
    }
    if (is_part_name(path) || is_side_file(path) || is_source_file(path) || is_debris_name(path))
        return false;
    const std::string text = text_if_readable(path);
    return !text.empty() && text.find('\0') == std::string::npos;
}

Submission row_for_fault(const Path& name, const Path& file, const ArchiveFault& fault) {
    using Cause = ArchiveFault::Cause;
    const auto row = [&](Obstacle obstacle) {
        return Submission{name, file, obstacle, fault.detail};
    };
    if (fault.cause == Cause::Encrypted) return row(Obstacle::Encrypted);
    if (fault.cause == Cause::Link) return row(Obstacle::Link);
    if (fault.cause == Cause::TooLarge) return row(Obstacle::TooLarge);
    if (fault.cause == Cause::TooMany) return row(Obstacle::TooManyFiles);
    if (fault.cause == Cause::Damaged) return row(Obstacle::BadArchive);
    return {name, file, Obstacle::TooDeep, std::to_string(ArchiveLimits().nesting)};
}

std::string some_of(Words names) {
    if (names.size() > kMostNamesShown) {
        names.resize(kMostNamesShown);
        names.emplace_back("...");
    }
    return joined(names, ", ");
}

/// Drops tests, and sources that another leans on. Two that lean on each other both stay. So does a
/// whole program `among_students`, since it may be somebody's work.
void drop_companions(std::vector<Submission>& rows, bool among_students) {
    std::map<Path, std::set<Path>> leans_on;
    std::set<Path> dropped;
    for (const Submission& row : rows) {
        if (!has_program(row) || !is_source_file(row.file)) continue;
        const auto companions = companions_of(row.file, *language_of(row.file));
        if (is_test_of_another(row.file, text_if_readable(row.file), !companions.empty())) {
            dropped.insert(row.file);
            continue;
        }
        for (const Path& companion : companions)
            leans_on[row.file].insert(row.file.parent_path() / companion);
    }
    for (const auto& [source, companions] : leans_on) {
        for (const Path& companion : companions) {
            const bool may_be_students =
                among_students &&
                !is_part_name(*companion.lexically_relative(source.parent_path()).begin());
            if (may_be_students && language_of_program(text_if_readable(companion)) != nullptr)
                continue;
            const auto its_own = leans_on.find(companion);
            if (its_own == leans_on.end() || !its_own->second.contains(source))
                dropped.insert(companion);
        }
    }
    const auto is_dropped = [&](const Submission& row) { return dropped.contains(row.file); };
    // A student's only file is a row, whatever it is.
    if (!std::all_of(rows.begin(), rows.end(), is_dropped)) std::erase_if(rows, is_dropped);
}

/// Of one student's rows, those with a program; failing that, the one that says most.
std::vector<Submission> best_of(std::vector<Submission> rows) {
    if (rows.empty()) return rows;
    if (any_program(rows)) {
        std::erase_if(rows, [](const Submission& row) { return !has_program(row); });
        return rows;
    }
    Submission best = *std::max_element(
        rows.begin(), rows.end(),
        [](const auto& one, const auto& other) { return one.obstacle < other.obstacle; });
    Words names;
    for (const Submission& row : rows) {
        if (row.obstacle == Obstacle::NoCode) names.push_back(row.detail);
    }
    if (best.obstacle == Obstacle::NoCode) best.detail = some_of(names);
    return {best};
}

}  // namespace

std::vector<Submission> Submissions::find(const Path& path) {
    std::error_code ignored;
    Item place{path, path};
    if (!exists(path, ignored)) {
        place = {};
        for (const Path& part : path) {
            if (is_archive_file(place.file)) {
                ArchiveLimits limits;
                const Opened opened = open_archive(place, limits);
                if (opened.fault && !exists(opened.folder.file / part, ignored)) {
                    return {row_for_fault(path, place.file, *opened.fault)};
                }
                place = opened.folder;
            }
            place = place / part;
        }
        if (!exists(place.file, ignored)) return {{path, path}};
    }
    Rows rows = rows_at(place);
    std::sort(rows.begin(), rows.end(),
              [](const auto& one, const auto& other) { return one.name < other.name; });
    return rows;
}

Submissions::Rows Submissions::rows_at(const Item& place) {
    if (is_folder(place.file)) return rows_of_class(place);
    if (is_archive_file(place.file) && !left_out_.contains(place.file))
        return rows_of_class_archive(place);
    // A link that the user names is followed.
    return {left_out_.contains(place.file) ? row_of_file(place)
                                           : Submission{place.name, place.file}};
}

/// If the archive breaks off, the students before the break keep their rows.
Submissions::Rows Submissions::rows_of_class_archive(const Item& archive_file) {
    ArchiveLimits limits;
    const Opened opened = open_archive(archive_file, limits);
    if (!opened.fault) return rows_of_class(opened.folder);
    const bool breaks_off = opened.fault->cause == ArchiveFault::Cause::Damaged;
    Rows rows = breaks_off ? rows_of_class(opened.folder) : Rows();
    rows.push_back(row_for_fault(archive_file.name, archive_file.file, *opened.fault));
    return rows;
}

Submissions::Rows Submissions::rows_of_class(const Item& folder) {
    std::vector<Item> members = members_of(folder);
    const auto is_aside = [&](const Item& member) {
        return !is_folder(member.file) && is_side_file(member.file) &&
               !platform_owner(member.name) && !has_program(row_of_document(member));
    };
    std::erase_if(members, is_aside);
    const bool is_wrapper = members.size() == 1 && !platform_owner(members[0].name) &&
                            (is_folder(members[0].file) || is_archive_file(members[0].file)) &&
                            !is_left_out(members[0].file);
    Rows rows = is_wrapper ? rows_in_wrapper(members[0]) : Rows();
    if (rows.empty()) rows = rows_of_members(members);
    account_for(folder, rows);
    return rows;
}

/// A folder that holds the work of only one student is that student's own.
Submissions::Rows Submissions::rows_in_wrapper(const Item& wrapper) {
    Rows rows = rows_at(wrapper);
    const auto is_loose_work = [&](const Submission& row) {
        return row.student == rows.front().student && !platform_owner(row.handed_in) &&
               (row.handed_in == row.name || is_part_name(row.handed_in));
    };
    if (!std::all_of(rows.begin(), rows.end(), is_loose_work)) return rows;
    for (Submission& row : rows) {
        row.handed_in = wrapper.name;
        row.student = plain_name_of(wrapper.name, is_folder(wrapper.file));
    }
    return rows;
}

/// Lists each child that has no row, and keeps a loose file from all but headers and helpers.
void Submissions::account_for(const Item& folder, Rows& rows) {
    std::set<Path> with_rows;
    for (const Submission& row : rows)
        with_rows.insert(*row.name.lexically_relative(folder.name).begin());
    std::vector<Path> barred;
    std::error_code ignored;
    for (const Path& child : std::filesystem::directory_iterator(folder.file, ignored)) {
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

Submissions::Rows Submissions::rows_of_members(const std::vector<Item>& members) {
    Rows rows;
    std::map<std::string, Rows> by_owner;
    std::vector<Path> names;
    for (const Item& member : members) names.push_back(member.name);
    const Owners owners(names);
    for (const Item& member : members) {
        const std::string owner = owners.of(member.name, is_folder(member.file));
        const bool is_section = is_group(member) || is_packed_group(member);
        for (Submission& row : is_section ? rows_at(member) : rows_of_member(member)) {
            if (!is_section) row.handed_in = member.name;
            row.student = is_section ? owner / row.student : Path(owner);
            (is_section ? rows : by_owner[owner]).push_back(std::move(row));
        }
    }
    for (auto& student : by_owner) append_all(rows, best_of(std::move(student.second)));
    const bool has_programs = any_program(rows);
    std::erase_if(rows, [&](const Submission& row) {
        const bool is_member = row.name.parent_path() == members.front().name.parent_path();
        return has_programs && is_member && is_part_name(row.name) &&
               (row.obstacle == Obstacle::NoCode || row.obstacle == Obstacle::Empty);
    });
    drop_companions(rows, true);
    return rows;
}

Submissions::Rows Submissions::rows_of_member(const Item& member) {
    ArchiveLimits limits = kStudentLimits;
    return is_folder(member.file) ? rows_of_student(member, limits)
                                  : rows_of_files({member}, limits);
}

Submissions::Rows Submissions::rows_of_student(const Item& folder, ArchiveLimits& limits) {
    if (access(folder.file.c_str(), R_OK | X_OK) != 0) {
        return {{folder.name, folder.file, Obstacle::Unreadable, std::strerror(errno)}};
    }
    Rows rows = rows_of_files(files_under(folder), limits);
    if (const auto built = sources_in_builds(folder); !built.empty() && !any_program(rows))
        rows = rows_of_files(built, limits);
    std::set<std::string> children;
    for (const Path& child : std::filesystem::directory_iterator(folder.file))
        children.insert(child.filename());
    if (!rows.empty() && rows[0].obstacle != Obstacle::NoCode &&
        rows[0].obstacle != Obstacle::Empty) {
        for (const Submission& row : rows)
            children.erase(*row.name.lexically_relative(folder.name).begin());
        for (const std::string& child : children) {
            if (may_be_other_work(folder.file / child)) passed_over_.insert(folder.name / child);
        }
        return rows;
    }
    const Words names(children.begin(), children.end());
    const std::string detail =
        !rows.empty() && !rows[0].detail.empty() ? rows[0].detail : some_of(names);
    return {
        {folder.name, folder.file, detail.empty() ? Obstacle::Empty : Obstacle::NoCode, detail}};
}

/// Every program counts, but one in a README only if there is no other: it is often the teacher's.
Submissions::Rows Submissions::rows_of_files(const std::vector<Item>& files,
                                             ArchiveLimits& limits) {
    Rows rows;
    for (const Item& file : files) {
        if (is_source_file(file.file)) rows.push_back(row_of_file(file));
    }
    drop_companions(rows, false);
    for (const bool takes_readme : {false, true}) {
        for (const Item& file : files) {
            const bool is_readme = in_lower_case(file.name.stem().string()) == "readme";
            if (is_source_file(file.file) || is_readme != takes_readme) continue;
            append_all(rows, is_archive(file.file) ? rows_of_student_archive(file, limits)
                                                   : Rows{row_of_document(file)});
        }
        if (any_program(rows)) break;
    }
    return best_of(rows);
}

Submissions::Rows Submissions::rows_of_student_archive(const Item& archive_file,
                                                       ArchiveLimits& limits) {
    if (is_left_out(archive_file.file)) return {row_of_file(archive_file)};
    const Opened opened = open_archive(archive_file, limits);
    Rows rows = rows_of_student(opened.folder, limits);
    if (opened.fault && !any_program(rows))
        return {row_for_fault(archive_file.name, archive_file.file, *opened.fault)};
    if (rows[0].file == opened.folder.file) rows[0].file = archive_file.file;
    return rows;
}

bool Submissions::is_left_out(const Path& file) const {
    return left_out_.contains(file) || is_symlink(file);
}

Submission Submissions::row_of_file(const Item& file) const {
    if (is_symlink(file.file)) return {file.name, file.file, Obstacle::Link};
    const auto fault = left_out_.find(file.file);
    if (fault == left_out_.end()) return {file.name, file.file};
    return row_for_fault(file.name, file.file, fault->second);
}

Submission Submissions::row_of_document(const Item& file) const {
    const bool may_hold_code =
        may_embed_code(file.file) &&
        (is_left_out(file.file) ? file.name.has_extension()
                                : holds_code(file.file, text_if_readable(file.file)));
    const bool is_script = !is_side_file(file.file) && access(file.file.c_str(), X_OK) == 0 &&
                           text_if_readable(file.file).starts_with("#!");
    if (may_hold_code || is_script) return row_of_file(file);
    return {file.name, file.file, Obstacle::NoCode, file.name.filename()};
}

/// Takes what it unpacks from `limits`.
Submissions::Opened Submissions::open_archive(const Item& archive_file, ArchiveLimits& limits) {
    if (!unpacked_.contains(archive_file.file)) {
        if (!scratch_) scratch_.emplace();
        const Path folder = scratch_->path() / std::to_string(unpacked_.size());
        limits.nesting = ArchiveLimits().nesting - archive_file.depth;
        limits.total_bytes = std::min(limits.total_bytes, kMaxUnpackedBytes - unpacked_bytes_);
        Unpacked result = unpack(archive_file.file, folder, limits, bytes_worth_unpacking);
        unpacked_bytes_ += limits.total_bytes - result.rest.total_bytes;
        limits = result.rest;
        left_out_.merge(result.left_out);
        unpacked_[archive_file.file] = {folder, result.fault};
    }
    const auto& [folder, fault] = unpacked_.at(archive_file.file);
    return {{archive_file.name, folder, archive_file.depth + 1}, fault};
}

std::vector<Submissions::Item> Submissions::members_of(const Item& folder) {
    std::vector<Item> members;
    std::error_code ignored;
    // `python -m venv .` makes the environment in the very folder that holds the work.
    const bool is_environment = exists(folder.file / "pyvenv.cfg", ignored);
    for (const Path& path : folders_in(folder.file)) {
        const bool is_its_part =
            is_environment &&
            is_listed(path.filename().string(), "bin lib Lib Scripts include Include share");
        if (is_debris_name(path) || is_symlink(path, ignored) || is_its_part || is_only_tools(path))
            continue;
        members.push_back(folder / path.filename());
    }
    for (const Path& path : files_in(folder.file)) {
        const bool is_report = is_listed(path.extension().string(), ".html .htm .xml") &&
                               is_own_report(text_if_readable(path));
        if (!is_debris_name(path) && !is_report) members.push_back(folder / path.filename());
    }
    return members;
}

std::vector<Submissions::Item> Submissions::files_under(const Item& place) {
    if (!is_folder(place.file)) return {place};
    std::vector<Item> files;
    for (const Item& member : members_of(place)) append_all(files, files_under(member));
    return files;
}

/// Those directly in a folder such as `build`, where some students keep their work.
std::vector<Submissions::Item> Submissions::sources_in_builds(const Item& folder) {
    std::vector<Item> sources;
    for (const Path& build : folders_in(folder.file)) {
        if (!is_build_name(build) || is_symlink(build)) continue;
        for (const Path& file : files_in(build)) {
            if (is_source_file(file))
                sources.push_back(folder / build.filename() / file.filename());
        }
    }
    for (const Item& member : members_of(folder)) {
        if (is_folder(member.file)) append_all(sources, sources_in_builds(member));
    }
    return sources;
}

bool Submissions::is_packed_group(const Item& member) {
    if (!is_archive_file(member.file) || is_left_out(member.file) || platform_owner(member.name))
        return false;
    ArchiveLimits limits = kStudentLimits;
    return is_group(open_archive(member, limits).folder);
}

/// A section of the class, as opposed to one student's project with folders of its own.
bool Submissions::is_group(const Item& folder) {
    if (!is_folder(folder.file) || platform_owner(folder.name)) return false;
    std::vector<Item> members = members_of(folder);
    std::set<std::string> owners;
    for (const Item& member : members) {
        if (const auto owner = platform_owner(member.name)) owners.insert(*owner);
    }
    if (owners.size() > 1) return true;
    std::erase_if(members, [](const Item& member) {
        return !is_folder(member.file) && is_side_file(member.file) && !may_embed_code(member.file);
    });
    int with_sources = 0;
    for (const Item& member : members) {
        if (!is_folder(member.file) || is_part_name(member.name)) return false;
        const auto files = files_under(member);
        with_sources += std::any_of(files.begin(), files.end(),
                                    [](const Item& file) { return is_source_file(file.file); });
    }
    return with_sources > 1 || (members.size() == 1 && is_group(members[0]));
}

}  // namespace fuzz2048
