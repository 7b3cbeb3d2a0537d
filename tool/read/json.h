/// The JSON that records and stored files are read into.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace fuzz2048 {

/// Deeper JSON is refused, since copying or printing it would overflow the stack.
constexpr int kMaxJsonDepth = 64;

using Json = nlohmann::ordered_json;

}  // namespace fuzz2048
