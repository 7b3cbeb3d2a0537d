/// The one key for "the same failure". A hunt pursues each symptom once, the shrinker keeps it, and
/// findings that share it are one.
#pragma once

#include "board/helpers/strings.h"
#include "harness/compare/compare.h"

namespace fuzz2048 {

struct Symptom {
    Kind kind;
    /// What sets it apart within its kind: the cause of a breakdown, or the invariant that a board
    /// breaks. An empty one stands for any.
    std::string detail = {};
    /// Of a wrong move. None stands for any.
    std::optional<Direction> direction = std::nullopt;

    bool covers(const Symptom& other) const;
    Symptom in_any_direction() const { return {kind, detail}; }
    std::string as_text() const;

    bool operator==(const Symptom&) const = default;
};

/// Gives the same text for remarks that differ only in their numbers or addresses. It keeps
/// "file.js:12", without a column.
std::string without_numbers(const Remark& remark);

/// `cause` is that of a breakdown.
Symptom symptom_of(const Mismatch& mismatch, const Case& questions, const Remark& cause = {});
Symptom symptom_of(const Mismatch& mismatch, const Observation& seen);

/// `seen` with only its first mismatch that has the symptom, if it has one.
std::optional<Observation> narrowed_to(const Symptom& symptom, const Observation& seen);

}  // namespace fuzz2048
