/// A finding as JSON, which is the same on disk and in a report. Nothing here touches a file.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "harness/hunt/finding.h"

namespace fuzz2048 {

using Json = nlohmann::ordered_json;

constexpr int kFormatVersion = 1;

/// The report is one line, in English.
std::string json_report(const Outcome& outcome);

Json finding_json(const Finding& finding);
Json sighting_json(const Sighting& sighting);
Sighting sighting_from(const Json& json);
/// A finding that was stored without its facts gets its sentences as quotations.
Finding finding_from(const Json& json);

/// Gives one line unless it indents. Bytes that are not UTF-8 are replaced.
std::string dump(const Json& json, int indent = -1);

}  // namespace fuzz2048
