#include "harness/generate/codec.h"

#include <bit>

#include "harness/generate/generate.h"

namespace fuzz2048 {
namespace {

/// Past the end, every byte is 0.
int take_byte(std::string_view& bytes) {
    if (bytes.empty()) return 0;
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

}  // namespace

Case decode(std::string_view bytes, const Domain& domain) {
    const int ranks = std::countr_zero(domain.max_tile) + 1;
    Case questions;
    do {
        const int header = take_byte(bytes);
        Board board(domain.shape_at(domain.min_size +
                                    header / 4 % (domain.max_size - domain.min_size + 1)));
        for (Tile& cell : board.cells()) cell = (Tile{1} << take_byte(bytes) % ranks) & ~Tile{1};
        questions.push_back(fitted({std::move(board), kDirections.at(header % 4)}, domain));
    } while (!bytes.empty() && std::ssize(questions) < domain.max_questions);
    return questions;
}

std::string encode(const Case& questions, const Domain& domain) {
    std::string bytes;
    for (const Question& question : questions) {
        const int direction = domain.searches() ? 0 : static_cast<int>(question.direction());
        bytes += static_cast<char>((question.board.size() - domain.min_size) * 4 + direction);
        for (Tile tile : question.board.cells()) {
            bytes += static_cast<char>(tile == 0 ? 0 : std::countr_zero(tile));
        }
    }
    return bytes;
}

}  // namespace fuzz2048
