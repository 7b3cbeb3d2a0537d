/// What both kinds of test share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ostream>
#include <string>

#include "board/helpers/error.h"
#include "board/text.h"
#include "harness/report/phrases.h"
#include "tool/os/files.h"

namespace fuzz2048 {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks it up by name.
inline void PrintTo(const Board& board, std::ostream* out) {
    *out << '\n' << write_board(board);
}

inline Path in_source(std::string_view name) {
    return Path(FUZZ2048_SOURCE) / name;
}

/// The text of the Error that `action` throws.
template <typename Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return say(error.remark());
    }
    return "(no error)";
}

}  // namespace fuzz2048
