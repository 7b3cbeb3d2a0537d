/// The lines that pass between the harness and an engine's process: docs/engines.md.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "board/helpers/remark.h"
#include "harness/problems/problem.h"

namespace fuzz2048 {

/// What an engine is asked unless its user says otherwise.
constexpr Domain kUsualEngine{
    .min_size = 4, .max_size = 4, .max_tile = 32768, .max_questions = 64, .caps_results = true};

constexpr double kUsualSecondsAMove = 1;

constexpr std::string_view kBoardMark = "@board";
constexpr std::string_view kErrorMark = "@error";
constexpr std::string_view kRemarkMark = "@remark ";
/// Has the runner of a script write down the lines that have run. It answers with the mark.
constexpr std::string_view kCoverRequest = "cover\n";
constexpr std::string_view kCoveredMark = "@covered";

/// "left 2 2 0 0 2", or "left 1x2 0 2"
std::string write_request(const Question& question);
struct NewGame {
    Shape shape;
    std::optional<std::uint32_t> seed = std::nullopt;  ///< only our own runners get one

    bool operator==(const NewGame&) const = default;
};
/// "new 4 5", or "new 4 5 77"
std::string write_start(const NewGame& game);
/// "play left"
std::string write_play(Direction direction);

/// One of those three.
using EngineRequest = std::variant<Question, NewGame, Direction>;
std::optional<EngineRequest> read_request(std::string_view line);

/// "@board 2 0 2 0 score=0 moved=1"; `read_response` takes what follows the mark.
std::string write_response(const Answer& answer);
/// The cells may be left out where `may_hide_board` and the game ends.
std::optional<Answer> read_response(std::string_view rest, Shape shape,
                                    bool may_hide_board = false);

/// A message from one of our own runners. Its line has the mark and the sort, and then a phrase key
/// and its values, divided by tabs. A carriage return breaks a line within a value.
struct RunnerRemark {
    /// With `Called`, a runner names `merge` or `seed` once it has called that function.
    enum Sort : std::uint8_t { Refusal, Warning, Note, Convention, Called } sort;
    Remark remark;
};
std::optional<RunnerRemark> read_remark(std::string_view line);

/// These pass a domain to the driver under libFuzzer. A stored corpus is named after the text, so
/// it must not change.
std::string write_domain(const Domain& domain);
Domain read_domain(std::string_view text);

}  // namespace fuzz2048
