/// A finding as JSON, which is the same on disk and in a report. Nothing here touches a file.
#pragma once

#include "harness/hunt/finding.h"
#include "tool/read/json.h"

namespace fuzz2048 {

constexpr int kFormatVersion = 1;

/// One line, in English.
std::string json_report(const Outcome& outcome);

Json to_json(const Finding& finding);
Json to_json(const Sighting& sighting);
Sighting sighting_from(const Json& json);
/// A finding that was stored without its facts gets its sentences as quotations.
Finding finding_from(const Json& json);

/// One line unless indented. Bytes that are not UTF-8 are replaced.
std::string dump(const Json& json, int indent = -1);

}  // namespace fuzz2048
