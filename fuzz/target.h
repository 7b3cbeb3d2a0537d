/// What the libFuzzer targets share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "harness/problems/problem.h"

namespace fuzz2048 {

inline std::string_view bytes_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Run by hand, this prints `message` and aborts, as a fuzz target should. In a campaign it hands
/// over the first few inputs of each `symptom` and returns, so that one fault does not hide the
/// next.
void report(const std::string& symptom, std::string_view bytes, const std::string& message);

/// Compares every implementation, and the fault that FUZZ2048_PLANT names, on the decoded case and
/// its variations. FUZZ2048_ONE_CASE leaves those out, so that a crash can be laid to one case.
void check_built_ins(std::string_view bytes, const Domain& domain);

/// Changes the case in `data` as a player would. Returns its new size.
std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed,
                   const Domain& domain);

}  // namespace fuzz2048
