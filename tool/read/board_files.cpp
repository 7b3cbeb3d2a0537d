#include "tool/read/board_files.h"

#include "board/helpers/error.h"
#include "board/helpers/strings.h"
#include "oracle/fast.h"
#include "tool/read/boards/reader.h"
#include "tool/read/judge_input.h"

namespace fuzz2048 {
namespace {

/// Boards with a direction that follow each other, in runs as long as the domain allows.
std::vector<Case> sequences_in(const std::vector<BoardEntry>& entries, const Domain& domain) {
    std::vector<Case> sequences(1);
    for (const BoardEntry& entry : entries) {
        if (!entry.direction) sequences.emplace_back();
        if (!entry.direction || domain.max_questions == 1) continue;
        // Runs overlap by half, so that no short sequence is cut in two.
        if (const Case& last = sequences.back(); std::ssize(last) == domain.max_questions)
            sequences.push_back(Case(last.begin() + std::ssize(last) / 2, last.end()));
        sequences.back().push_back({entry.board, *entry.direction});
    }
    std::erase_if(sequences, [](const Case& moves) { return moves.size() < 2; });
    return sequences;
}

void check_stated_answer(const BoardEntry& entry, std::string_view source, int moves,
                         Remarks& warnings) {
    if (!entry.stated_answer) return;
    const Tile right = fast::search(entry.board, moves);
    if (right != *entry.stated_answer)
        warnings.push_back(stated_answer_warning(source, entry.line, *entry.stated_answer, right));
}

/// Moves a board in its own direction, or in all four if it has none.
std::vector<Case> moves_of(const BoardEntry& entry) {
    std::vector<Case> cases;
    for (Direction direction : kDirections) {
        if (entry.direction.value_or(direction) == direction)
            cases.push_back({{entry.board, direction}});
    }
    return cases;
}

UserCases cases_from(const std::vector<BoardEntry>& entries, const std::string& source,
                     const Problem& problem, const Domain& domain) {
    UserCases found{.sequences = sequences_in(entries, domain)};
    for (const BoardEntry& entry : entries) {
        std::vector<Case> cases =
            domain.searches() ? std::vector<Case>{{entry.question(domain.moves)}} : moves_of(entry);
        for (Case& questions : cases) {
            if (const auto objection = domain.objection_to(questions))
                throw Error("{}:{}: not an input of {}: {}", source, entry.line, problem.name,
                            *objection);
            found.cases.push_back(std::move(questions));
            found.lines.push_back(entry.line);
        }
        if (domain.searches()) check_stated_answer(entry, source, domain.moves, found.warnings);
    }
    return found;
}

}  // namespace

UserCases read_cases(const Path& path, const Problem& problem, const Domain& domain) {
    const std::string source = input_name(path);
    const std::string bytes = read_file(path);
    if (problem.input_form == InputForm::Board) {
        return cases_from(
            read_boards(bytes, source, {.takes_rectangles = domain.rectangle.has_value()}), source,
            problem, domain);
    }
    Case questions;
    try {
        questions = read_moves(problem, bytes, source);
    } catch (const Error& in_own_format) {
        try {
            return cases_from(read_boards(bytes, source), source, problem, domain);
        } catch (const Error&) {
            throw in_own_format;
        }
    }
    if (const auto objection = domain.objection_to(questions)) {
        throw Error("{}: not an input of {}: {}", source, problem.name, *objection);
    }
    return {{questions}};
}

UserCases read_moves_and_searches(const Path& path, const Domain& moves) {
    const int depth = problems().front().domain.moves;
    const std::vector<BoardEntry> entries = read_boards(read_file(path), path.string());
    UserCases found{.sequences = sequences_in(entries, moves)};
    for (const BoardEntry& entry : entries) {
        append(found.cases, moves_of(entry));
        if (!entry.direction) found.cases.push_back({entry.question(depth)});
        check_stated_answer(entry, path.string(), depth, found.warnings);
    }
    return found;
}

Remark stated_answer_warning(std::string_view source, int line, Tile stated, Tile right) {
    return Remark("warning.stated-answer", source, line, stated, right);
}

}  // namespace fuzz2048
