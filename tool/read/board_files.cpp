#include "tool/read/board_files.h"

#include "board/helpers/error.h"
#include "oracle/fast.h"
#include "tool/read/boards/reader.h"
#include "tool/read/judge_input.h"

namespace fuzz2048 {
namespace {

/// Boards with a direction that follow each other, in runs as long as the domain allows.
std::vector<Case> sequences_in(const std::vector<Entry>& entries, const Domain& domain) {
    std::vector<Case> sequences(1);
    for (const Entry& entry : entries) {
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

void doubt_answer(const Entry& entry, std::string_view source, int moves, Remarks& warnings) {
    if (!entry.stated_answer) return;
    const Tile right = fast::search(entry.board, moves);
    if (right != *entry.stated_answer)
        warnings.push_back(doubt_stated_answer(source, entry.line, *entry.stated_answer, right));
}

/// In its own direction, or else in all four.
std::vector<Case> moves_of(const Entry& entry) {
    std::vector<Case> cases;
    for (Direction direction : kDirections) {
        if (entry.direction.value_or(direction) == direction)
            cases.push_back({{entry.board, direction}});
    }
    return cases;
}

BroughtCases cases_from(const std::vector<Entry>& entries, const std::string& source,
                        const Problem& problem, const Domain& domain) {
    BroughtCases brought{.sequences = sequences_in(entries, domain)};
    for (const Entry& entry : entries) {
        for (Case& questions : domain.searches() ? std::vector<Case>{{entry.question(domain.moves)}}
                                                 : moves_of(entry)) {
            if (const auto objection = domain.objection_to(questions))
                throw Error("{}:{}: not an input of {}: {}", source, entry.line, problem.name,
                            *objection);
            brought.cases.push_back(std::move(questions));
            brought.lines.push_back(entry.line);
        }
        if (domain.searches()) doubt_answer(entry, source, domain.moves, brought.warnings);
    }
    return brought;
}

}  // namespace

BroughtCases read_cases(const Path& path, const Problem& problem, const Domain& domain) {
    const std::string source = path == "-" ? "standard input" : path.string();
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

BroughtCases read_moves_and_searches(const Path& path, const Domain& moves) {
    const int depth = problems().front().domain.moves;
    const std::vector<Entry> entries = read_boards(read_file(path), path.string());
    BroughtCases brought{.sequences = sequences_in(entries, moves)};
    for (const Entry& entry : entries) {
        for (Case& questions : moves_of(entry)) brought.cases.push_back(std::move(questions));
        if (!entry.direction) brought.cases.push_back({entry.question(depth)});
        doubt_answer(entry, path.string(), depth, brought.warnings);
    }
    return brought;
}

Remark doubt_stated_answer(std::string_view source, int line, Tile stated, Tile right) {
    return Remark("warning.stated-answer", source, line, stated, right);
}

}  // namespace fuzz2048
