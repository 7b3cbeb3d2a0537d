/// A judge's problem: which inputs are valid, how they and the answers are written, and its limits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/case.h"
#include "harness/problems/rules.h"

namespace fuzz2048 {

/// The cases that something may fairly be asked.
struct Domain {
    int min_size = 1;
    int max_size = 20;
    Tile max_tile = 1024;
    int moves = 0;  ///< the depth of a search; 0 for single moves
    int max_questions = 1;
    bool caps_results = false;  ///< `max_tile` holds after the move too
    std::optional<Shape> rectangle =
        std::nullopt;  ///< the only shape; both sizes are its longer side
    Rules rules = {};

    bool searches() const { return moves > 0; }
    Shape shape_at(int size) const { return rectangle.value_or(size); }
    /// The same domain, with boards of one shape only.
    Domain with_shape(Shape shape) const;

    /// Why the case is not valid here, if it is not.
    std::optional<std::string> objection_to(const Case& questions) const;
    bool admits(const Case& questions) const { return !objection_to(questions); }
};

struct Limits {
    double seconds = 1;
    int megabytes = 512;
    std::optional<int> stack_megabytes = std::nullopt;  ///< where less than all the memory
};

/// The answers in a program's output.
struct Output {
    std::vector<Answer> answers;
    bool has_extra_lines = false;
};

/// How a judge's input is laid out.
enum class InputForm : std::uint8_t {
    Board,         ///< N, then N rows
    RowsAndCode,   ///< four rows, then a number for the direction
    CountedCases,  ///< their number, then N, a direction and N rows for each
};

/// The directions by their numbers in `RowsAndCode`.
constexpr std::array kDirectionCodes{Direction::Left, Direction::Up, Direction::Right,
                                     Direction::Down};

struct Problem {
    std::string_view name;
    std::string_view title;
    Domain domain;
    Limits limits;
    std::string_view java_class;             ///< the name that the judge insists on, if any
    std::vector<std::string_view> families;  ///< generators, taken in turn
    Case sample;

    std::string (*write_input)(const Case&);
    InputForm input_form;
    std::string (*write_output)(const std::vector<Answer>&);
    std::optional<Output> (*read_output)(const Case&, std::string_view text);

    /// The line above each answer, for `write_headed_board`.
    std::string_view heading = {};
    /// How many fresh boards follow the suite for each student of a class.
    std::size_t boards_for_class = 300;
};

/// The default is first.
const std::vector<Problem>& problems();
const Problem& problem_named(std::string_view name);

Problem boj_12100();
Problem boj_12094();
Problem kattis_2048();
Problem super_2048();
Problem swea_6109();

}  // namespace fuzz2048
