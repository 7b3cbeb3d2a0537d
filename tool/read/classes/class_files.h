/// What the names in a class's folder mean: whose a file is, and what only a tool left there.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tool/os/files.h"

namespace fuzz2048 {

/// Whether a file or folder is hidden, or is an environment, build output or project set-up.
bool is_ignored_name(const Path& name);

/// "build", "target" or "dist", which a student may also use for their work.
bool is_build_name(const Path& name);

bool is_header(const Path& name);

/// Notes, test data, headers and project files. One of these is a submission only if it has code.
bool is_auxiliary_file(const Path& name);

/// Whether a name stands for a part of one student's work, as "src" and "report.pdf" do.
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

    /// Gives the same name for all that one student handed in, whatever their files are called.
    std::string of(const Path& name, bool is_folder) const;

  private:
    bool is_canvas_;
};

/// The filter for `unpack`: of a video or a PDF, the name is enough.
std::optional<std::uint64_t> bytes_worth_unpacking(const Path& entry);

constexpr std::uint64_t kMaxDocumentBytes = std::uint64_t{16} << 20;

}  // namespace fuzz2048
