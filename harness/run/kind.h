/// The kinds of failure, and what the harness needs to know about each.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "board/helpers/remark.h"

namespace fuzz2048 {

enum class Kind : std::uint8_t {
    WrongAnswer,
    WrongBoard,
    WrongScore,
    WrongMoved,
    WrongGameOver,
    WrongWon,
    WrongLegal,
    WrongSpawn,
    WrongStart,
    BadOutput,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    UndefinedBehaviour,
    Flaky,
    ResourceLimit,  ///< of the sandbox
};

constexpr std::array<std::string_view, 16> kKindNames{
    "wrong-answer",    "wrong-board",         "wrong-score",   "wrong-moved",
    "wrong-game-over", "wrong-won",           "wrong-legal",   "wrong-spawn",
    "wrong-start",     "bad-output",          "runtime-error", "time-limit",
    "memory-limit",    "undefined-behaviour", "flaky",         "resource-limit"};

constexpr std::string_view name_of(Kind kind) {
    return kKindNames[static_cast<std::size_t>(kind)];
}

/// The kind's name in the reader's language.
inline Remark word_for(Kind kind) {
    return Remark("kind." + std::string(name_of(kind)));
}

/// The number or the board itself is wrong: what a judge calls a wrong answer.
constexpr bool is_wrong_result(Kind kind) {
    return kind == Kind::WrongAnswer || kind == Kind::WrongBoard;
}

/// A wrong move can look like a wrong spawn.
constexpr bool is_about_tiles(Kind kind) {
    return kind == Kind::WrongBoard || kind == Kind::WrongSpawn;
}

/// The tiles moved rightly, and what an engine added or said about them is wrong.
constexpr bool is_wrong_report(Kind kind) {
    return kind >= Kind::WrongScore && kind <= Kind::WrongStart;
}

/// There is no answer to judge.
constexpr bool is_breakdown(Kind kind) {
    return !is_wrong_result(kind) && !is_wrong_report(kind);
}

/// Such a run costs the whole limit, and the next one may fall on its other side.
constexpr bool is_limit(Kind kind) {
    return kind == Kind::TimeLimit || kind == Kind::MemoryLimit || kind == Kind::ResourceLimit;
}

}  // namespace fuzz2048
