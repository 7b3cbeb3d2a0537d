/// Cases as the bytes that libFuzzer keeps. Stored corpora depend on this layout: docs/formats.md.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "harness/problems/problem.h"

namespace fuzz2048 {

/// Every byte string gives a valid case.
Case decode(std::string_view bytes, const Domain& domain);

/// libFuzzer spends longer on an input than a few moves take, so a target gets more out of each:
/// its own case, and then `count - 1` variations, each a small step from the last, at the same
/// sizes.
void vary(Case questions, const Domain& domain, int count,
          const std::function<void(const Case&)>& visit);

/// All the moves that an engine makes for one input, as many as a case may hold.
void unfold(std::string_view bytes, const Domain& domain,
            const std::function<void(const Question&)>& visit);
Case unfolded(std::string_view bytes, const Domain& domain);

/// `decode` gives a valid case back exactly.
std::string encode(const Case& questions, const Domain& domain);

}  // namespace fuzz2048
