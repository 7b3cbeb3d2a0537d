/// What the names in a class's folder mean: whose a file is, and what only a tool left there.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tool/os/files.h"

namespace fuzz2048 {

/// Of one file or folder: hidden, or an environment, build output or project set-up.
bool is_debris_name(const Path& name);

/// "build", "target" or "dist", which a student may also use for their work.
bool is_build_name(const Path& name);

/// A folder that gives itself away by what it holds: an environment, a build, or our own output.
bool is_tool_folder(const Path& folder);

/// Whether `text` is a page or JUnit file that fuzz2048 wrote.
bool is_own_report(std::string_view text);

bool is_header(const Path& name);

/// Notes, test data, headers and project files: without code, nobody's submission.
bool is_side_file(const Path& name);

/// "src", "docs" or "report.pdf": a part of one person's work, and so not a person.
bool is_part_name(const Path& name);

/// Whether a source tests another, and so is no solution.
bool is_test_of_another(const Path& name, std::string_view text, bool has_companions);

/// The student in a name that Moodle, Canvas or Blackboard made.
std::optional<std::string> platform_owner(const Path& name);

/// A folder's name, or a file's without its extension.
std::string plain_name_of(const Path& name, bool is_folder);

/// Tells whose each file or folder of one class is.
class Owners {
  public:
    explicit Owners(const std::vector<Path>& names);

    /// The same for all that one student handed in, and whatever their files are called.
    std::string of(const Path& name, bool is_folder) const;

  private:
    bool is_canvas_;
};

/// The filter for `unpack`: of a video or a PDF, the name is enough.
std::optional<std::uint64_t> bytes_worth_unpacking(const Path& entry);

constexpr std::uint64_t kMaxDocumentBytes = std::uint64_t{16} << 20;

}  // namespace fuzz2048
