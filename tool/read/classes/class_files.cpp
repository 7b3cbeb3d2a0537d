#include "tool/read/classes/class_files.h"

#include <algorithm>
#include <map>
#include <set>

#include "board/helpers/strings.h"
#include "harness/problems/problem.h"
#include "tool/languages/languages.h"
#include "tool/languages/tokens.h"
#include "tool/read/classes/archive.h"
#include "tool/read/documents/embedded_code.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kIgnoredNames =
    "venv site-packages dist-packages __pycache__ node_modules __macosx cmakefiles "
    "fuzz2048-out thumbs.db desktop.ini setup.py conftest.py noxfile.py __init__.py "
    "activate_this.py get-pip.py build.rs module-info.java package-info.java gulpfile.js "
    "gruntfile.js stdafx.cpp pch.cpp";
constexpr std::string_view kBuildFolders = "build target dist";
constexpr std::string_view kHeaders = ".h .hpp .hh .hxx .inc .inl";
constexpr std::string_view kAuxiliaryExtensions =
    ".txt .md .markdown .csv .tsv .in .out .ans .log .json .xml .yml .yaml .toml .cfg .ini .lock "
    ".mod .sum .sh .bat .cmake .gradle .iml .sln .vcxproj .filters .user .o .obj .class .pyc";
constexpr std::string_view kParts =
    "src source sources code include lib bin out obj debug release x64 test tests testcase "
    "testcases data input inputs output outputs example examples sample samples doc docs report "
    "reports readme notes img image images screenshot screenshots capture result results assets "
    "res resources gradle assignment problem statement grades 소스 코드 보고서 캡처 스크린샷 결과 "
    "실행결과 문제";

std::string lower_extension(const Path& name) {
    return in_lower_case(name.extension().string());
}

/// "kimminsu_LATE_1234_56789_main.cpp": the name, the student's number, the upload's number and
/// the file. Where marking is anonymous, it is "LATE_anon_Zx9Qp_56789_main.cpp".
struct CanvasName {
    std::string name;
    std::string student;
    std::string upload;

    std::string owner() const { return name + '_' + student; }
};

/// Students name their own files after the problem, as in `boj_12100_20231234_kim.c`.
bool is_number_of_problem(const std::string& number) {
    return std::ranges::any_of(
        problems(), [&](const Problem& problem) { return problem.name.ends_with('-' + number); });
}

std::optional<CanvasName> canvas_name_in(const std::string& file) {
    const std::string spaced = replaced(replaced(file, " ", "-"), "_", " ");
    Words parts;
    for (std::string_view part : words_of(spaced)) {
        if (parts.size() > 1 || in_lower_case(part) != "late") parts.emplace_back(part);
    }
    if (parts.size() < 3 || (parts[0] != "anon" && !number_in(parts[1]))) return std::nullopt;
    if (is_number_of_problem(parts[1])) return std::nullopt;
    if (parts[2] == "text.html" || parts[2] == "link.html") return {{parts[0], parts[1], file}};
    const bool is_upload = parts.size() > 3 && parts[2].size() >= 3 && number_in(parts[2]);
    return is_upload ? std::optional(CanvasName{parts[0], parts[1], parts[2]}) : std::nullopt;
}

/// Names count as Canvas's only if each student and each upload has a number of its own. Students
/// also name their own files like `hw_1_20231234_kim.c`, and must not become one person for that.
bool are_named_by_canvas(const std::vector<Path>& names) {
    std::map<std::string, std::string> names_by_student;
    std::set<std::string> uploads;
    int sources = 0;
    for (const Path& name : names) {
        const std::optional<CanvasName> canvas = canvas_name_in(name.filename());
        if (!canvas) continue;
        const auto known = names_by_student.emplace(canvas->student, canvas->name).first;
        if (known->second != canvas->name || !uploads.insert(canvas->upload).second) return false;
        sources += language_of(name) != nullptr ? 1 : 0;
    }
    return names_by_student.size() > 1 || sources <= 1;
}

