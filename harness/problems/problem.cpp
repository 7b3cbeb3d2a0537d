#include "harness/problems/problem.h"

#include "board/helpers/lookup.h"
#include "board/text.h"
#include "oracle/spec.h"

namespace fuzz2048 {

Domain Domain::with_shape(Shape shape) const {
    Domain domain = *this;
    domain.min_size = domain.max_size = std::max(shape.rows, shape.columns);
    domain.rectangle = shape.is_square() ? std::nullopt : std::optional(shape);
    return domain;
}

std::optional<std::string> Domain::objection_to(const Case& questions) const {
    if (questions.empty() || std::ssize(questions) > max_questions) {
        return fmt::format("there are {} cases, not 1 to {}", questions.size(), max_questions);
    }
    for (const Question& question : questions) {
        const Board& board = question.board;
        const Tile largest = board.max_tile();
        if (question.is_search() != searches()) {
            return searches() ? "a search takes no direction" : "the direction is missing";
        }
        if (searches() && question.moves() != moves) {
            return fmt::format("it allows {} moves, not {}", question.moves(), moves);
        }
        if (board.shape() != shape_at(board.size())) {
            return fmt::format("the board's size is {}, not {}", write_shape(board.shape()),
                               rectangle ? write_shape(*rectangle) : "a square's");
        }
        if (board.size() < min_size || board.size() > max_size) {
            return fmt::format("N is {}, not {} to {}", board.size(), min_size, max_size);
        }
        if (largest > max_tile) return fmt::format("the tile {} is over {}", largest, max_tile);
        if (searches() && largest == 0) return "the board has no tile";
        if (caps_results && largest == max_tile &&
            spec::moved(board, question.direction()).max_tile() > max_tile) {
            return fmt::format("the move makes a tile over {}", max_tile);
        }
    }
    return std::nullopt;
}

const std::vector<Problem>& problems() {
    static const std::vector<Problem> all{boj_12100(), boj_12094(), kattis_2048(), super_2048(),
                                          swea_6109()};
    return all;
}

const Problem& problem_named(std::string_view name) {
    // A judge's own number is enough, where only one has it.
    const auto has_number = [&](const Problem& one) {
        return one.name.substr(one.name.find('-') + 1) == name;
    };
    if (std::count_if(problems().begin(), problems().end(), has_number) == 1)
        return *std::find_if(problems().begin(), problems().end(), has_number);
    return entry_named(problems(), &Problem::name, name, "problem");
}

}  // namespace fuzz2048
