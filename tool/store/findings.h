/// Findings on disk: the plain input, the right answer and the details, side by side.
#pragma once

#include <vector>

#include "tool/os/files.h"
#include "tool/store/json.h"

namespace fuzz2048 {

/// Reads a stored JSON object, refusing a damaged one or one from a newer release.
Json load_versioned(const Path& path);

/// Reads a finding from the text of its .json file. Errors name `path`.
Finding finding_in(std::string_view details, const Path& path);

/// Where `save` puts the finding's input.
Path path_for(const Finding& finding, const Path& out);

/// Writes its files at `finding.path`. The details come last, and mark the set as whole.
void save(const Finding& finding);

/// `path` is any of its files.
Finding load_finding(const Path& path);

/// The findings under `out`. A damaged one is passed over and left alone, with a line in `damage`.
std::vector<Finding> load_findings(const Path& out, std::vector<std::string>& damage);

}  // namespace fuzz2048