std::optional<std::string> moodle_or_blackboard_owner(const std::string& name) {
    for (const char* mark : {"_assignsubmission_", "_attempt_"}) {
        if (contains(name, mark)) return name.substr(0, name.find(mark));
    }
    return std::nullopt;
}

}  // namespace

bool is_ignored_name(const Path& name) {
    const std::string lower = in_lower_case(name.filename().string());
    const bool is_library = lower.starts_with("python3.") && number_in(lower.substr(8));
    return is_library || lower.starts_with('.') || lower.starts_with("~$") ||
           lower.starts_with("cmake-build-") || lower.ends_with(".egg-info") ||
           lower.ends_with(".dsym") || lower.ends_with(".xcodeproj") ||
           contains(lower, ".config.") || is_listed(lower, kIgnoredNames) || is_build_name(name);
}

bool is_build_name(const Path& name) {
    return is_listed(in_lower_case(name.filename().string()), kBuildFolders);
}

bool is_header(const Path& name) {
    return is_listed(lower_extension(name), kHeaders);
}

bool is_auxiliary_file(const Path& name) {
    return is_listed(lower_extension(name), kAuxiliaryExtensions) || is_header(name) ||
           is_listed(in_lower_case(name.filename().string()),
                     "makefile dockerfile license readme gradlew index.html");
}

bool is_part_name(const Path& name) {
    return is_listed(in_lower_case(name.stem().string()), kParts);
}

bool is_test_of_another(const Path& name, std::string_view text, bool has_companions) {
    const std::string stem = in_lower_case(name.stem().string());
    const bool lies_among_tests =
        is_listed(in_lower_case(name.parent_path().filename().string()), "test tests __tests__");
    if (!lies_among_tests && !contains(stem, "test") && !stem.ends_with(".spec")) return false;
    const auto tokens = tokens_of(text, language_of(name)->has_hash_comments);
    const bool runs_others = contains(text, "child_process") ||
                             has_any_word(tokens, "unittest pytest junit gtest subprocess");
    // Beginners call their solution test.py, so that name alone proves nothing.
    const bool is_named_so = lies_among_tests || stem.starts_with("test_") ||
                             stem.ends_with("_test") || stem.ends_with(".test") ||
                             stem.ends_with(".spec");
    return runs_others || (is_named_so && (has_companions || language_of_program(text) == nullptr));
}

std::optional<std::string> platform_owner(const Path& name) {
    if (auto owner = moodle_or_blackboard_owner(name.filename())) return owner;
    const std::optional<CanvasName> canvas = canvas_name_in(name.filename());
    return canvas ? std::optional(canvas->owner()) : std::nullopt;
}

std::string plain_name_of(const Path& name, bool is_folder) {
    if (is_folder) return name.filename();
    const Path stem = name.stem();
    const bool has_two_extensions = stem.extension() == ".tar" || language_of(stem) != nullptr;
    return has_two_extensions ? stem.stem() : stem;
}

Owners::Owners(const std::vector<Path>& names) : is_canvas_(are_named_by_canvas(names)) {}

std::string Owners::of(const Path& name, bool is_folder) const {
    const auto owner =
        is_canvas_ ? platform_owner(name) : moodle_or_blackboard_owner(name.filename());
    return owner.value_or(plain_name_of(name, is_folder));
}

std::optional<std::uint64_t> bytes_worth_unpacking(const Path& entry) {
    const bool is_source = language_of(entry) != nullptr;
    for (auto part = entry.begin(); part != entry.end(); ++part) {
        if (!is_ignored_name(*part)) continue;
        // An ignored source may still be imported, or be named by the teacher.
        const bool is_visible_source =
            language_of(*part) != nullptr && !part->native().starts_with('.');
        const auto below = std::distance(part, entry.end()) - 1;
        const bool is_top_of_build =
            is_build_name(*part) && (below == 0 || (below == 1 && is_source));
        if (!is_visible_source && !is_top_of_build) return std::nullopt;
    }
    if (is_archive(entry)) return UINT64_MAX;
    const bool is_text =
        is_source || is_header(entry) || (entry.has_extension() && may_embed_code(entry));
    return is_text ? kMaxDocumentBytes : 64 << 10;
}

}  // namespace fuzz2048
