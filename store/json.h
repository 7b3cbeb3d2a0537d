/// A finding as JSON, which is the same on disk and in a report. Nothing here touches a file.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "harness/hunt/finding.h"

namespace fuzz2048 {

/// Deeper JSON is refused, since copying or printing it would overflow the stack.
constexpr int kMaxJsonDepth = 64;

constexpr int kFormatVersion = 1;

using Json = nlohmann::ordered_json;

/// The fields of a finding's JSON that are English. `report/` makes them.
struct Sentences {
    std::string detail;
    std::string evidence;
    std::string clue;
    std::string again;
    std::string unseen;
};

Json to_json(const Finding& finding, const Sentences& sentences);
Json to_json(const Sighting& sighting);
/// A finding that was stored without its facts gets its sentences as quotations.
Finding finding_from(const Json& json);

/// One line unless indented. Bytes that are not UTF-8 are replaced.
std::string dump(const Json& json, int indent = -1);

}  // namespace fuzz2048
